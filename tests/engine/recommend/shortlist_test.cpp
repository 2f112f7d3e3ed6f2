#include "engine/conversation/offers.h"
#include "engine/explain/explanation.h"
#include "tests/support/checks.h"
#include "tests/support/own.h"
#include "tests/support/village.h"

using namespace entree;
using namespace entree::test;

class ShortlistTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { m_city = snapshotOf(readOwn(madeUpCity(3000)).catalog); }

    /// With a depth of the whole city, nothing is left out.
    void aLargeCityGivesTheScreenOfAFullRanking()
    {
        const Advisor advisor(m_city, u"kb"_s);
        QVERIFY(holds([&] {
            const Move move{verbOf(everyScale.at(below(everyScale.size()))), below(3000)};
            const Page quick = answer(advisor, 0, move);
            const Page full = answer(advisor, 0, move, {.depth = 3000});
            const auto admitted =
                std::ranges::count_if(advisor.guide().catalog().restaurantsIn(0), [&](auto place) {
                    return admits(advisor.guide(), full.request(), place);
                });
            RC_ASSERT(quick.count == static_cast<std::size_t>(admitted) && full.list.size() == quick.count &&
                      quick.list.size() <= 400U);
            RC_ASSERT(std::ranges::equal(quick.list, std::span(full.list).first(quick.list.size())));
        }));
    }

    void guidedKeepsItsPromisesAndItsReasonsAddUp()
    {
        const auto advisor = std::make_shared<Advisor>(m_city, u"guided"_s);
        QVERIFY(holds([&] {
            Conversation walk(advisor, 0, {Verb::Show, below(3000)});
            for (int step = 0; step < 4; ++step) {
                walk.apply({verbOf(everyScale.at(below(everyScale.size())))});
            }
            const Page& page = walk.page();
            RC_PRE(page.asked.verb != Verb::Show);
            const auto missesOf = [&](RestaurantIndex place) {
                return std::ranges::count_if(page.remarks(), [&](const Remark& remark) {
                    return !meets(walk.guide().describe(place), remark.constraint);
                });
            };
            const Page full =
                answer(*advisor, 0, page.asked,
                       {.profile = page.context.profile, .recall = page.context.recall, .depth = 3000});
            RC_ASSERT(missesOf(page.main()) == missesOf(full.main()));
            const Explanation why = explain(*advisor, page, page.main());
            RC_ASSERT(!why.hasLost && why.stages.front().remaining == 3000U &&
                      why.stages.back().remaining == 1U);
        }));
    }

private:
    Snapshot m_city;
};

QTEST_GUILESS_MAIN(ShortlistTest)
#include "shortlist_test.moc"
