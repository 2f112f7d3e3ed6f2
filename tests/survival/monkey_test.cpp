#include "engine/workspace/backup.h"
#include "tests/support/checks.h"
#include "tests/support/crowd.h"
#include "tests/support/desk.h"
#include "tests/support/own.h"
#include "tests/support/studies.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QDesktopServices>
#include <QFileDialog>
#include <QInputDialog>
#include <QMenuBar>
#include <QNetworkProxy>
#include <QRandomGenerator>

using namespace entree;
using namespace entree::test;

namespace {

constexpr std::array pages{"browsePage", "cuisinesPage", "lecturePage",
                           "labPage",    "studiesPage",  "libraryPage"};

/// Clicks and types at random, but only where a person could.
class Monkey {
public:
    Monkey(Desk& desk, const Scratch& scratch, QStringList files, quint32 seed)
        : m_desk(desk), m_scratch(scratch), m_files(std::move(files)), m_random(seed)
    {
    }

    void step(int number)
    {
        constexpr int stepsOnAPage = 80;
        QWidget& front = frontWindow();
        if (auto* server = front.findChild<QLineEdit*>(u"server"_s)) {
            server->setReadOnly(true);
        }
        if (&front == m_desk.launcher().window()) {
            for (const char* page : pages) {
                m_stepsByPage[page] += m_desk.get<QAbstractButton>(page).isChecked() ? 1 : 0;
            }
        }
        if (auto* chooser = qobject_cast<QFileDialog*>(&front)) {
            choose(*chooser, number);
        } else if (auto* question = qobject_cast<QInputDialog*>(&front); question != nullptr && oneIn(2)) {
            question->setTextValue(oneIn(3) ? word() : u"open"_s);
            question->accept();
        } else if (front.objectName() == u"participant" && oneIn(40)) {
            m_desk.click("leave");
        } else if (&front == m_desk.launcher().window() && m_turn <= number / stepsOnAPage) {
            m_desk.click(pages.at(m_turn++ % pages.size()));
        } else if (&front != m_desk.launcher().window() && front.objectName() != u"participant" &&
                   oneIn(12)) {
            front.close();
        } else if (oneIn(3)) {
            press(front);
        } else {
            click(front);
        }
        QApplication::processEvents();
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }

    const QSet<QString>& clicked() const { return m_clicked; }
    int stepsOn(const char* page) const { return m_stepsByPage.value(page); }

private:
    bool oneIn(int count) { return m_random.bounded(count) == 0; }

    template <typename List>
    auto anyOf(const List& list)
    {
        return list[m_random.bounded(static_cast<int>(list.size()))];
    }

    QString word()
    {
        return anyOf(
            u"a|Thai|Lotus|kb|cascade(kb, cfh)|S3|0|-1|99999999999|55.7, 12.5|Fri 19:00|<b>&%1'\"|"_s.split(
                u'|'));
    }

