#include "engine/formats/bundled.h"
#include "engine/formats/study_file.h"
#include "engine/study/codes.h"
#include "engine/study/inference.h"
#include "tests/support/checks.h"
#include "tests/support/studies.h"
#include "tests/support/village.h"

#include <set>

using namespace entree;
using namespace entree::test;

namespace {

bool isNear(std::optional<double> value, double expected)
{
    return value && std::abs(*value - expected) < 1e-7;
}

} // namespace

class DesignTest : public QObject {
    Q_OBJECT

private slots:
    void anyRunOfAGroupIsBalancedInPlaceAndInWhatFollowsWhat()
    {
        QVERIFY(holds([] {
            const std::size_t count = 2 + below(7);
            Study study{.seed = static_cast<int>(below(1000)), .design = Study::Design::Within};
            study.conditions.resize(count);
            const int first = 1 + static_cast<int>(below(500));
            const std::size_t each = count % 2 == 0 ? 1 : 2;
            std::multiset<std::pair<std::size_t, std::size_t>> places;
            std::multiset<std::pair<std::size_t, std::size_t>> sequels;
            for (int number = first; number < first + balancedGroupSize(study); ++number) {
                const std::vector<std::size_t> order = conditionsFor(study, number);
                RC_ASSERT(std::set(order.begin(), order.end()).size() == count);
                for (std::size_t at = 0; at < count; ++at) {
                    places.emplace(at, order[at]);
                    sequels.emplace(at == 0 ? count : order[at - 1], order[at]);
                }
            }
            for (std::size_t a = 0; a < count; ++a) {
                for (std::size_t b = 0; b < count; ++b) {
                    RC_ASSERT(places.count({a, b}) == each);
                    RC_ASSERT(sequels.count({a, b}) == (a == b ? 0 : each));
                }
            }
        }));
    }

    void betweenSubjectsEachMeetsOneConditionAndEveryTask()
    {
        const Study study = parseStudy(studyText(u"between"_s, 3), {});
        QStringList met;
        for (int number = 5; number < 8; ++number) {
            met << conditionNames(study, number);
            QCOMPARE(agendaFor(study, number).size(), 3U);
        }
        met.sort();
        QCOMPARE(met.join(u' '), u"a b c"_s);
    }

    void theExampleAsksEachQuestionnaireAtItsTime()
    {
        const Study study = parseStudy(bundled::exampleStudy(), {});
        QStringList names;
        for (const StudyStage& stage : agendaFor(study, 1)) {
            names << (stage.questionnaire ? study.questionnaires[*stage.questionnaire].name
                                          : study.tasks[*stage.task].name);
        }
        QCOMPARE(
            names.join(u' '),
            u"about practice birthday task find-noodles task sus parents task find-dim-sum task sus closing"_s);
    }

    void theDigestIsOfWhatTheFileSays()
    {
        const QString text = studyText(u"within"_s, 2);
        const QString digest = parseStudy(text, {}).digest;
        QCOMPARE(parseStudy(u"# A note\n"_s + QString(text).replace(u" = "_s, u"="_s), {}).digest, digest);
        QVERIFY(parseStudy(QString(text).replace(u"May we?"_s, u"May we!"_s), {}).digest != digest);
    }

