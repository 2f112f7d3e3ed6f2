#include "tests/support/checks.h"
#include "tests/support/command.h"
#include "tests/support/village.h"

using namespace entree;
using namespace entree::test;

namespace {

QString line(const char* json)
{
    return QString::fromUtf8(json).replace(u'\'', u'"').replace(u';', u'\n') + u'\n';
}

Outcome exportTo(const Scratch& from, const QString& folder)
{
    return command(from.library(), {u"export"_s, u"--format"_s, u"uci"_s, u"--to"_s, folder});
}

QJsonObject importInto(const Scratch& to, const QString& path)
{
    return command(to.library(), {u"--json"_s, u"import"_s, path}).json();
}

} // namespace

class CommandsTest : public QObject {
    Q_OBJECT

private slots:

    void importCountsWhatIsNewAndListsWhatWasSkipped()
    {
        const Scratch scratch;
        FileSet files = villageFiles().contents;
        files[u"data/chicago.txt"_s] += "oops\n";
        const QString archive = scratch.write(u"v.zip"_s, pack(files, Packing::Zip));
        const QJsonObject summary = importInto(scratch, archive);
        QVERIFY(summary[u"restaurants"] == 13 && summary[u"sessions"] == 4);
        QCOMPARE(summary[u"skipped"][0][u"file"].toString(), archive + u"/data/chicago.txt"_s);
        QCOMPARE(summary[u"skipped"][0][u"line"].toInt(), 11);
        const QJsonValue city = command(scratch.library(), "info --json").json().value(u"cities")[1];
        QVERIFY(city[u"id"] == u"chicago"_s && city[u"restaurants"] == 10 && city[u"sessions"] == 4);
    }

    void oneBadFileStopsTheWholeImport()
    {
        const Scratch scratch;
        const Outcome outcome =
            command(scratch.library(), {u"import"_s, villageFolder(), scratch.write(u"bad.zip"_s, "PK")});
        QCOMPARE(outcome.status, 1);
        VERIFY_CONTAINS(outcome.err, u"bad.zip: The archive is cut short");
        QVERIFY(!QFileInfo::exists(scratch.library()));
    }

    void listGivesNullForWhatIsUnknown()
    {
        const Scratch scratch;
        const QJsonValue places =
            command(scratch.libraryWith(villageFolder()), "--json list").json().value(u"restaurants");
        QCOMPARE(places[0][u"name"].toString(), u"Koi's Pond"_s);
        QVERIFY(places[0][u"price"] == 3 && places[0][u"scales"][u"cheaper"] == -3 &&
                places[0][u"scales"][u"nicer"] == 10);
        QVERIFY(places[6][u"price"].isNull() && places[6][u"scales"][u"nicer"].isNull());
    }

    void recommendAppliesTheCritiqueToTheNamedPlace()
    {
        const Scratch scratch;
        const QString library = scratch.libraryWith(villageFolder());
        const auto ids = [&](const char* arguments) {
            return idsIn(command(library, arguments).json()).join(u' ');
        };
        QCOMPARE(ids("recommend --like wave --top 2 --json"), u"chicago/0 chicago/1"_s);
        QCOMPARE(ids("recommend --like kois --critique cheaper --using entree --json"),
                 u"chicago/1 chicago/2 chicago/3 chicago/6"_s);
        QCOMPARE(ids("recommend --like kois --critique cuisine --cuisine thai --json"), u"chicago/4"_s);
        QCOMPARE(ids("recommend --like chicago/2 --city los-angeles --top 1 --json"), u"los-angeles/1"_s);
        QCOMPARE(
            command(library, "recommend --like noodle-nook --critique cheaper --json").json()[u"results"],
            QJsonArray());
    }

    void theExitStatusTellsFailureFromWrongUsage()
    {
        const Scratch scratch;
        for (const char* wrong :
             {"", "dance", "info --loud", "recommend", "import", "recommend --like x --top 0",
              "dialog --using magic", "recommend --like x --critique louder", "export --format pdf --to x"}) {
            const Outcome outcome = command(scratch.library(), wrong);
            QVERIFY2(outcome.status == 2 && outcome.out.isEmpty() && !outcome.err.isEmpty(), wrong);
        }
        for (const char* failing : {"recommend --like zzzzzz", "list --city atlantis", "evaluate fidelity"}) {
            const Outcome outcome = command(scratch.library(), failing);
            QVERIFY2(outcome.status == 1 && outcome.out.isEmpty() && !outcome.err.isEmpty(), failing);
        }
        QCOMPARE(command(scratch.library(), "--help").status, 0);
    }