    /// Waits out long work, now and then, so that its results are clicked too.
    QWidget& frontWindow()
    {
        const auto isBusy = [&] { return !m_desk.isOpen() || m_desk.find("jobDialog") != nullptr; };
        if ((!m_desk.isOpen() || !oneIn(8)) && !QTest::qWaitFor([&] { return !isBusy(); }, 600'000)) {
            qFatal("Long work did not end");
        }
        for (QWidget* window : {QApplication::activePopupWidget(), QApplication::activeModalWidget(),
                                m_desk.find("participant")}) {
            if (window != nullptr) {
                return *window;
            }
        }
        m_desk.window().show();
        return m_desk.window();
    }

    void choose(QFileDialog& chooser, int number)
    {
        const QString path = chooser.fileMode() == QFileDialog::Directory ? m_scratch.path()
                             : chooser.acceptMode() == QFileDialog::AcceptSave
                                 ? m_scratch.filePath(QString::number(number))
                                 : anyOf(m_files);
        oneIn(5) ? static_cast<QDialog&>(chooser).reject() : m_desk.chooseFile(path);
    }

    void press(QWidget& front)
    {
        static const QStringList keys =
            u"Tab Tab Shift+Tab Return Space Esc Up Down Down Left Right PgDown PgUp Home End Backspace Del "
            u"Ctrl+A "
            "Ctrl+Z Ctrl+Y Alt+1 Alt+2 Alt+Left F5 F6 F7 1 5 9 B C D E F G I K L M N O P Q R S T U W X Y"_s
                .split(u' ');
        if (!front.isActiveWindow() && QApplication::activePopupWidget() == nullptr) {
            front.activateWindow();
            QApplication::processEvents();
        }
        QWidget* target = front.focusWidget() != nullptr ? front.focusWidget() : &front;
        if (target->testAttribute(Qt::WA_InputMethodEnabled) && oneIn(2)) {
            QTest::keyClicks(target, word());
        } else {
            const QKeyCombination key = QKeySequence(anyOf(keys))[0];
            QTest::keyClick(target, key.key(), key.keyboardModifiers());
        }
    }

    void click(QWidget& front)
    {
        QList<QWidget*> widgets = front.findChildren<QWidget*>() << &front;
        widgets.removeIf([&](QWidget* widget) {
            const bool takesClicks = widget->focusPolicy() != Qt::NoFocus ||
                                     widget->inherits("QAbstractButton") || widget->inherits("QMenuBar") ||
                                     widget->inherits("QHeaderView") || widget->isWindow();
            return !takesClicks || widget->window() != &front || !widget->isEnabled() ||
                   widget->visibleRegion().isEmpty();
        });
        QWidget* aim = widgets.isEmpty() ? &front : anyOf(widgets);
        const QRect area =
            aim->inherits("QMenuBar") ? QRect(0, 0, 180, aim->height()) : aim->visibleRegion().boundingRect();
        const auto somewhere = [&] {
            return aim->mapTo(&front, area.topLeft() + QPoint(m_random.bounded(std::max(1, area.width())),
                                                              m_random.bounded(std::max(1, area.height()))));
        };
        const QPoint at = somewhere();
        const QPoint end = oneIn(10) ? somewhere() : at;
        const QPointer<QWidget> hit = front.childAt(at) != nullptr ? front.childAt(at) : &front;
        m_clicked << aim->objectName();
        const QPoint offset = hit->mapFrom(&front, QPoint());
        QTest::mousePress(hit, Qt::LeftButton, {}, at + offset);
        if (hit != nullptr && hit->isVisible()) {
            QTest::mouseMove(hit, end + offset);
        }
        if (hit != nullptr) {
            QTest::mouseRelease(hit, Qt::LeftButton, {}, end + offset);
        }
        if (hit != nullptr && hit->isVisible() && oneIn(15)) {
            QTest::mouseDClick(hit, Qt::LeftButton, {}, at + offset);
        }
    }

    Desk& m_desk;
    const Scratch& m_scratch;
    QStringList m_files;
    QRandomGenerator m_random;
    int m_turn = 0;
    QSet<QString> m_clicked;
    QHash<QByteArray, int> m_stepsByPage;
};

/// The offscreen platform warns at each popup, and Qt Test stops listening after 2,000 warnings.
class QuietPlatform {
public:
    QuietPlatform() { s_next = qInstallMessageHandler(filter); }
    ~QuietPlatform() { qInstallMessageHandler(s_next); }
    Q_DISABLE_COPY_MOVE(QuietPlatform)

private:
    static void filter(QtMsgType type, const QMessageLogContext& context, const QString& text)
    {
        if (!text.startsWith(u"This plugin does not support") &&
            !text.contains(u"OpenType support missing")) {
            s_next(type, context, text);
        }
    }

    static inline QtMessageHandler s_next = nullptr;
};

int numberIn(const char* variable, int otherwise)
{
    return qEnvironmentVariableIsSet(variable) ? qEnvironmentVariableIntValue(variable) : otherwise;
}

} // namespace

class MonkeyTest : public QObject {
    Q_OBJECT

public slots:
    void openNoBrowser(const QUrl& /*address*/) {}

private slots:
    void cleanupTestCase()
    {
        QDesktopServices::unsetUrlHandler(u"http"_s);
        QDesktopServices::unsetUrlHandler(u"https"_s);
    }

    void randomInputBreaksNothing()
    {
        QTest::failOnWarning(QRegularExpression(u"^Q[A-Z]\\w+::|ASSERT"_s));
        const QuietPlatform quiet;
        QNetworkProxy::setApplicationProxy({QNetworkProxy::HttpProxy, u"127.0.0.1"_s, 1});
        for (const QString& scheme : {u"http"_s, u"https"_s}) {
            QDesktopServices::setUrlHandler(scheme, this, "openNoBrowser");
        }
        const Scratch scratch;
        crowdedLibrary(scratch);
        scratch.libraryWith(ownFixture("town.csv"));
        scratch.libraryWith(townFolder());
        takePart(scratch.library(), studyText(u"within"_s, 2));
        backUp(scratch.library(), scratch.filePath(u"backup.sqlite"_s), {});
        const QStringList files{scratch.filePath(u"backup.sqlite"_s), ownFixture("town.csv"),
                                ownFixture("town.osm"), exampleStudyFile(),
                                scratch.write(u"noise.csv"_s, "\xff\x01,\"")};
        {
            Desk desk(scratch.library());
            Monkey monkey(desk, scratch, files, numberIn("ENTREE_MONKEY_SEED", 1));
            const int steps = numberIn("ENTREE_MONKEY_STEPS", 2000);
            for (int step = 0; step < steps; ++step) {
                monkey.step(step);
            }
            qInfo("%lld controls were clicked", monkey.clicked().size());
            QVERIFY(monkey.clicked().size() > 50);
            for (const char* page : pages) {
                qInfo("%s: %d steps", page, monkey.stepsOn(page));
                QVERIFY2(monkey.stepsOn(page) > steps / 200, page);
            }
            QTRY_VERIFY_WITH_TIMEOUT(desk.isOpen(), 60'000);
        }
        QCOMPARE(scratch.damage(), QStringList());
        QCOMPARE(failureOf([&] { readContents(*openLibrary(scratch.library())); }), u"no error"_s);
    }
};

QTEST_MAIN(MonkeyTest)
#include "monkey_test.moc"
