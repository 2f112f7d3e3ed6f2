#include "engine/base/files.h"
#include "engine/workspace/study/stations.h"
#include "tests/support/checks.h"
#include "tests/support/command.h"
#include "tests/support/desk.h"
#include "tests/support/studies.h"
#include "tests/support/village.h"

#include <QApplication>
#include <QPlainTextEdit>
#include <QProcess>

#include <csignal>

using namespace entree;
using namespace entree::test;

namespace {

const QString twoViews =
    studyText(u"within"_s, 2, uR"(
    [[questionnaires]]
    name = "after"
    when = "end"
    questions = [{name = "fun", kind = "likert", text = "Fun?"}, {name = "why", kind = "text", text = "Why?"}])"_s)
        .replace(uR"("kb")"_s, u"\"entree\"\nview = \"classic\""_s)
        .replace(uR"("guided")"_s, u"\"guided\"\nexplanations = false\ncompounds = false"_s);

void openRunTab(Desk& desk)
{
    desk.click("studiesPage");
    desk.click("runTab");
}

void begin(Desk& desk)
{
    desk.click("startParticipant");
    desk.await("agree");
    desk.click("agree");
    desk.click("continue");
    desk.click("beginTask");
    desk.click("cheaper");
}

void finish(Desk& desk, const QString& remark)
{
    desk.click("choose");
    desk.click("beginTask");
    desk.click("giveUp");
    desk.click("answer-fun-4");
    QTest::keyClicks(&desk.get("answer-why"), remark);
    desk.click("continue");
    desk.click("done");
    desk.click("leave");
    desk.answerText(u"open"_s);
}

/// What a second process of this program does.
void crashMidway(const QString& library)
{
    Desk desk(library);
    openRunTab(desk);
    begin(desk);
    desk.click("nicer");
    std::puts(qPrintable(desk.text("placeName")));
    std::fflush(stdout);
    std::raise(SIGKILL);
}

} // namespace

class StudyWindowTest : public QObject {
    Q_OBJECT

private slots:
    void aStudyGoesFromPackToExportThroughACrash()
    {
        const Scratch home;
        const std::array<Scratch, 2> stations;
        {
            Desk desk(home.library());
            desk.click("studiesPage");
            desk.click("openStudy");
            desk.chooseFile(home.write(u"trial.toml"_s, twoViews.toUtf8()));
            desk.click("runTab");
            desk.click("prepareStations");
            desk.click("writePack");
            desk.chooseFile(home.filePath(u"pack.entree"_s));
            QTRY_VERIFY(desk.text("bannerText").contains(u"2 stations"));
        }
        for (std::size_t at = 0; at < stations.size(); ++at) {
            Desk desk(stations.at(at).library());
            desk.click("studiesPage");
            desk.click("importStudy");
            desk.chooseFile(home.filePath(u"pack.entree"_s));
            desk.await("runTab");
            desk.click("runTab");
            QVERIFY(!desk.get("startParticipant").isEnabled());
            desk.pick("station", at == 0 ? u"Station 1: participants 1 to 100"_s
                                         : u"Station 2: participants 101 to 200"_s);
            if (at == 1) {
                begin(desk);
                finish(desk, u"Fine"_s);
            }
        }
        QProcess crash;
        crash.start(QCoreApplication::applicationFilePath(), {u"--crash"_s, stations[0].library()});
        QVERIFY(crash.waitForFinished() && crash.exitStatus() == QProcess::CrashExit);
        const QString lastSeen = QString::fromUtf8(crash.readAllStandardOutput()).trimmed();
        for (std::size_t at = 0; at < stations.size(); ++at) {
            Desk desk(stations.at(at).library());
            if (at == 0) {
                QVERIFY(!desk.window().isVisible() && !lastSeen.isEmpty());
                QCOMPARE(desk.text("placeName"), lastSeen);
                finish(desk, u"=1+1"_s);
            }
            openRunTab(desk);
            desk.click("handBack");
            desk.chooseFile(home.filePath(u"%1.entree"_s.arg(at)));
            QTRY_VERIFY(desk.text("bannerText").contains(u"Wrote 1 participant"));
        }
        Desk desk(home.library());
        openRunTab(desk);
        for (const int count : {1, 2}) {
            desk.click("merge");
            desk.chooseFile(home.filePath(u"%1.entree"_s.arg(2 - count)));
            QTRY_COMPARE(desk.column("roster").size(), count);
        }
        desk.click("resultsTab");
        QCOMPARE(desk.column("reportRows", 1), (QStringList{u"2"_s, u"2"_s}));
        desk.trigger("exportStudy-csv");
        desk.chooseFile(home.path());
        QTRY_VERIFY(desk.text("bannerText").contains(u"Exported 2 participants"));
        const QDir folder(home.filePath(QDir(home.path()).entryList({u"trial-real-*"_s}).at(0)));
        QStringList actions;
        for (const QString& line :
             QString::fromUtf8(readFile(folder.filePath(u"actions.csv"_s))).split(u'\n')) {
            if (line.startsWith(u"1,")) {
                actions << line.section(u',', 6, 8);
            }
        }
        QCOMPARE(actions.join(u' '),
                 u"begin,,1 cheaper,1,2 nicer,2,3 resume,3,4 choose,4, begin,,6 give_up,6, answer,,"_s);
        QVERIFY(readFile(folder.filePath(u"answers.csv"_s)).contains("Why?,,'=1+1"));
        QVERIFY(
            readFile(folder.filePath(u"participants.csv"_s)).contains("\n102,real,participant-102,trial,"));
    }