    void dialogAnswersEachLine()
    {
        const Scratch scratch;
        const QList<QJsonObject> answers =
            command(
                scratch.libraryWith(villageFolder()), "dialog --json",
                line("{'like':'los-angeles/0'};{'critique':'cheaper'};{'critique':'cheaper'};{'back':true};"
                     "{'browse':'chicago/4'};{'query':{'cuisine':'Thai','price':1}};{'show':'chicago/"
                     "8'};{'choose':true}"))
                .lines();
        QStringList mains;
        for (const QJsonObject& answer : answers) {
            mains << idsIn(answer).value(0).section(u'/', 1) +
                         (answer[u"dead_end"].toBool() ? u"!"_s : QString());
        }
        QCOMPARE(mains.join(u' '), u"0 1 1! 0 4 4 8 8"_s);
        QVERIFY(answers[1][u"critiques"][u"cheaper"] == 0 && answers[1][u"critiques"][u"nicer"] == 5);
        QCOMPARE(answers[5][u"given_up"][u"price"].toInt(), 1);
        QCOMPARE(scratch.rows("SELECT count(*) FROM visit WHERE origin = 'local'"), QStringList{u"0"_s});
    }

    void aBadLineGetsAnErrorAndTheDialogGoesOn()
    {
        const Scratch scratch;
        const QString bad = line("nonsense;[];;{};{'like':7};{'like':'chicago/"
                                 "99'};{'critique':'louder'};{'critique':'entry'};{'more':false};"
                                 "{'query':{'mood':'x'}};{'query':3};{'critique':'cuisine'};{'browse':'los-"
                                 "angeles/1'};{'back':true,'more':true}");
        const QList<QJsonObject> answers =
            command(scratch.libraryWith(villageFolder()), "dialog --json --record",
                    line("{'choose':true};{'show':'chicago/0'}") + bad + line("{'critique':'cheaper'}"))
                .lines();
        QCOMPARE(answers.size(), bad.count(u'\n') + 3);
        QCOMPARE(std::ranges::count_if(answers,
                                       [](const QJsonObject& answer) { return answer.contains(u"error"); }),
                 answers.size() - 2);
        QCOMPARE(scratch.rows("SELECT verb FROM event WHERE time").join(u' '), u"show cheaper"_s);
    }

    void aPersonCanTypeTheDialog()
    {
        const Scratch scratch;
        const Outcome outcome = command(scratch.libraryWith(villageFolder()), "dialog --record",
                                        line("wave;Less $$;what;2;back;choose"));
        VERIFY_CONTAINS(outcome.out, u"This is the one:\n\nNoodle Nook, Chicago");
        VERIFY_CONTAINS(outcome.err, u"“what” is not something to say");
        QCOMPARE(scratch.rows("SELECT verb FROM event WHERE time").join(u' '),
                 u"entry cheaper browse back exit"_s);
    }

    void theWalkStoresNothing()
    {
        const Scratch scratch;
        VERIFY_CONTAINS(command(scratch.library(), "walk").out, u"For a cheaper restaurant than");
        QCOMPARE(scratch.rows("SELECT count(*) FROM visit WHERE origin = 'local'"), QStringList{u"0"_s});
    }

    void exportedSessionsImportAsTheSameSessions()
    {
        const Scratch first;
        const Scratch second;
        command(first.libraryWith(villageFolder()), "dialog --json --record",
                line("{'like':'los-angeles/"
                     "0'};{'critique':'cheaper'};{'critique':'nicer'};{'back':true};{'choose':true};"
                     "{'like':'sample/3'};{'give_up':true};{'show':'sample/"
                     "1'};{'critique':'cheaper'};{'show':'los-angeles/0'}"));
        QCOMPARE(exportTo(first, first.filePath(u"out"_s)).status, 0);
        const FileSet exported = openSource(first.filePath(u"out"_s), {}).contents;
        const QByteArray ours = exported.rbegin()->second;
        QVERIFY2(ours.contains("\t0D\t0M\t1\n") && ours.endsWith("\t3I\t-1\n"), ours.constData());

        QCOMPARE(importInto(first, first.filePath(u"out"_s)), (QJsonObject{{u"restaurants"_s, 0},
                                                                           {u"sessions"_s, 0},
                                                                           {u"people"_s, 0},
                                                                           {u"ratings"_s, 0},
                                                                           {u"skipped"_s, QJsonArray()}}));
        QCOMPARE(importInto(second, first.filePath(u"out"_s)), (QJsonObject{{u"restaurants"_s, 13},
                                                                            {u"sessions"_s, 8},
                                                                            {u"people"_s, 0},
                                                                            {u"ratings"_s, 0},
                                                                            {u"skipped"_s, QJsonArray()}}));
        exportTo(second, second.filePath(u"out"_s));
        QCOMPARE(openSource(second.filePath(u"out"_s), {}).contents, exported);
    }

    void aVisitExportedWhileOpenIsCompletedByALaterExport()
    {
        const Scratch scratch;
        FileSet files = villageFiles().contents;
        for (const char* steps : {"0M\t-1", "0M\t1N\t2", "0M\t-1"}) {
            files[u"session/session.2020-Q1"_s] =
                "01/Jan/2020:10:00:00\tentree-11111111-2222-4333-8444-555555555555\t0\t"_ba + steps;
            importInto(scratch, scratch.write(u"v.zip"_s, pack(files, Packing::Zip)));
        }
        QCOMPARE(scratch.rows("SELECT verb FROM event JOIN visit ON id = visit WHERE origin = 'copied'")
                     .join(u' '),
                 u"cheaper nicer exit"_s);
    }
};

QTEST_GUILESS_MAIN(CommandsTest)
#include "commands_test.moc"