    void aMistakeGetsItsLineAndCause_data()
    {
        QTest::addColumn<QString>("right");
        QTest::addColumn<QString>("wrong");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* right, const char* wrong, const char* message) {
            QTest::newRow(wrong) << QString::fromUtf8(right) << QString::fromUtf8(wrong)
                                 << QString::fromUtf8(message);
        };
        row("seed", "sead", ":4: “sead” means nothing here. Did you mean");
        row("\"sample\"", "\"paris\"", ":3: The library has no city “paris”");
        row("within", "mixed", ":5: “mixed” is not one of: between, within");
        row("\"open\"", "\" \"", ":6: This must not be empty");
        row("\"kb\"", "\"cascade(kb)\"", ":17: ");
        row("\"kb\"", "\"dm\"", ":17: “dm” needs people");
        row("\"kb\"", "\"kb\"\ncompounds = true", ":18: Only “guided”");
        row("\"kb\"", "\"kb\"\nview = \"classic\"\nexplanations = true", ":19: The Classic view shows no");
        row("\"b\"", "\"a\"", ":16: The name “a” is taken");
        row("\"task-b\"", "\"task b\"", ":19: A name has");
        row("sample/1", "Paper Crane",
            ":14: The library has no restaurant with the id “Paper Crane”. The Paper Crane is sample/1");
        row("\"task-b\"", "\"x\"\nscenario = \"?\"\n[[tasks]]\nname = \"y\"",
            ":5: Within subjects each condition gets an equal share");
        row("\"task-b\"", "\"task-b\"\ntarget = \"sample/1\"", ":20: The task would start on its target");
        row("consent = \"May we?\"", "consent = \"May we?", ":7: ");
    }

    void aMistakeGetsItsLineAndCause()
    {
        QFETCH(QString, right);
        QFETCH(QString, wrong);
        QFETCH(QString, message);
        static const Snapshot sample = snapshotOf(bundled::sampleCity().catalog);
        VERIFY_FAILS(parseStudy(studyText(u"within"_s, 2).replace(right, wrong), u"f"_s, &sample), message);
    }

    void aCodeForgivesItsSpellingAndCatchesASlip()
    {
        const QString code = codeFrom(0x0123456789abcU);
        QCOMPARE(participantKey(code.toLower().replace(u'-', u' ').replace(u'0', u'o').replace(u'1', u'l')),
                 participantKey(code));
        VERIFY_FAILS(participantKey(u'Z' + code.mid(1)), u"not a participant's code");
        VERIFY_FAILS(participantKey({}), u"not a participant's code");
        QCOMPARE(ownerKey(visitKey(participantKey(code), 300)), participantKey(code));
    }

    /// The expected values are SciPy's and statsmodels'.
    void theStatisticsAgreeWithKnownAnswers()
    {
        using namespace inference;
        const Values a{8, 11, 6, 14, 9, 12};
        const Values b{3, 4, 2, 7, 3, 9};
        const Values c{5, 9, 5, 6, 8, 6};
        const Values d{2, 4, 3, 3};
        QVERIFY(isNear(meanOf(a).interval->first, 6.958446553120091));
        QVERIFY(isNear(welchT(a, d).p, 0.0013032646266663136));
        QVERIFY(isNear(pairedT(a, b).p, 0.0004929066605724437));
        QVERIFY(isNear(welchAnova(std::array{a, b, d}).p, 0.002160096033484076));
        QVERIFY(isNear(repeatedAnova(std::array{a, b, c}).statistic, 12.275541795665639));
        QVERIFY(isNear(repeatedAnova(std::array{a, b, c}).p, 0.007234311037785949));
        const Values often{1, 1, 1, 1, 1, 1, 1, 0};
        QVERIFY(isNear(fisherExact(often, {1, 1, 0, 0, 0, 0, 0}).p, 0.040559440559440565));
        QVERIFY(isNear(mcNemar(often, {1, 0, 0, 0, 0, 0, 0, 0}).p, 0.03125));
        QVERIFY(isNear(shareOf(often).interval->first, 0.5291118177871466));
        QCOMPARE(holm({0.01, 0.04, 0.03}), (Values{0.03, 0.06, 0.06}));
    }

    void whatDoesNotVaryOrIsTooFewGetsNoP()
    {
        using namespace inference;
        const Values same{2, 2, 2};
        QVERIFY(!pairedT(same, {3, 3, 3}).p && !welchT(same, same).p && !welchT({1}, same).p &&
                !pairedT({}, {}).p);
        QVERIFY(!welchAnova(std::array{same, same, same}).p &&
                !repeatedAnova(std::array{same, same, same}).p);
        QVERIFY(!meanOf({1}).interval);
    }
};

QTEST_GUILESS_MAIN(DesignTest)
#include "design_test.moc"
