#include "engine/base/random.h"
#include "engine/lab/statistics.h"
#include "tests/support/checks.h"

using namespace entree;
using namespace entree::test;

namespace {

/// Each person has `repeats` trials with the very same two values.
Sample sampleOf(const std::vector<std::array<double, 2>>& people, std::size_t repeats = 1)
{
    std::vector<Subject> subjects(people.size() * repeats);
    for (std::size_t trial = 0; trial < subjects.size(); ++trial) {
        subjects[trial] = static_cast<Subject>(trial % people.size());
    }
    return {subjects, 2,
            [&](std::size_t trial, std::size_t measure) { return people[subjects[trial]].at(measure); }};
}

std::pair<double, double> intervalFor(const Sample& sample)
{
    return intervalOf(bootstrap(std::array{sample}, 1, {}).at(0).at(0));
}

} // namespace

class StatisticsTest : public QObject {
    Q_OBJECT

private slots:

    void theSignTestIsTheBinomialsTwoTails()
    {
        QCOMPARE(signTest(9, 1), 2 * 11.0 / 1024);
        QCOMPARE(signTest(0, 8), 2.0 / 256);
        QCOMPARE(signTest(5, 5), 1.0);
        QCOMPARE(signTest(0, 0), 1.0);
    }

    void thePairedTestIsStudentsOnHisOwnSleepData()
    {
        // Student (1908): t = 4.0621 with 9 degrees of freedom, p = 0.002833.
        const std::vector<std::array<double, 2>> sleep{{0.7, 1.9},   {-1.6, 0.8}, {-0.2, 1.1}, {-1.2, 0.1},
                                                       {-0.1, -0.1}, {3.4, 4.4},  {3.7, 5.5},  {0.8, 1.6},
                                                       {0, 4.6},     {2, 3.4}};
        for (const std::size_t repeats : {1, 50}) {
            const Comparison comparison = compare(sampleOf(sleep, repeats), 0, 1);
            QCOMPARE(comparison.difference, -1.58);
            QVERIFY(std::abs(comparison.pairedP - 0.002833) < 1e-6);
            QCOMPARE(comparison.signP, 2.0 / 512);
        }
    }

    void equalAndConstantDifferencesGiveNoNan()
    {
        QCOMPARE(compare(sampleOf({{1, 1}, {2, 2}}), 0, 1).pairedP, 1.0);
        QCOMPARE(compare(sampleOf({{1, 2}, {2, 3}}), 0, 1).pairedP, 0.0);
    }

    void intervalsCountPeopleNotTrials()
    {
        Random random(3);
        std::vector<std::array<double, 2>> people(400);
        std::ranges::generate(people, [&] { return std::array{random.fraction(), 0.0}; });
        const auto [low, high] = intervalFor(sampleOf(people));
        const double expected = 2 * 1.96 * std::sqrt(1.0 / 12 / 400);
        QVERIFY(std::abs((high - low) / expected - 1) < 0.12);
        QCOMPARE(intervalFor(sampleOf(people, 25)).first, low);
    }

    void correlationIsPearsons()
    {
        QCOMPARE(correlation(std::array{1.0, 2.0, 3.0}, std::array{1.0, 3.0, 2.0}).value(), 0.5);
        QVERIFY(!correlation(std::array{1.0, 1.0}, std::array{1.0, 2.0}));
    }
};

QTEST_GUILESS_MAIN(StatisticsTest)
#include "statistics_test.moc"
