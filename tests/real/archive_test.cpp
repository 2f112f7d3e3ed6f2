#include "engine/base/files.h"
#include "engine/workspace/contents.h"
#include "tests/support/checks.h"
#include "tests/support/command.h"
#include "tests/support/server.h"
#include "tests/support/village.h"

using namespace entree;
using namespace entree::test;

namespace {

QStringList linesWithoutHosts(const FileSet& files)
{
    QStringList lines;
    for (const auto& [path, content] : files) {
        for (QString line : QString::fromUtf8(path.startsWith(u"session/session.") ? content : "")
                                .split(u'\n', Qt::SkipEmptyParts)) {
            line.remove(u' ');
            lines << line.section(u'\t', 0, 0) + line.section(u'\t', 2);
        }
    }
    lines.sort();
    return lines;
}

} // namespace

class ArchiveTest : public QObject {
    Q_OBJECT

private slots:

    void initTestCase()
    {
        REQUIRE_REAL_DATA();
        const QJsonObject summary =
            command(m_scratch.library(), {u"import"_s, realArchive(), u"--json"_s}).json();
        QCOMPARE(summary, (QJsonObject{{u"restaurants"_s, 4160},
                                       {u"sessions"_s, 50672},
                                       {u"people"_s, 0},
                                       {u"ratings"_s, 0},
                                       {u"skipped"_s, QJsonArray()}}));
    }

    void guidedGivesLulusAndNeedsFarFewerClicks()
    {
        const Outcome walk = command(m_scratch.library(), "dialog --json", uR"({"like": "chinois on main"}
{"critique": "cheaper"}
{"critique": "nicer"}
{"critique": "nicer"})"_s);
        VERIFY_CONTAINS(walk.lines().at(3)[u"note"].toString(),
                        u"staying in Japanese would go against: Cheaper than Yoshi's Cafe");
        QCOMPARE(idsIn(walk.lines().at(0)).front(), u"chicago/627"_s);
        QCOMPARE(idsIn(walk.lines().at(1)).front(), u"chicago/122"_s);
        const QJsonValue guided =
            command(m_scratch.library(), "evaluate dialog --json --trials 600").json()[u"results"][1];
        QVERIFY(guided[u"of_entree"].toDouble(1) <= 0.4);
        QVERIFY(guided[u"found"].toDouble() >= 0.99);
    }

    void lulusIsExplainedFromTheWholeCity()
    {
        const QJsonValue explanation =
            command(m_scratch.library(), "recommend --json --like yoshis --critique cheaper --explain")
                .json()[u"explanation"];
        QCOMPARE(explanation[u"summary"],
                 u"Of the places cheaper than Yoshi's Cafe, it comes closest in cuisine."_s);
        QList<int> remaining;
        for (const QJsonValue stage : explanation[u"stages"].toArray()) {
            remaining << stage[u"remaining"].toInt();
        }
        QCOMPARE(remaining, (QList{676, 514, 28, 1}));
    }

    void learnedBeatsItemknnInEveryCondition()
    {
        const QJsonObject report =
            command(m_scratch.library(), "evaluate rank --json --folds 1 --using itemknn learned").json();
        const QJsonArray rows = report[u"results"].toArray();
        QCOMPARE(rows.size(), 12);
        for (qsizetype at = 0; at < rows.size(); at += 2) {
            QVERIFY(rows[at + 1][u"arc"].toDouble() < rows[at][u"arc"].toDouble());
        }
        QVERIFY(report[u"overall"][0][u"arc"].toDouble() <= 0.72 * report[u"overall"][1][u"arc"].toDouble());
    }

    void theLibraryHoldsWhatTheArchiveDoes()
    {
        const auto count = [&](const char* sql) { return m_scratch.rows(sql).join(u' '); };
        QCOMPARE(count("SELECT count(*) FROM city WHERE NOT fictional"), u"8"_s);
        QCOMPARE(count("SELECT count(DISTINCT visitor) FROM visit WHERE city > 0"), u"20093"_s);
        QCOMPARE(count("SELECT count(*) FROM event JOIN visit ON visit = id WHERE city > 0 AND verb IN "
                       "('entry', 'exit') GROUP BY verb"),
                 u"6003 44580"_s);
        QCOMPARE(count("SELECT count(*) FROM restaurant WHERE price IS NULL AND city > 0"), u"434"_s);
    }

    void theDownloadsChecksumIsRightAndItAddsNothing()
    {
        const Server server({{"/zip", {readFile(realArchive())}}});
        qputenv("ENTREE_UCI_URL", server.url("/zip").toEncoded());
        QCOMPARE(command(m_scratch.library(), "import --download entree").out,
                 u"Nothing new was imported.\n"_s);
    }

    void theNetworkCoversTheCatalog()
    {
        const Contents contents = readRestaurants(*openLibrary(m_scratch.library()));
        QStringList unplaced;
        for (RestaurantIndex place = 0; place < contents.catalog().restaurants().size(); ++place) {
            unplaced << contents.guide().featureLabels(place);
        }
        unplaced.removeDuplicates();
        // Nothing that ends as cuisines do is left among the other features.
        QCOMPARE(unplaced.filter(QRegularExpression(u"(an|ese|ish|Food|Shops?|Houses?|Bars?)$"_s)),
                 QStringList());
        for (const auto& [scale, weights] : contents.guide().knowledge().scales) {
            for (const auto& [label, weight] : weights) {
                // The scale of dress is for cities from maps and tables.
                QVERIFY2(scale == Scale::Dressier || !contents.guide().featuresLabelled({label}).empty(),
                         qPrintable(label));
            }
        }
    }

