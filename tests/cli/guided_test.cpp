#include "engine/base/text.h"
#include "tests/support/checks.h"
#include "tests/support/command.h"
#include "tests/support/village.h"

#include <QJsonArray>

using namespace entree;
using namespace entree::test;

namespace {

QString lines(std::initializer_list<const char*> texts)
{
    QString input;
    for (const char* text : texts) {
        input += QString::fromUtf8(text) + u'\n';
    }
    return input;
}

QJsonValue sampleIn(const QString& library)
{
    return command(library, "info --json").json()[u"cities"][0];
}

} // namespace

class GuidedCommandsTest : public QObject {
    Q_OBJECT

private slots:

    void theDialogTakesEveryNewAction()
    {
        const Scratch scratch;
        const QList<QJsonObject> out =
            command(scratch.libraryWith(villageFolder()), "dialog --json --record --as Ann",
                    lines({R"({"show": "chicago/1"})", R"({"critique": ["nicer", "quieter"]})",
                           R"({"must_have": "romantic"})", R"({"drop": "nicer"})", R"({"unpin": "Romantic"})",
                           R"({"save": true})", R"({"unsave": true})", R"({"critique": []})",
                           R"({"critique": ["nicer", "cuisine"]})"}))
                .lines();
        QCOMPARE(idsIn(out[1]), (QStringList{u"chicago/0"_s, u"chicago/8"_s}));
        QCOMPARE(out[1][u"remembered"][1][u"label"], u"Quieter than Noodle Nook"_s);
        QCOMPARE(out[2][u"must_have"], QJsonArray{u"Romantic"_s});
        QCOMPARE(out[3][u"remembered"].toArray().size(), 1);
        QVERIFY(!out[4].contains(u"must_have"));
        VERIFY_CONTAINS(out[7][u"error"].toString(), u"at least one");
        VERIFY_CONTAINS(out[8][u"error"].toString(), u"“cuisine” is not a critique");
        QCOMPARE(scratch.rows("SELECT verb, detail FROM event WHERE time").join(u' '),
                 u"show| nicer|quieter must_have|Romantic drop|nicer unpin|Romantic save| unsave|"_s);
    }

    void aPersonTypesThemToo()
    {
        const Scratch scratch;
        const Outcome typed =
            command(scratch.libraryWith(villageFolder()), "dialog",
                    lines({"show noodle nook", "nicer and quieter", "must have romantic", "save"}));
        VERIFY_CONTAINS(typed.out, u"For a nicer and quieter restaurant than Noodle Nook");
        VERIFY_CONTAINS(typed.out, u"Must have: Romantic");
        VERIFY_CONTAINS(typed.err, u"--as NAME");
    }

    void aProfileBreaksOnlyItsOwnTiesAndIsErasedWhole()
    {
        const Scratch scratch;
        const QString library = scratch.libraryWith(villageFolder());
        const auto first = [&](const char* arguments) {
            return idsIn(command(library, arguments).json()).value(0);
        };
        command(library, "dialog --json --record --as Zoltana",
                lines({R"({"show": "chicago/3"})", R"({"save": true})", R"({"choose": true})"}));
        QCOMPARE(first("recommend --json --using kb --like los-angeles/1"), u"chicago/2"_s);
        QCOMPARE(first("recommend --json --using kb --like los-angeles/1 --as ZOLTANA"), u"chicago/3"_s);
        const QJsonValue profile = command(library, "profiles --json").json()[u"profiles"][0];
        QCOMPARE(profile[u"likes"], 1);
        QCOMPARE(profile[u"saved"][0][u"id"], u"chicago/3"_s);

        command(library, "recommend --city sample --using learned --like sample/1");
        QCOMPARE(scratch.rows("SELECT count(*) > 0 FROM model"), QStringList{u"1"_s});
        QVERIFY(scratch.storedBytes().contains("Zoltana"));
        QCOMPARE(command(library, "forget zoltana").status, 0);
        QVERIFY(!scratch.storedBytes().toLower().contains("zoltana"));
        QCOMPARE(scratch.rows("SELECT (SELECT count(*) FROM event WHERE time), (SELECT count(*) FROM saved), "
                              "(SELECT count(*) FROM model)"),
                 QStringList{u"0|0|0"_s});
        VERIFY_CONTAINS(command(library, "forget zoltana").err, u"No one keeps a profile");
    }

