#include "engine/base/files.h"
#include "engine/formats/bundled.h"
#include "engine/formats/knowledge_file.h"
#include "tests/support/checks.h"
#include "tests/support/village.h"

using namespace entree;
using namespace entree::test;

namespace {

/// The failure of the bundled knowledge with one mistake in it, and the place that it should name.
std::pair<QString, QString> mistaken(const QString& right, const QString& wrong)
{
    QString text = QString::fromUtf8(readFile(u":/data/knowledge.toml"_s));
    const qsizetype at = text.indexOf(right);
    text.replace(at, right.size(), wrong);
    return {failureOf([&] { parseKnowledge(text, u"k.toml"_s); }),
            u"k.toml:%1: "_s.arg(text.left(at).count(u'\n') + 1)};
}

} // namespace

class BundledTest : public QObject {
    Q_OBJECT

private slots:

    void aMistakeInTheKnowledgeGetsItsLineAndCause()
    {
        const std::array<std::array<QString, 3>, 8> cases{{
            {uR"("Sushi" = ["Japanese"])"_s, uR"("Sushi" = ["Japanse"])"_s,
             u"“Japanse” is not under [cuisines]. Did you mean “Japanese”?"_s},
            {uR"("Romantic" = 1)"_s, uR"("Romantic" = "much")"_s, u"This must be a whole number"_s},
            {uR"("price", "quality")"_s, uR"("price", "size")"_s, u"“size” is not one of"_s},
            {uR"(["Afghanistan"])"_s, uR"(["thai"])"_s, u"“thai” already names"_s},
            {u"[scales.creative]"_s, u"[scales.nicer]"_s, u"“nicer” comes from the guide"_s},
            {u"[layout]"_s, u"[layuot]"_s, u"“layuot” means nothing here. Did you mean “layout”?"_s},
            {uR"("Quirky" = 1)"_s, uR"("creative" = 1)"_s, u"“creative” is on this scale twice"_s},
            {u"unrated_price = 2"_s, u"unrated_price 2"_s, u"Error while parsing"_s},
        }};
        for (const auto& [right, wrong, cause] : cases) {
            const auto [failure, place] = mistaken(right, wrong);
            VERIFY_CONTAINS(failure, place + cause);
        }
    }

    void knowledgeSurvivesSavingWhateverItsTextAndLineEnds()
    {
        Knowledge odd = *bundled::knowledge();
        const CuisineIndex added = odd.network.add(u"Crêpes \"à la\" \\ [x] # y"_s);
        odd.network.link(added, 0);
        odd.network.unlink(1, 0);
        odd.scales[Scale::Quieter][u"library"_s] = -3;
        const auto edited = sealed(odd);
        QVERIFY(edited->digest != bundled::knowledge()->digest);
        for (const auto& knowledge : {bundled::knowledge(), edited}) {
            const Scratch scratch;
            const QByteArray text =
                "\xef\xbb\xbf# a remark\r\n" + knowledgeText(*knowledge).toUtf8().replace("\n", "\r\n");
            const auto read = readKnowledgeFile(scratch.write(u"k.toml"_s, text));
            QCOMPARE(read->digest, knowledge->digest);
            QVERIFY(read->scales == knowledge->scales && read->menus == knowledge->menus &&
                    read->families == knowledge->families);
            QCOMPARE(read->network.distancesFrom(1), knowledge->network.distancesFrom(1));
            QCOMPARE(read->network.find(u"afghanistan"_s), knowledge->network.find(u"Afghan"_s));
        }
    }

    void theSampleCityIsFictionalAndComplete()
    {
        const Snapshot snapshot = snapshotOf(bundled::sampleCity().catalog);
        const Catalog& catalog = snapshot.guide->catalog();
        QVERIFY(catalog.cities().at(0).fictional);
        QSet<QString> names;
        for (const RestaurantIndex place : catalog.restaurantsIn(0)) {
            names << catalog.nameOf(place);
            QVERIFY2(!snapshot.guide->describe(place).cuisines.empty(), qPrintable(catalog.nameOf(place)));
        }
        QVERIFY(names.size() >= 300);
        QCOMPARE(names.size(), std::ssize(catalog.restaurants()));
        QCOMPARE(bundled::examples(catalog, 0).size(), 2U);
    }

    void everyCritiqueLeadsSomewhereInTheSampleCity()
    {
        const Snapshot snapshot = snapshotOf(bundled::sampleCity().catalog);
        const Guide& guide = *snapshot.guide;
        std::map<Scale, int> leading;
        for (const RestaurantIndex place : guide.catalog().restaurantsIn(0)) {
            int open = 0;
            for (const Scale scale : originalScales) {
                const bool leads =
                    !candidatesFor(guide, requestCritique(guide, 0, place, scale, Rules::Modern)).empty();
                leading[scale] += leads ? 1 : 0;
                open += leads ? 1 : 0;
            }
            QVERIFY(open >= 4);
        }
        for (const auto& [scale, places] : leading) {
            QVERIFY2(places > (scale == Scale::Cheaper ? 180 : 280), qPrintable(scaleNames[scale]));
        }
    }
};

QTEST_GUILESS_MAIN(BundledTest)
#include "bundled_test.moc"
