#include "engine/formats/bundled.h"
#include "tests/bench/paints.h"
#include "tests/support/desk.h"
#include "tests/support/studies.h"
#include "tests/support/village.h"

#include <QRandomGenerator>
#include <QTest>

namespace entree::bench {
namespace {

QString inCityOf(const Subject& subject, QString text)
{
    return subject.name == u"sample" ? text : text.replace(u"sample"_s, u"chicago"_s);
}

void benchParticipant(const Subject& subject)
{
    const test::Scratch scratch;
    QFile::copy(subject.library, scratch.library());
    test::rigFor(*openLibrary(scratch.library()),
                 inCityOf(subject, test::studyText(u"within"_s, 12).replace(u"kb"_s, u"guided"_s)));
    test::Desk desk(scratch.library());
    for (const char* button : {"studiesPage", "runTab", "startParticipant", "agree", "continue"}) {
        desk.await(button);
        desk.click(button);
    }
    const std::array buttons{"cheaper",    "nicer", "livelier", "quieter",
                             "neighbour1", "more",  "back",     "compound1"};
    PaintCounter paints;
    QRandomGenerator random(1);
    Samples clicks;
    Samples turns;
    const auto click = [&](const char* name, Samples& samples) {
        if (QWidget* button = desk.find(name); button != nullptr && button->isEnabled()) {
            samples.push_back(paints.untilPainted([&] { QTest::mouseClick(button, Qt::LeftButton); }));
        }
    };
    while (desk.find("beginTask") != nullptr) {
        click("beginTask", turns);
        for (int step = 0; step < 60; ++step) {
            click(buttons.at(random.bounded(static_cast<quint32>(buttons.size()))), clicks);
        }
        click("choose", turns);
    }
    report(subject, u"study: a participant's click"_s, clicks);
    report(subject, u"study: beginning or ending a task"_s, turns);
}

} // namespace

void benchStudy(const Subject& subject)
{
    const test::Scratch home;
    const test::Scratch station;
    QFile::copy(subject.library, station.library());
    const QString file = home.write(u"study.toml"_s, inCityOf(subject, bundled::exampleStudy()).toUtf8());
    const QString parcel = home.filePath(u"data.entree"_s);
    const auto time = [&](const test::Scratch& where, const QString& what, const QString& words) {
        report(subject, u"study of 1,000: "_s + what, {timedCommand(where.library(), words.split(u' '))});
    };
    openLibrary(home.library());
    time(station, u"simulate"_s, u"study simulate %1 --participants 1-1000"_s.arg(file));
    time(station, u"hand back"_s, u"study handback example --to "_s + parcel);
    time(home, u"merge"_s, u"import "_s + parcel);
    time(home, u"merge again"_s, u"import "_s + parcel);
    time(home, u"report"_s, u"study report example --simulated"_s);
    time(home, u"export as CSV"_s,
         u"study export example --simulated --format csv --to "_s + home.filePath(u"csv"_s));
    time(home, u"withdraw one"_s, u"study withdraw example --simulated --participant 500"_s);
    benchParticipant(subject);
}

} // namespace entree::bench
