#include "engine/base/files.h"
#include "engine/formats/study_file.h"
#include "engine/store/participant_store.h"
#include "tests/support/checks.h"
#include "tests/support/command.h"
#include "tests/support/studies.h"
#include "tests/support/village.h"

using namespace entree;
using namespace entree::test;

namespace {

const QString withRemarks = studyText(
    u"within"_s, 2,
    u"[[questionnaires]]\nname='end'\nwhen='end'\nquestions=[{name='why', kind='text', text='Why?'}]"_s);

Outcome study(const Scratch& scratch, const QString& words, const QString& file = u"trial"_s)
{
    QStringList arguments = words.split(u' ');
    arguments.insert(1, file);
    return command(scratch.library(), QStringList{u"--json"_s, u"study"_s} + arguments);
}

QJsonObject merge(const Scratch& into, const QString& path)
{
    return command(into.library(), {u"--json"_s, u"import"_s, path}).json();
}

int participantsIn(const Scratch& scratch)
{
    return study(scratch, u"report"_s).json().value(u"participants").toInt(-1);
}

} // namespace

class StudyCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void theExampleIsRehearsedInTwoLibraries()
    {
        const Scratch one;
        const Scratch other;
        const QString file = exampleStudyFile();
        QCOMPARE(study(one, u"check"_s, file).status, 0);
        QCOMPARE(one.rows("SELECT count(*) FROM study_version"), QStringList{u"0"_s});
        study(one, u"simulate --participants 1-6"_s, file);
        other.libraryWith(villageFolder());
        study(other, u"simulate --participants 5-9,12"_s, file);
        const QJsonObject merged = merge(one, other.library());
        QCOMPARE(merged[u"participants"].toInt(), 4);
        QVERIFY(merged[u"clashes"].toArray().isEmpty());
        const QJsonObject report = study(one, u"report --simulated"_s, file).json();
        QCOMPARE(report[u"participants"].toInt(), 10);
        QCOMPARE(report[u"conditions"][1][u"name"].toString(), u"guided"_s);
        QCOMPARE(report[u"conditions"][1][u"participants"].toInt(), 10);
        QCOMPARE(study(one, u"report"_s, file).json().value(u"participants").toInt(-1), 0);
        VERIFY_CONTAINS(study(one, u"release"_s, file).err, u"never released");
        QCOMPARE(study(one, u"simulate --participants 6-1"_s, file).status, 2);
        VERIFY_CONTAINS(study(one, u"withdraw --participant 3"_s, file).err, u"no real participant 3");
    }

    void stationsMergeToTheSameInAnyOrder()
    {
        const Scratch home;
        const QString pack = home.filePath(u"pack.entree"_s);
        command(home.library(), "dialog --json --record --as Quillon", uR"({"like": "sample/1"})"_s);
        const QJsonObject prepared = study(home, u"prepare --stations 2 --each 3 --to "_s + pack,
                                           home.write(u"t.toml"_s, withRemarks.toUtf8()))
                                         .json();
        QCOMPARE(prepared[u"stations"][1][u"first"].toInt(), 5);
        QVERIFY(!readFile(pack).contains("Quillon"));
        VERIFY_FAILS(takePart(home.library(), withRemarks), u"Choose which of them");
        QStringList parcels;
        for (const int number : {1, 2}) {
            const Scratch station;
            merge(station, pack);
            command(station.library(), "dialog --json --record --as Quillon", uR"({"like": "sample/1"})"_s);
            study(station, u"simulate --participants 1"_s, exampleStudyFile());
            const std::unique_ptr<Library> library = openLibrary(station.library());
            setOwnStation(*library, u"trial"_s, number);
            Sitting sitting = enrol(*library, rigFor(*library, withRemarks), Cohort::Real);
            QCOMPARE(sitting.participant().number, number == 1 ? 1 : 6);
            sitting.beginTask();
            for (const QString& when : {u"early"_s, u"late"_s}) {
                parcels << home.filePath(when + QString::number(number));
                study(station, u"handback --to "_s + parcels.back());
                QVERIFY(!readFile(parcels.back()).contains("Quillon") &&
                        !readFile(parcels.back()).contains("example"));
                sitThrough(sitting);
            }
            VERIFY_CONTAINS(study(station, u"handback --to "_s + pack).err, u"never replaced");
        }
        const Scratch other;
        for (const int at : {0, 1, 2, 3}) {
            QVERIFY(merge(home, parcels[at]).value(u"clashes").toArray().isEmpty());
            merge(other, parcels[3 - at]);
        }
        QCOMPARE(merge(home, parcels[1]).value(u"participants").toInt(-1), 0);
        QCOMPARE(study(home, u"report"_s).out, study(other, u"report"_s).out);
        QCOMPARE(study(home, u"report"_s).json().value(u"settings")[u"finished"].toInt(), 2);
        QVERIFY(!seatedParticipant(*openLibrary(home.library())));
    }

    void aCopyThatWasOnlyOpenedGivesWayToTheFullerLog()
    {
        const Scratch station;
        const Scratch copy;
        const std::unique_ptr<Library> library = openLibrary(station.library());
        Sitting sitting = enrol(*library, rigFor(*library, withRemarks), Cohort::Real);
        sitting.beginTask();
        merge(copy, station.library());
        const std::unique_ptr<Library> other = openLibrary(copy.library());
        readmit(*other, rigFor(*other, withRemarks), sitting.participant());
        sitThrough(sitting);
        QVERIFY(merge(station, copy.library()).value(u"clashes").toArray().isEmpty());
        QVERIFY(merge(copy, station.library()).value(u"clashes").toArray().isEmpty());
        QCOMPARE(copy.rows("SELECT json FROM study_entry"), station.rows("SELECT json FROM study_entry"));
    }

    void versionsKeepTheirNumbersAndPoolOnlyIfAlike()
    {
        const Scratch home;
        takePart(home.library(), withRemarks);
        takePart(home.library(), QString(withRemarks).replace(u"sample/1"_s, u"sample/2"_s));
        VERIFY_CONTAINS(study(home, u"report --version all"_s).err, u"a task's start or target");
        study(home, u"withdraw --participant 1"_s);
        QCOMPARE(study(home, u"report --version 2"_s).json().value(u"participants").toInt(), 1);
    }

    void clashesAreReportedAndNothingIsOverwritten()
    {
        const Scratch one;
        const Scratch other;
        const Scratch third;
        takePart(one.library(), withRemarks, u"first"_s);
        const Participant twin = takePart(other.library(), withRemarks, u"second"_s);
        takePart(third.library(), QString(withRemarks).replace(u"May we?"_s, u"Please?"_s), u"third"_s);
        VERIFY_CONTAINS(merge(one, other.library()).value(u"clashes")[0].toString(), u"numbers clash");
        QCOMPARE(participantsIn(one), 2);
        VERIFY_CONTAINS(study(one, u"withdraw --participant 1"_s).err, u"more than once");
        VERIFY_CONTAINS(merge(one, third.library()).value(u"clashes")[0].toString(), u"another file");
        QCOMPARE(study(one, u"report --version 1"_s).json().value(u"participants").toInt(), 2);
        QCOMPARE(study(one, u"withdraw --code "_s + twin.code).status, 0);
        const QString comments = study(one, u"report --version all --table comments --format csv"_s).out;
        QVERIFY2(comments.contains(u"first") && !comments.contains(u"second") && comments.contains(u"third"),
                 qPrintable(comments));
    }

    void aWithdrawalErasesAndNothingBringsThemBack()
    {
        const Scratch home;
        const Scratch backup;
        takePart(home.library(), withRemarks, u"I stay."_s);
        const Participant leaver = takePart(home.library(), withRemarks, u"My secret remark."_s);
        const char* released = "SELECT count(*) FROM visit WHERE origin = 'study'";
        QCOMPARE(home.rows(released), QStringList{u"0"_s});
        QCOMPARE(study(home, u"release"_s).json().value(u"sessions").toInt(), 4);
        QCOMPARE(study(home, u"release"_s).json().value(u"sessions").toInt(-1), 0);
        VERIFY_CONTAINS(command(home.library(), "evaluate dialog --sessions trial --trials 2 --json").out,
                        u"trial");
        command(home.library(), "recommend --like sample/1 --using learned");
        QVERIFY(home.rows("SELECT count(*) FROM model") != QStringList{u"0"_s});
        study(home, u"export --format uci --to "_s + backup.filePath(u"uci"_s));
        QVERIFY(QFile::copy(home.library(), backup.library()));

        // Another program has it open, so the journal stays.
        const Library watcher(home.library());
        QVERIFY(study(home, u"withdraw --participant 2"_s).json().value(u"erased").toBool());
        const auto isGone = [&](const Scratch& scratch) {
            const QByteArray bytes = scratch.storedBytes();
            return participantsIn(scratch) == 1 && scratch.rows(released) == QStringList{u"2"_s} &&
                   scratch.rows("SELECT count(*) FROM visit WHERE origin = 'copied'") ==
                       QStringList{u"0"_s} &&
                   scratch.rows("SELECT count(*) FROM model") == QStringList{u"0"_s} &&
                   bytes.contains("I stay.") && !bytes.contains("My secret") &&
                   !bytes.contains(leaver.code.toLatin1());
        };
        QVERIFY(isGone(home));
        QCOMPARE(merge(home, backup.library()).value(u"withdrawn").toInt(), 1);
        merge(home, backup.filePath(u"uci"_s));
        QVERIFY(isGone(home));
        QCOMPARE(nextNumber(*openLibrary(home.library()), parseStudy(withRemarks, {}), Cohort::Real), 3);

        const Scratch restored;
        QVERIFY(QFile::copy(backup.library(), restored.library()));
        QVERIFY(QFile::copy(home.library() + u".withdrawn"_s, restored.library() + u".withdrawn"_s));
        participantsIn(restored);
        QVERIFY(isGone(restored));
        merge(backup, home.library());
        QVERIFY(isGone(backup));
    }

    void aCodeWorksBeforeTheDataHasComeIn()
    {
        const Scratch home;
        const Scratch station;
        const QString code = takePart(station.library(), withRemarks, u"My secret remark."_s).code;
        const Outcome outcome =
            study(home, u"withdraw --code "_s + code, home.write(u"t.toml"_s, withRemarks.toUtf8()));
        QVERIFY(outcome.status == 0 && !outcome.json().value(u"erased").toBool());
        merge(home, station.library());
        QCOMPARE(participantsIn(home), 0);
        QVERIFY(!home.storedBytes().contains("My secret"));
    }

    void whatAParticipantTypedStaysText()
    {
        const Scratch scratch;
        const Participant participant =
            takePart(scratch.library(), withRemarks, u"=SUM(A1), \"so\"\nthere"_s);
        for (const QString& format : {u"csv"_s, u"jsonl"_s, u"uci"_s, u"recbole"_s}) {
            const QJsonObject done =
                study(scratch, u"export --format %1 --to %2"_s.arg(format, scratch.filePath(format))).json();
            QCOMPARE(done[u"participants"].toInt(), 1);
            QCOMPARE(done[u"note"].toString().contains(u"no conditions"),
                     format == u"uci" || format == u"recbole");
        }
        QVERIFY(
            readFile(scratch.filePath(u"csv/answers.csv"_s)).contains(",\"'=SUM(A1), \"\"so\"\"\nthere\""));
        QVERIFY(
            readFile(scratch.filePath(u"jsonl/answers.jsonl"_s)).contains(R"("=SUM(A1), \"so\"\nthere")"));
        QVERIFY(readFile(scratch.filePath(u"csv/ratings.csv"_s)).contains("participant-1,sample/1,-1,"));
        const QByteArray codebook = readFile(scratch.filePath(u"csv/codebook.csv"_s));
        for (const QFileInfo& file : QDir(scratch.filePath(u"csv"_s)).entryInfoList(QDir::Files)) {
            const QByteArray bytes = readFile(file.filePath());
            QVERIFY(!bytes.contains(participant.code.toLatin1()));
            for (const QByteArray& column : bytes.split('\n').front().trimmed().split(',')) {
                QVERIFY(bytes == codebook ||
                        codebook.contains('\n' + file.baseName().toUtf8() + ',' + column + ','));
            }
        }
    }

    void aWholeLibraryBringsItsVisitsOnceAndIsLeftAsItIs()
    {
        const Scratch home;
        const Scratch other;
        other.libraryWith(townFolder());
        other.libraryWith(villageFolder());
        command(other.library(), "dialog --json --record --as Quillon",
                u"{\"like\": \"los-angeles/0\"}\n{\"critique\": \"cheaper\"}\n{\"choose\": true}"_s);
        const QByteArray before = other.storedBytes();
        merge(home, other.library());
        QCOMPARE(other.storedBytes(), before);
        QCOMPARE(merge(home, other.library()).value(u"sessions").toInt(-1), 0);
        QCOMPARE(merge(other, home.library()).value(u"sessions").toInt(-1), 0);
        const char* screens = "SELECT verb, position, name FROM event JOIN shown ON shown.visit = "
                              "event.visit AND event = number "
                              "JOIN restaurant ON restaurant.id = shown.restaurant";
        QVERIFY(!other.rows(screens).isEmpty());
        QCOMPARE(home.rows(screens), other.rows(screens));
        QCOMPARE(home.rows("SELECT count(*) FROM rating"), other.rows("SELECT count(*) FROM rating"));
        QCOMPARE(home.rows("SELECT origin, ending FROM visit WHERE ended"), QStringList{u"merged|chose"_s});
        QVERIFY(!home.storedBytes().contains("Quillon"));
        VERIFY_CONTAINS(command(home.library(), {u"import"_s, home.write(u"cut"_s, before.left(30'000))}).err,
                        u"damaged");
    }
};

QTEST_GUILESS_MAIN(StudyCommandsTest)
#include "study_test.moc"
