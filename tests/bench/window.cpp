#include "tests/bench/paints.h"
#include "tests/support/desk.h"
#include "tests/support/village.h"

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

/// Seeded visits from random restaurants, with recording on.
void clickAround(const Subject& subject)
{
    constexpr int visits = 100;
    constexpr int clicksPerVisit = 15;
    const std::array buttons{"cheaper",    "nicer",      "traditional", "creative", "livelier",  "quieter",
                             "neighbour1", "neighbour5", "more",        "back",     "compound1", "wish1"};
    test::Desk desk(subject.library);
    PaintCounter paints;
    QRandomGenerator random(1);
    std::map<QString, Samples> samples;
    const auto click = [&](const char* name, const QString& kind) {
        if (QWidget* button = desk.find(name); button != nullptr && button->isEnabled()) {
            samples[kind].push_back(paints.untilPainted([&] { QTest::mouseClick(button, Qt::LeftButton); }));
        }
    };
    const QString anyClick = u"window: a click in Browse"_s;
    for (int visit = 0; visit < visits; ++visit) {
        const Catalog& catalog = desk.library().catalog();
        QWidget& field = desk.get("name");
        for (const QChar letter :
             folded(catalog.nameOf(random.bounded(static_cast<quint32>(catalog.restaurants().size()))))) {
            samples[u"window: a letter of a name"_s].push_back(
                paints.untilPainted([&] { QTest::keyClicks(&field, letter); }));
        }
        click("findSimilar", anyClick);
        for (int step = 0; step < clicksPerVisit; ++step) {
            click(buttons.at(random.bounded(static_cast<quint32>(buttons.size()))), anyClick);
        }
        click("choose", anyClick);
        click("newSearch", anyClick);
    }
    for (int round = 0; round < 10; ++round) {
        for (const char* tab : {"libraryPage", "visitsTab", "restaurantsTab", "browsePage"}) {
            click(tab, u"window: a click in the Library"_s);
        }
    }
    const qint64 browsingPeak = peakKilobytes();
    if (subject.name != u"sample") {
        click("example1", anyClick);
        for (const char* button : {"labPage", "run", "browsePage"}) {
            desk.click(button);
        }
        for (int step = 0; step < 300; ++step) {
            click(buttons.at(random.bounded(static_cast<quint32>(buttons.size()))),
                  u"window: a click in Browse, as the Lab runs"_s);
        }
    }
    for (const auto& [what, times] : samples) {
        report(subject, what, times);
    }
    reportMemory(subject, u"window: peak memory, without the Lab"_s, browsingPeak);
}

/// A drag across the network, a drag of Compare's slider, and edits.
void lecture(const Subject& subject)
{
    const test::Scratch scratch;
    QFile::copy(subject.library, scratch.library());
    test::Desk desk(scratch.library());
    PaintCounter paints;
    std::map<QString, Samples> samples;
    const auto click = [&](const char* name, const QString& kind) {
        samples[kind].push_back(
            paints.untilPainted([&] { QTest::mouseClick(&desk.get(name), Qt::LeftButton); }));
    };
    desk.click("cuisinesPage");
    desk.click("networkIn");
    QWidget& network = desk.get("network");
    QTest::mousePress(&network, Qt::LeftButton, {}, {300, 300});
    for (int move = 1; move <= 200; ++move) {
        samples[u"window: a move in a drag of the network"_s].push_back(paints.untilPainted(
            [&] { QTest::mouseMove(&network, QPoint(300 + move % 50, 300 + move % 70)); }));
    }
    QTest::mouseRelease(&network, Qt::LeftButton);
    desk.click("metricsTab");
    for (int edit = 0; edit < 20; ++edit) {
        click(edit % 2 == 0 ? "metricDown" : "metricUp", u"window: an edit of the knowledge"_s);
    }
    desk.click("lecturePage");
    for (int value = 1; value <= 200; ++value) {
        const double time = timed([&] {
            samples[u"window: a move of the slider"_s].push_back(
                paints.untilPainted([&] { desk.get<QSlider>("share").setValue(std::abs(value - 100)); }));
            while (desk.text("learnt").endsWith(u"…")) {
                QApplication::processEvents(QEventLoop::WaitForMoreEvents);
            }
        });
        samples[u"window: the slider, until the lists follow"_s].push_back(time);
    }
    for (const auto& [what, times] : samples) {
        report(subject, what, times);
    }
}

void importInWindow(const Subject& subject, const QString& data)
{
    test::Desk desk(subject.library);
    const double time = timed([&] {
        desk.window().importPaths({data});
        while (desk.find("bannerText") == nullptr) {
            QApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
    });
    report(subject, u"window: import, until Chicago shows"_s, {time});
    reportMemory(subject, u"window: peak memory after that"_s, peakKilobytes());
}

void runTask(const QStringList& arguments)
{
    QProcess::execute(QApplication::applicationFilePath(), QStringList{u"--task"_s} + arguments);
}

} // namespace

int runWindowTask(const QStringList& arguments)
{
    const Subject subject{arguments.at(1), arguments.at(2)};
    if (arguments.at(0) == u"click") {
        clickAround(subject);
    } else if (arguments.at(0) == u"lecture") {
        lecture(subject);
    } else if (arguments.at(0) == u"import") {
        importInWindow(subject, arguments.at(3));
    } else {
        test::Desk desk(subject.library);
        PaintCounter().untilPainted([&] { desk.type(u"a"_s); });
        std::puts("ready");
        std::fflush(stdout);
    }
    return 0;
}

void benchWindow(const Subject& subject, const QString& data)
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
    runTask({u"click"_s, subject.name, subject.library});
    runTask({u"lecture"_s, subject.name, subject.library});
    if (!data.isEmpty()) {
        runTask({u"import"_s, subject.name, test::Scratch().library(), data});
    }
}

} // namespace entree::bench
