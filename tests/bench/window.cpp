#include "tests/bench/paints.h"
#include "tests/support/desk.h"

#include <QApplication>
#include <QProcess>
#include <QRandomGenerator>
#include <QSlider>
#include <QTest>

#include <cstdio>

namespace entree::bench {
namespace {

qint64 peakKilobytes()
{
    QFile status(u"/proc/self/status"_s);
    status.open(QIODevice::ReadOnly);
    return QString::fromLatin1(status.readAll()).section(u"VmHWM:"_s, 1).section(u"kB"_s, 0, 0).toLongLong();
}

/// The real window on a copy of the library, and the timings of what is done in it.
class Driver {
public:
    explicit Driver(const Subject& subject) : m_subject(subject), m_copy(subject), m_desk(m_copy.library())
    {
        // As long as a person takes to reach for the mouse.
        QTest::qWait(1000);
    }

    /// Seeded visits from random restaurants, with recording on.
    void browse()
    {
        for (int visit = 0; visit < (m_subject.hasLog() ? 100 : 30); ++visit) {
            const Catalog& catalog = m_desk.library().catalog();
            type("name",
                 folded(catalog.nameOf(m_random.bounded(static_cast<quint32>(catalog.restaurants().size())))),
                 u"a letter of a name"_s);
            click("findSimilar", u"a click in Browse"_s);
            critique(15, u"a click in Browse"_s);
            click("choose", u"a click in Browse"_s);
            click("newSearch", u"a click in Browse"_s);
        }
        reportAll();
    }

    void library()
    {
        click("libraryPage", u"the first click on a page"_s);
        for (int round = 0; round < 10; ++round) {
            for (const char* tab : {"visitsTab", "restaurantsTab", "browsePage", "libraryPage"}) {
                click(tab, u"a click in the Library"_s);
            }
            type("search", u"ol"_s, u"a letter of the Library's search"_s);
            m_desk.get<QLineEdit>("search").clear();
        }
        m_desk.click("visitsTab");
        for (int origin = m_desk.get<QComboBox>("origin").count() - 1; origin >= 0; --origin) {
            painted(u"another list of visits"_s,
                    [&] { m_desk.get<QComboBox>("origin").setCurrentIndex(origin); });
        }
        until(
            u"the log's charts"_s, [&] { m_desk.click("logTab"); },
            [&] { return !m_desk.text("logSummary").endsWith(u"…"); });
        m_desk.click("restaurantsTab");
        m_desk.click("correctRestaurant");
        m_desk.get<QLineEdit>("phoneField").setText(u"1"_s);
        until(
            u"a correction"_s, [&] { m_desk.click("saveFacts"); },
            [&] { return m_desk.find("jobDialog") == nullptr; });
        m_desk.trigger("backUp");
        untilTold(u"a backup"_s, [&] { m_desk.chooseFile(m_copy.filePath(u"backup.sqlite"_s)); });
        reportAll();
    }

    void lecture()
    {
        click("cuisinesPage", u"the first click on a page"_s);
        m_desk.click("networkIn");
        QWidget& network = m_desk.get("network");
        QTest::mousePress(&network, Qt::LeftButton, {}, {300, 300});
        for (int move = 1; move <= 200; ++move) {
            painted(u"a move in a drag of the network"_s,
                    [&] { QTest::mouseMove(&network, QPoint(300 + move % 50, 300 + move % 70)); });
        }
        QTest::mouseRelease(&network, Qt::LeftButton);
        m_desk.click("metricsTab");
        for (int edit = 0; edit < 20; ++edit) {
            click(edit % 2 == 0 ? "metricDown" : "metricUp", u"an edit of the knowledge"_s);
        }
        click("lecturePage", u"the first click on a page"_s);
        for (int value = 1; value <= 200 && m_subject.hasLog(); ++value) {
            const auto slide = [&] { m_desk.get<QSlider>("share").setValue(std::abs(value - 100)); };
            until(
                u"the slider, until the lists follow"_s,
                [&] { painted(u"a move of Compare's slider"_s, slide); },
                [&] { return !m_desk.text("learnt").endsWith(u"…"); });
        }
        m_desk.click("replayTab");
        for (int visit = 0; visit < 20 && m_subject.hasLog() && m_subject.name != u"sample"; ++visit) {
            const QString before = m_desk.text("replayTitle");
            until(
                u"another visit in Replay"_s, [&] { m_desk.click("anotherVisit"); },
                [&] { return m_desk.text("replayTitle") != before; });
        }
        click("studiesPage", u"the first click on a page"_s);
        click("labPage", u"the first click on a page"_s);
        if (m_subject.hasLog() && m_subject.name != u"sample") {
            for (const char* button : {"run", "browsePage", "example1"}) {
                m_desk.click(button);
            }
            critique(300, u"a click in Browse, as the Lab runs"_s);
        }
        reportAll();
    }

