#include "engine/base/files.h"
#include "tests/support/checks.h"
#include "tests/support/command.h"
#include "tests/support/crowd.h"

#include <SQLiteCpp/Database.h>

using namespace entree;
using namespace entree::test;

namespace {

Outcome evaluated(const Scratch& scratch, const QStringList& more)
{
    return command(scratch.library(), u"--json evaluate rank --condition S4 --folds 2"_s.split(u' ') + more);
}

QStringList linesOf(const QString& path)
{
    return QString::fromUtf8(readFile(path)).split(u'\n', Qt::SkipEmptyParts);
}

} // namespace

class LabTest : public QObject {
    Q_OBJECT

private slots:

    void aResultHasItsFixedKeysAndSaysHowItWasMade()
    {
        const Scratch scratch;
        const QJsonObject report =
            command(crowdedLibrary(scratch),
                    "evaluate rank --using kb --using cfp --condition s3 --seed 9 --threads 2 --json")
                .json();
        for (const QString& key :
             u"recommender condition trials arc hit10 scored arc_when_scored arc_low arc_high mrr ndcg10"_s
                 .split(u' ')) {
            QVERIFY2(report[u"results"][1].toObject().contains(key), qPrintable(key));
        }
        const QJsonValue settings = report[u"settings"];
        QVERIFY(settings[u"seed"] == 9 && settings[u"data"].toString().size() == 16 &&
                settings[u"version"] == u"" ENTREE_VERSION ""_s);
        QCOMPARE(settings[u"recommenders"].toArray(), (QJsonArray{u"kb"_s, u"cfp"_s}));
        QCOMPARE(command(scratch.library(), "runs latest --json").json(), report);
        VERIFY_CONTAINS(command(scratch.library(), "runs 1 --format csv").out, u"\ncfp,S3,");
    }

    void sessionsPicksTheLog()
    {
        const Scratch scratch;
        const auto digest = [&](const QString& log) {
            return evaluated(scratch, {u"--using=kb"_s, u"--sessions"_s, log})
                .json()
                .value(u"settings")[u"data"];
        };
        crowdedLibrary(scratch);
        const QJsonValue before = digest(u"uci"_s);
        command(scratch.library(), "dialog --record", u"paper crane\ncheaper\nchoose\n"_s);
        QVERIFY(digest(u"uci"_s) == before && digest(u"all"_s) != before);
        const Outcome local = evaluated(scratch, {u"--using=kb"_s, u"--sessions=local"_s});
        QCOMPARE(local.status, 1);
        VERIFY_CONTAINS(local.err, u"0 of the 1 profiles");
    }

    void wrongUsageIsNoticedBeforeAnyWork()
    {
        const Scratch scratch;
        for (const char* wrong :
             {"evaluate rank", "evaluate rank --using kbb", "evaluate pick --using kb --condition S2",
              "replicate 2003", "evaluate rank --using kb --fraction 0",
              "evaluate rank --using kb --sessions mine", "evaluate rank --using kb --folds 0"}) {
            QVERIFY2(command(scratch.library(), wrong).status == 2, wrong);
        }
        VERIFY_CONTAINS(command(scratch.library(), "replicate 2007").err, u"Import the UCI Entree data");
    }

    void exportedRunsAreUntiedAndScoreTheSameWhenTheyComeBack()
    {
        const Scratch scratch;
        crowdedLibrary(scratch);
        QVERIFY(QDir().mkpath(scratch.filePath(u"out/.export-killed"_s)));
        const QJsonValue own = evaluated(scratch, {u"--using=entree"_s, u"random"_s, u"--depth=999"_s,
                                                   u"--export"_s, scratch.filePath(u"out"_s)})
                                   .json()
                                   .value(u"results");
        const QStringList qrels = linesOf(scratch.filePath(u"out/S1/qrels.txt"_s));
        QCOMPARE(qrels.size() + linesOf(scratch.filePath(u"out/S2/qrels.txt"_s)).size(),
                 own[0][u"trials"].toInt());
        QCOMPARE(linesOf(scratch.filePath(u"out/S1/train.jsonl"_s)).size(), 200);
        const QString firstTrial = linesOf(scratch.filePath(u"out/S1/trials.jsonl"_s)).front();
        QVERIFY(firstTrial.contains(qrels.front().section(u' ', 0, 0)) &&
                !firstTrial.contains(qrels.front().section(u' ', 2, 2) + u'"'));
        const QStringList tied = linesOf(scratch.filePath(u"out/S1/random.run"_s));
        QVERIFY(tied[0].endsWith(u" 1 302 random") && tied[1].endsWith(u" 2 301 random"));

        const QJsonValue back = evaluated(scratch, {u"--run"_s, scratch.filePath(u"out/S1/entree.run"_s),
                                                    scratch.filePath(u"out/S2/entree.run"_s)})
                                    .json()
                                    .value(u"results");
        QVERIFY(back[0][u"arc"].isDouble() && back[0][u"arc"] == own[0][u"arc"] &&
                back[0][u"mrr"] == own[0][u"mrr"]);
        VERIFY_CONTAINS(evaluated(scratch, {u"--using=kb"_s, u"--export"_s, scratch.filePath(u"out"_s)}).err,
                        u"never replaced");
    }

    void anOutsideRunIsScoredOnTheSameTrialsOrRefused()
    {
        const Scratch scratch;
        crowdedLibrary(scratch);
        evaluated(scratch, {u"--using=random"_s, u"--depth=1"_s, u"--export"_s, scratch.filePath(u"out"_s)});
        QByteArray oracle;
        for (const QString& line : linesOf(scratch.filePath(u"out/S1/qrels.txt"_s))) {
            oracle +=
                (line.section(u' ', 0, 0) + u"\tQ0  "_s + line.section(u' ', 2, 2) + u" 1 1e-3 oracle\r\n"_s)
                    .toUtf8();
        }
        const auto scored = [&](const QByteArray& run, const QString& option = u"--seed=1"_s) {
            return evaluated(scratch, {option, u"--run"_s, scratch.write(u"a.run"_s, run)});
        };
        const QJsonObject half = scored(oracle).json();
        QVERIFY(half[u"results"][0][u"recommender"] == u"oracle"_s &&
                half[u"results"][0][u"arc_when_scored"] == 1);
        VERIFY_CONTAINS(half[u"notes"][0].toString(), u"In the rest every place counts as unscored");
        VERIFY_CONTAINS(half[u"notes"][1].toString(), u"lists at most 1 places");
        VERIFY_CONTAINS(scored(oracle, u"--seed=2"_s).err, u"answers none of these trials");
        VERIFY_CONTAINS(scored("t Q0 sample/1 1 nan x").err, u"a.run:1: A line of a run is");
        VERIFY_CONTAINS(scored("\nt Q0 sample/999 1 1 x").err, u"a.run:2: The library has no restaurant");
        VERIFY_CONTAINS(scored("t Q0 sample/1 1 2 x\nt Q0 sample/1 2 1 x").err,
                        u"a.run:2: This run has already scored");
    }

    void theFiguresOutliveALibraryThatCannotKeepThem()
    {
        const Scratch scratch;
        SQLite::Database other(crowdedLibrary(scratch).toStdString(), SQLite::OPEN_READWRITE);
        other.exec("BEGIN IMMEDIATE");
        const Outcome outcome = evaluated(scratch, {u"--using=kb"_s});
        QVERIFY(outcome.status == 0 && outcome.json().contains(u"results"));
        VERIFY_CONTAINS(outcome.err, u"This run was not kept");
    }
};

QTEST_GUILESS_MAIN(LabTest)
#include "lab_test.moc"
