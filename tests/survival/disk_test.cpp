#include "engine/base/files.h"
#include "engine/workspace/backup.h"
#include "tests/support/checks.h"
#include "tests/support/command.h"
#include "tests/support/desk.h"
#include "tests/support/hardship.h"
#include "tests/support/own.h"
#include "tests/support/studies.h"
#include "tests/support/village.h"

#include <QDirIterator>
#include <QJsonDocument>
#include <QProcess>

#include <SQLiteCpp/Database.h>

using namespace entree;
using namespace entree::test;

namespace {

QStringList filesIn(const Scratch& scratch)
{
    QStringList files;
    for (QDirIterator file(scratch.path(), QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
         file.hasNext();) {
        files << file.next();
    }
    files.sort();
    return files;
}

void addCommandsThatWrite()
{
    QTest::addColumn<QString>("words");
    for (const char* words : {"import IN/city.csv", "import IN/library.sqlite", "restore IN/library.sqlite",
                              "backup --to HERE/backup", "export --format csv --to HERE/out",
                              "study simulate IN/study.toml --participants 1-4",
                              "study prepare IN/study.toml --stations 2 --to HERE/pack"}) {
        QTest::newRow(words) << QString::fromUtf8(words);
    }
}

} // namespace

class DiskTest : public QObject {
    Q_OBJECT

    Scratch m_inputs;

    Outcome run(const Scratch& scratch) const
    {
        QFETCH(const QString, words);
        return command(scratch.library(), words.split(u' ')
                                              .replaceInStrings(u"IN/"_s, m_inputs.path() + u'/')
                                              .replaceInStrings(u"HERE/"_s, scratch.path() + u'/'));
    }

    template <typename Hardship>
    void verifyRefused(const Scratch& scratch, const Hardship& begin, const QString& cause) const
    {
        const QStringList rows = scratch.dump();
        const QStringList files = filesIn(scratch);
        const Outcome outcome = [&] {
            const auto hardship = begin();
            return run(scratch);
        }();
        QCOMPARE(outcome.status, 1);
        VERIFY_CONTAINS(outcome.err, QRegularExpression(cause));
        QCOMPARE(scratch.dump(), rows);
        QCOMPARE(scratch.damage(), QStringList());
        QCOMPARE(filesIn(scratch), files);
    }

private slots:
    void initTestCase()
    {
        m_inputs.write(u"study.toml"_s, studyText(u"within"_s, 2).toUtf8());
        m_inputs.libraryWith(m_inputs.write(u"city.csv"_s, madeUpCity(1000)));
        QFile::setPermissions(m_inputs.path(), QFile::Permissions(0x7755));
    }

    void aFullDiskLeavesAllWhole_data() { addCommandsThatWrite(); }
    void aFullDiskLeavesAllWhole()
    {
        const Scratch scratch;
        openLibrary(scratch.library());
        verifyRefused(scratch, [] { return FullDisk(33'000); }, u"may be full|File too large"_s);
        QCOMPARE(run(scratch).status, 0);
    }

    void aReadOnlyFolderLeavesAllWhole_data() { addCommandsThatWrite(); }
    void aReadOnlyFolderLeavesAllWhole()
    {
        const Scratch scratch;
        openLibrary(scratch.library());
        const auto lock = [&] {
            QFile::setPermissions(scratch.path(), QFile::Permissions(0x5555));
            auto user = std::make_unique<std::optional<OrdinaryUser>>(std::in_place);
            return qScopeGuard([&, user = std::move(user)] {
                user->reset();
                QFile::setPermissions(scratch.path(), QFile::Permissions(0x7700));
            });
        };
        verifyRefused(scratch, lock, u"read-only"_s);
    }

    void aRestoreThatOnlyHalfFitsLeavesAllWhole_data()
    {
        QTest::addColumn<QString>("words");
        QTest::newRow("restore") << u"restore IN/library.sqlite"_s;
    }
    void aRestoreThatOnlyHalfFitsLeavesAllWhole()
    {
        const Scratch scratch;
        openLibrary(scratch.library());
        verifyRefused(
            scratch, [&] { return FullDisk(QFileInfo(scratch.library()).size()); },
            u"library.sqlite: .*may be full"_s);
    }

    void aSmallFileThatDoesNotFitLeavesTheOlderOne()
    {
        const Scratch scratch;
        const QString path = scratch.write(u"note"_s, "old");
        const QString failure = failureOf([&] {
            const FullDisk full(0);
            writeFile(path, "new");
        });
        VERIFY_CONTAINS(failure, u"cannot be written");
        QCOMPARE(readFile(path), "old");
    }

    void aClickThatCannotBeStoredSaysSoAndCanBeMadeAgain()
    {
        const Scratch scratch;
        Desk desk(scratch.library());
        desk.click("example1");
        const QString first = desk.text("placeName");
        {
            const FullDisk full(0);
            desk.click("neighbour1");
        }
        VERIFY_CONTAINS(desk.text("bannerText"), u"may be full");
        QCOMPARE(desk.text("placeName"), first);
        {
            SQLite::Database other(scratch.library().toStdString(), SQLite::OPEN_READWRITE);
            other.exec("BEGIN IMMEDIATE");
            desk.click("neighbour1");
        }
        VERIFY_CONTAINS(desk.text("bannerText"), u"locked by another program");
        QCOMPARE(desk.text("placeName"), first);
        desk.click("neighbour1");
        QVERIFY(desk.text("placeName") != first);
        QCOMPARE(scratch.rows("SELECT verb FROM event WHERE time"), (QStringList{u"entry"_s, u"browse"_s}));
        QCOMPARE(scratch.damage(), QStringList());
    }

    void aFileDialogDoesNotCutTheWindowOffFromItsLibrary()
    {
        const Scratch scratch;
        const auto otherProgram = [&] {
            QProcess process;
            process.start(u"" ENTREE_CLI ""_s, {u"info"_s, u"--json"_s, u"--library"_s, scratch.library()});
            process.waitForFinished();
            return QJsonDocument::fromJson(process.readAll())[u"cities"][0][u"sessions"].toInt(-1);
        };
        {
            Desk desk(scratch.library());
            // As the dialog does, to find their icons.
            for (const QString& file : filesIn(scratch)) {
                readFile(file);
            }
            QCOMPARE(otherProgram(), 0);
            desk.click("example1");
            desk.click("choose");
            QCOMPARE(otherProgram(), 1);
        }
        QVERIFY(!QFile::exists(scratch.library() + u"-wal"_s));
    }

    void aPlaceThatCannotBeSavedLeavesTheVisitAsItWas()
    {
        const Scratch scratch;
        const std::unique_ptr<Library> library = openLibrary(scratch.library());
        command(scratch.library(), "dialog --json --as Ada");
        LiveVisit visit(*library, true);
        visit.setDiner(u"Ada"_s);
        visit.start(std::make_shared<Advisor>(readContents(*library).snapshot, u"kb"_s), 0, {Verb::Entry, 1});
        const QString failure = failureOf([&] {
            const FullDisk full(0);
            visit.apply({Verb::Save});
        });
        VERIFY_CONTAINS(failure, u"may be full");
        QCOMPARE(visit.current().events().size(), 1U);
    }
};

QTEST_MAIN(DiskTest)
#include "disk_test.moc"