    void thePapersExamplesComeOut()
    {
        const auto top = [&](const char* arguments) {
            return idsIn(command(m_scratch.library(), arguments).json()).value(0);
        };
        QCOMPARE(top("--json recommend --using entree --like chinois"), u"chicago/627"_s);
        QCOMPARE(top("--json recommend --using entree --like yoshis --critique cheaper"), u"chicago/122"_s);
        QCOMPARE(top("--json recommend --using entree --like greens"), u"chicago/592"_s);
    }

    void theDefaultAnswersWithTheSameCuisineAndPriceWhereItCan()
    {
        const Contents contents = readContents(*openLibrary(m_scratch.library()));
        const Advisor advisor(contents.snapshot, defaultRecommender);
        const Guide& guide = contents.guide();
        const CityIndex chicago = defaultCity(contents);
        const auto isTwin = [&](RestaurantIndex a, RestaurantIndex b) {
            return a != b &&
                   guide.describe(a).value(Scale::Cheaper) == guide.describe(b).value(Scale::Cheaper) &&
                   std::ranges::all_of(guide.cuisineNames(a), [&](const QString& name) {
                       return guide.cuisineNames(b).contains(name);
                   });
        };
        for (const RestaurantIndex source : guide.catalog().restaurantsIn(chicago)) {
            const std::vector<Suggestion> list = answer(advisor, chicago, {Verb::Entry, source}).list;
            if (guide.describe(source).value(Scale::Cheaper) &&
                std::ranges::any_of(list,
                                    [&](const auto& other) { return isTwin(source, other.restaurant); })) {
                QVERIFY2(isTwin(source, list.front().restaurant), qPrintable(guide.catalog().nameOf(source)));
            }
        }
    }

    void fidelityMeetsItsTarget()
    {
        const QJsonValue results =
            command(m_scratch.library(), "evaluate fidelity --json").json().value(u"results");
        QCOMPARE(results[0][u"trials"].toInt() + results[1][u"trials"].toInt(), 1044);
        QCOMPARE(results[0][u"dead_ends"].toInt() + results[1][u"dead_ends"].toInt(), 384);
        QCOMPARE(results[0][u"condition"].toString(), u"odd"_s);
        QVERIFY(results[0][u"top1"].toDouble() >= 0.80);
        QVERIFY(results[0][u"on_screen"].toDouble() >= 0.94);
    }

    void theProtocolsAgreeWithTheReferenceFigures()
    {
        // Of an independent implementation in SciPy. It drew other halves, so its own noise is allowed for
        // too.
        const auto agree = [&](const char* arguments, const QString& key,
                               const std::vector<double>& figures) {
            const QJsonArray rows =
                command(m_scratch.library(), arguments).json().value(u"results").toArray();
            QCOMPARE(rows.size(), std::ssize(figures));
            for (qsizetype at = 0; at < rows.size(); ++at) {
                const double width =
                    rows[at][key + u"_high"_s].toDouble() - rows[at][key + u"_low"_s].toDouble();
                QVERIFY2(std::abs(rows[at][key].toDouble() - figures[at]) < width,
                         qPrintable(rows[at][u"recommender"].toString()));
            }
        };
        agree("--json evaluate rank --using avg popular cfp cfh ease itemknn --condition S10 M20", u"arc"_s,
              {323, 177, 49, 43, 27, 16, 301, 153, 170, 217, 92, 74});
        agree("--json evaluate pick --using avg cfp cfs cfh cfh(vote=nearest) --condition S15", u"accuracy"_s,
              {0.21, 0.24, 0.26, 0.25, 0.21});
    }

    void theStudiesRunWholeAndIgnoreLocalClicks()
    {
        const Scratch scratch;
        QFile::copy(m_scratch.library(), scratch.library());
        const char* brief = "--json replicate 2007 --folds 1 --condition S10 --entries-only --precision";
        const QJsonObject study = command(scratch.library(), brief).json();
        QCOMPARE(study[u"results"].toArray().size(), 46);
        QCOMPARE(study[u"top_ten"].toArray().size(), 10);
        QCOMPARE(study[u"entries_only"].toArray().size(), 5);
        QCOMPARE(study[u"precision"].toArray().size(), 6);
        command(scratch.library(), "dialog --record", u"chinois\ncheaper\nchoose\n"_s);
        QVERIFY(command(scratch.library(), brief).json() == study);

        VERIFY_CONTAINS(command(scratch.library(), "replicate 2002 --folds 1 --condition S10").out,
                        u"Figure 10");
        VERIFY_CONTAINS(command(scratch.library(), "replicate 2002 --folds 1 --condition S12").out, u"S12P6");
        const QJsonObject figures = command(scratch.library(), "--json replicate 2002 --folds 1").json();
        for (const auto& [figure, rows] :
             {std::pair(8, 12), std::pair(9, 18), std::pair(10, 6), std::pair(11, 6), std::pair(12, 12)}) {
            QCOMPARE(figures[u"figure%1"_s.arg(figure)].toArray().size(), rows);
        }
    }

    void theExportIsTheArchivesLogWithoutItsHosts()
    {
        const Scratch out;
        QCOMPARE(command(m_scratch.library(), {u"export"_s, u"--format=uci"_s, u"--to"_s, out.path()}).status,
                 0);
        QVERIFY(linesWithoutHosts(openSource(out.path(), {}).contents) ==
                linesWithoutHosts(openSource(realArchive(), {}).contents));
        QCOMPARE(command(m_scratch.library(), {u"import"_s, out.path()}).out,
                 u"Nothing new was imported.\n"_s);
    }

private:
    Scratch m_scratch;
};

QTEST_GUILESS_MAIN(ArchiveTest)
#include "archive_test.moc"
