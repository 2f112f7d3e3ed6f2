#include "engine/formats/bundled.h"
#include "tests/bench/paints.h"
#include "tests/support/desk.h"
#include "tests/support/studies.h"

#include <QRandomGenerator>
#include <QTest>

namespace entree::bench {
namespace {

QString inCityOf(const Subject& subject, QString text)
{
    for (qsizetype number = 0; number < subject.ids.size(); ++number) {
        text.replace(u"\"sample/%1\""_s.arg(number), u"'%1'"_s.arg(subject.ids[number]));
    }
    return text.replace(u"\"sample\""_s, u"'%1'"_s.arg(subject.ids.front().section(u'/', 0, 0)));
}

void benchParticipant(const Subject& subject)
{
    const Copy scratch(subject);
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
    const Copy station(subject);
    const QString file = home.write(u"study.toml"_s, inCityOf(subject, bundled::exampleStudy()).toUtf8());
    const QString parcel = home.filePath(u"data.entree"_s);
    openLibrary(home.library());
    // A simulated diner takes longer in a large city.
    for (const QString& words :
         {u"study simulate %1 --participants 1-%2"_s.arg(file).arg(subject.hasLog() ? 1000 : 20),
          u"study handback example --to "_s + parcel}) {
        timeCommand(subject, station.library(), words);
    }
    for (const QString& words : {u"import "_s + parcel, u"study report example --simulated"_s,
                                 u"study export example --simulated --format csv --to NEW"_s,
                                 u"study withdraw example --simulated --participant 10"_s}) {
        timeCommand(subject, home.library(), words);
    }
    benchParticipant(subject);
}

} // namespace entree::bench