    void theParticipantSeesOnlyTheirConditionAndCannotLeave()
    {
        const Scratch scratch;
        rigFor(*openLibrary(scratch.library()), twoViews);
        Desk desk(scratch.library());
        openRunTab(desk);
        desk.click("startParticipant");
        desk.await("refuse");
        const QByteArray before = scratch.storedBytes();
        desk.click("refuse");
        QCOMPARE(scratch.storedBytes(), before);
        desk.get("participant").close();
        desk.answerText(u"guess"_s);
        QVERIFY(desk.get("participant").isFullScreen() && !desk.window().isVisible());
        desk.click("leave");
        desk.answerText(u"open"_s);
        QCOMPARE(desk.text("startParticipant"), u"Start participant 1"_s);

        begin(desk);
        const bool isClassicFirst = desk.find("classicResult") != nullptr;
        for (const char* hidden : {"header", "why", "compound1", "savePlace"}) {
            QVERIFY2(!desk.find(hidden), hidden);
        }
        desk.click("choose");
        desk.click("beginTask");
        QCOMPARE(desk.find("classicResult") != nullptr, !isClassicFirst);
        QVERIFY(!desk.find("why") && !desk.find("compound1") && !desk.find("savePlace"));
        desk.click("choose");
        desk.click("continue");
        QCOMPARE(desk.text("bannerText"), u"Please answer this: Fun?"_s);
        QCOMPARE(scratch.rows("SELECT count(*) FROM visit WHERE origin != 'simulated'"), QStringList{u"0"_s});
        desk.click("stopAndErase");
        desk.click("confirm");
        QTRY_VERIFY(desk.text("farewell").contains(u"erased"));
        QCOMPARE(scratch.rows("SELECT count(*) FROM study_entry"), QStringList{u"0"_s});
        Desk restarted(scratch.library());
        QVERIFY(!restarted.window().isVisible() && restarted.find("leave"));
    }

    void aStudyIsEditedCheckedPreviewedAndSimulated()
    {
        const Scratch scratch;
        {
            Desk desk(scratch.library());
            desk.click("studiesPage");
            desk.click("newStudy");
            VERIFY_CONTAINS(desk.text("verdict"), u"No mistakes. It has 2 conditions within");
            desk.trigger("add-task");
            QTRY_VERIFY(desk.text("verdict").contains(u"Line 7: Within subjects"));
            QVERIFY(!desk.get("preview").isEnabled());
            for (const char* part :
                 {"add-task", "add-sus", "add-questions", "add-likert", "add-choice", "add-text"}) {
                desk.trigger(part);
            }
        }
        Desk desk(scratch.library());
        desk.click("studiesPage");
        VERIFY_CONTAINS(desk.text("verdict"), u"6 tasks and 6 questionnaires");
        desk.click("preview");
        desk.await("agree");
        for (const char* button :
             {"agree", "continue", "answer-eats_out-1", "continue", "beginTask", "cheaper"}) {
            desk.click(button);
        }
        QVERIFY(desk.find("why") && desk.find("compound1") && !desk.find("whyNot"));
        desk.click("leave");
        QCOMPARE(scratch.rows("SELECT (SELECT count(*) FROM study_version) + count(*) FROM participant"),
                 QStringList{u"0"_s});

        desk.click("runTab");
        desk.click("simulate");
        desk.answerText(u"1-4"_s);
        QTRY_COMPARE(desk.column("roster").size(), 4);
        QCOMPARE(desk.column("studyList").size(), 1);
        desk.get<QTableView>("roster").selectRow(2);
        desk.click("withdraw");
        desk.click("confirm");
        QTRY_COMPARE(desk.column("roster").join(u' '), u"1 2 4"_s);
        desk.click("deleteStudy");
        desk.click("confirm");
        desk.await("noStudies");
    }
};

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    if (QApplication::arguments().value(1) == u"--crash") {
        crashMidway(QApplication::arguments().value(2));
    }
    StudyWindowTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "study_test.moc"