    void importFile(const QString& path)
    {
        const auto begin = [&] {
            m_desk.window().importPaths({path});
            while (m_desk.find("jobDialog") == nullptr) {
                QApplication::processEvents(QEventLoop::WaitForMoreEvents);
                if (const QWidget* button = m_desk.find("confirmImport");
                    button != nullptr && button->isEnabled()) {
                    m_desk.click("confirmImport");
                }
            }
        };
        untilTold(u"import, until the city shows"_s, begin);
        reportAll();
    }

private:
    void painted(const QString& what, const std::function<void()>& input)
    {
        m_samples[what].push_back(m_paints.untilPainted(input));
    }

    void until(const QString& what, const std::function<void()>& input, const std::function<bool()>& isDone)
    {
        m_samples[what].push_back(timed([&] {
            for (input(); !isDone();) {
                QApplication::processEvents(QEventLoop::WaitForMoreEvents);
            }
        }));
    }

    void untilTold(const QString& what, const std::function<void()>& input)
    {
        until(what, input, [&] { return m_desk.find("bannerText") != nullptr; });
    }

    void click(const char* name, const QString& what)
    {
        if (QWidget* button = m_desk.find(name); button != nullptr && button->isEnabled()) {
            painted(what, [&] { QTest::mouseClick(button, Qt::LeftButton); });
        }
    }

    void type(const char* name, const QString& text, const QString& what)
    {
        QWidget& field = m_desk.get(name);
        for (const QChar letter : text) {
            painted(what, [&] { QTest::keyClicks(&field, letter); });
        }
    }

    void critique(int times, const QString& what)
    {
        static const std::array buttons{"cheaper",    "nicer",  "traditional", "creative",  "livelier",
                                        "quieter",    "casual", "dressier",    "closer",    "neighbour1",
                                        "neighbour5", "more",   "back",        "compound1", "wish1"};
        for (int step = 0; step < times; ++step) {
            click(buttons.at(m_random.bounded(static_cast<quint32>(buttons.size()))), what);
            if (auto* landmark = m_desk.find<QLineEdit>("landmark")) {
                landmark->setText(u"50.5, 8.5"_s);
                m_desk.click("goCloser");
            }
        }
    }

    void reportAll() const
    {
        for (const auto& [what, times] : m_samples) {
            report(m_subject, u"window: "_s + what, times, peakKilobytes());
        }
    }

    Subject m_subject;
    Copy m_copy;
    test::Desk m_desk;
    PaintCounter m_paints;
    QRandomGenerator m_random{1};
    std::map<QString, Samples> m_samples;
};

void runTask(const QStringList& arguments)
{
    QProcess::execute(QApplication::applicationFilePath(), QStringList{u"--task"_s} + arguments);
}

} // namespace

int runWindowTask(const QStringList& arguments)
{
    const Subject subject{arguments.at(1), arguments.at(2)};
    const QString& task = arguments.at(0);
    if (task == u"browse") {
        Driver(subject).browse();
    } else if (task == u"library") {
        Driver(subject).library();
    } else if (task == u"lecture") {
        Driver(subject).lecture();
    } else if (task == u"import") {
        Driver(subject).importFile(arguments.at(3));
    } else {
        test::Desk desk(subject.library);
        PaintCounter().untilPainted([&] { desk.type(u"a"_s); });
        std::puts("ready");
        std::fflush(stdout);
    }
    return 0;
}

void benchWindow(const Subject& subject)
{
    Samples starts(10);
    std::ranges::generate(starts, [&] {
        QProcess process;
        const double time = timed([&] {
            process.start(QApplication::applicationFilePath(),
                          {u"--task"_s, u"start"_s, subject.name, subject.library});
            if (!process.waitForReadyRead()) {
                qFatal("The window did not start");
            }
        });
        process.waitForFinished();
        return time;
    });
    report(subject, u"window: start, until a typed letter shows"_s, starts);
    for (const QString& task : {u"browse"_s, u"library"_s, u"lecture"_s}) {
        runTask({task, subject.name, subject.library});
    }
    if (!subject.inputs.isEmpty()) {
        runTask({u"import"_s, subject.name, test::Scratch().library(), subject.inputs.front()});
    }
}

} // namespace entree::bench