    void simulatedSessionsStayApartUnlessAsked()
    {
        const Scratch scratch;
        const QString library = scratch.library();
        const QString profile = lines({R"({"profile": [["sample/1", "entry"]]})"});
        const Outcome before = command(library, "rank --using cfh", profile);
        QVERIFY(!before.json()[u"ranking"].toArray().isEmpty());
        VERIFY_CONTAINS(before.err, u"simulated");
        command(library, "dialog --json --record",
                lines({R"({"like": "sample/1"})", R"({"more": true})", R"({"choose": true})"}));
        QCOMPARE(command(library, "rank --using popular", profile).out,
                 command(library, "rank --using popular --sessions simulated", profile).out);
        QVERIFY(command(library, "rank --using popular", profile).out !=
                command(library, "rank --using popular --sessions both", profile).out);
        QCOMPARE(
            command(library, "rank --using cfh --sessions real", profile).json()[u"ranking"].toArray().size(),
            1);
        QCOMPARE(sampleIn(library)[u"sessions"], 1);

        const auto exported = [&](const QString& which) {
            return command(library, {u"export"_s, u"--json"_s, u"--format=uci"_s, u"--sessions"_s, which,
                                     u"--to"_s, scratch.filePath(which)})
                .json()[u"sessions"];
        };
        QCOMPARE(exported(u"all"_s), 1);
        QCOMPARE(exported(u"simulated"_s), sampleIn(library)[u"simulated_sessions"]);
        const Scratch other;
        command(other.library(), "info");
        other.rows("DELETE FROM visit WHERE id > 500");
        other.rows("DELETE FROM event WHERE visit > 500");
        other.libraryWith(scratch.filePath(u"simulated"_s));
        QCOMPARE(sampleIn(other.library())[u"sessions"], 0);
        QCOMPARE(sampleIn(other.library())[u"simulated_sessions"], sampleIn(library)[u"simulated_sessions"]);
        QCOMPARE(command(other.library(), "rank --using popular", profile).out,
                 command(library, "rank --using popular", profile).out);
    }

    void dialogsRepeatOnAnyThreadsAndTheirCurveEndsAtTheShareFound()
    {
        const Scratch scratch;
        const QJsonObject report =
            command(scratch.library(), "evaluate dialog --json --trials 120 --condition all --threads 1")
                .json();
        QCOMPARE(command(scratch.library(), "evaluate dialog --json --trials 120 --condition all --threads 3")
                     .json(),
                 report);
        const QJsonArray results = report[u"results"].toArray();
        QCOMPARE(results.size(), 16);
        for (qsizetype row = 0; row < results.size(); ++row) {
            double clicks = 0;
            for (int click = 0; click < 20; ++click) {
                clicks += 1 - report[u"curves"][21 * row + click][u"found"].toDouble();
            }
            QVERIFY(std::abs(clicks - results[row][u"clicks"].toDouble()) < 1e-9);
            QCOMPARE(report[u"curves"][21 * row + 20][u"found"], results[row][u"found"]);
            QVERIFY(row % 2 == 0 || results[row][u"found"].toDouble() > 0.95);
        }
        QCOMPARE(command(scratch.library(), "evaluate dialog --condition S5").status, 2);
        VERIFY_CONTAINS(command(scratch.library(), "evaluate dialog --condition logged --sessions local").err,
                        u"Too little data");
    }
};

QTEST_GUILESS_MAIN(GuidedCommandsTest)
#include "guided_test.moc"
