#include "engine/workspace/backup.h"
#include "tests/support/checks.h"
#include "tests/support/desk.h"
#include "tests/support/own.h"
#include "tests/support/village.h"

#include <QApplication>
#include <QFileDialog>

using namespace entree;
using namespace entree::test;

class BackupWindowTest : public QObject {
    Q_OBJECT

private slots:
    void theMenuBacksUpAndRestores()
    {
        const Scratch scratch;
        const QString backup = scratch.filePath(u"backup.sqlite"_s);
        Desk desk(scratch.library());
        desk.trigger("backUp");
        desk.chooseFile(backup);
        desk.await("bannerText");
        VERIFY_CONTAINS(desk.text("bannerText"), u"Backed up");

        desk.window().importPaths({villageFolder()});
        QTRY_COMPARE(desk.text("city"), u"Chicago"_s);
        desk.startFrom(u"Noodle Nook"_s);
        desk.trigger("restore");
        desk.chooseFile(backup);
        desk.await("confirm");
        desk.click("confirm");
        QTRY_VERIFY_WITH_TIMEOUT(desk.text("bannerText").startsWith(u"Restored"), 30'000);
        QCOMPARE(desk.get<QComboBox>("city").count(), 1);
        desk.click("example1");
        QCOMPARE(scratch.rows("SELECT city FROM visit WHERE origin = 'local'"), QStringList{u"0"_s});
    }

    void aDamagedLibraryOffersARestore()
    {
        const Scratch scratch;
        backUp(scratch.libraryWith(villageFolder()), scratch.filePath(u"backup.sqlite"_s), {});
        scratch.write(u"library.sqlite"_s, QByteArray(5000, 'x'));
        QSettings settings(scratch.filePath(u"settings"_s), QSettings::IniFormat);
        ui::Launcher launcher(scratch.library(), settings, {});
        launcher.open();
        QCOMPARE(launcher.window(), nullptr);
        QTest::mouseClick(QApplication::activeModalWidget()->findChild<QWidget*>(u"restoreBackup"_s),
                          Qt::LeftButton);
        QTRY_VERIFY(qobject_cast<QFileDialog*>(QApplication::activeModalWidget()) != nullptr);
        auto* chooser = static_cast<QDialog*>(QApplication::activeModalWidget());
        chooser->findChild<QLineEdit*>(u"fileNameEdit"_s)->setText(scratch.filePath(u"backup.sqlite"_s));
        chooser->accept();
        QTRY_VERIFY_WITH_TIMEOUT(launcher.window() != nullptr, 30'000);
        QVERIFY(launcher.library()->catalog().chicago());
    }
};

QTEST_MAIN(BackupWindowTest)
#include "backup_test.moc"
