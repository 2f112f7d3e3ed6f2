#include "engine/recommend/basic/highest.h"
#include "tests/support/checks.h"
#include "tests/support/crowd.h"
#include "tests/support/village.h"

using namespace entree;
using namespace entree::test;

namespace {

using enum Action;

// The worked example of Burke (2002, Figure 4).
constexpr RestaurantIndex milano = 0, frouFrou = 1, nouvelle = 2, elGato = 3, laItalia = 4, leExpense = 5,
                          ribs = 6;

Profile alice()
{
    return profileOf(std::vector<Step>{{milano, Entry},
                                       {frouFrou, Cheaper},
                                       {ribs, Nicer},
                                       {elGato, Creative},
                                       {leExpense, Cheaper},
                                       {laItalia, Livelier},
                                       {nouvelle, Cheaper}});
}

std::shared_ptr<const Ratings> bobCarolAndDan()
{
    return snapshotOf(villageGuide().catalog(),
                      {{{frouFrou, Nicer},
                        {ribs, Nicer},
                        {elGato, Nicer},
                        {leExpense, Nicer},
                        {laItalia, Traditional},
                        {nouvelle, Traditional}},
                       {{laItalia, Entry},
                        {frouFrou, Cheaper},
                        {ribs, Livelier},
                        {elGato, Creative},
                        {nouvelle, Exit}},
                       {{frouFrou, Cheaper}, {laItalia, Creative}, {ribs, Quieter}, {milano, Exit}}})
        .ratings;
}

QString peersOfAlice(const PeerFinderPtr& finder, int digits)
{
    QStringList peers;
    for (const Peer& peer : finder->find(alice(), 50)) {
        peers << QStringList{u"Bob"_s, u"Carol"_s, u"Dan"_s}[peer.profile] + u' ' +
                     QString::number(peer.similarity, 'f', digits);
    }
    return peers.join(u", ");
}

template <typename Worth>
double inCommon(ProfileView a, ProfileView b, Worth worth)
{
    double sum = 0;
    for (const Rating& own : a) {
        for (const Rating& theirs : b) {
            sum += own.restaurant == theirs.restaurant ? worth(own, theirs) : 0;
        }
    }
    return sum;
}

double plainPearson(const Ratings& ratings, ProfileView a, ProfileView b, RatingScale scale)
{
    const auto at = [&](ProfileView profile, RestaurantIndex restaurant) {
        const auto rating = std::ranges::find(profile, restaurant, &Rating::restaurant);
        return rating == profile.end() ? 0.0 : valueOf(*rating, scale);
    };
    double n = 0, x = 0, y = 0, xx = 0, yy = 0, xy = 0;
    for (RestaurantIndex place = 0; place < ratings.restaurantCount(); ++place) {
        if (ratings.raterCount(place) > 0) {
            n += 1, x += at(a, place), y += at(b, place), xy += at(a, place) * at(b, place);
            xx += at(a, place) * at(a, place), yy += at(b, place) * at(b, place);
        }
    }
    const double spread = (n * xx - x * x) * (n * yy - y * y);
    return xy < 1e-4 || spread < 1e-6 ? 0 : (n * xy - x * y) / std::sqrt(spread);
}

/// The fast search must give the plain measure's best similarities, each for a profile that has it.
void assertTwins(const std::function<PeerFinderPtr(const std::shared_ptr<const Ratings>&)>& fast,
                 const std::function<double(const Ratings&, ProfileView, ProfileView)>& plain)
{
    constexpr double tolerance = 1e-5;
    const auto ratings = snapshotOf(villageGuide().catalog(), anySessions(10, 400)).ratings;
    const Profile profile = profileOf(anySteps(12));
    const std::size_t count = 1 + below(*rc::gen::element(4, 60));
    std::vector<double> all(ratings->profiles().size());
    for (std::size_t other = 0; other < all.size(); ++other) {
        all[other] = profile.empty() || ratings->profiles()[other].empty()
                         ? 0
                         : plain(*ratings, profile, ratings->profiles()[other]);
    }
    std::vector<double> best = all;
    std::ranges::sort(best, std::greater());
    const std::vector<Peer> found = fast(ratings)->find(profile, count);
    RC_ASSERT(found.size() <= count &&
              (found.size() == count || found.size() == best.size() || best[found.size()] < tolerance));
    for (std::size_t i = 0; i < found.size(); ++i) {
        RC_ASSERT(std::abs(found[i].similarity - best[i]) < tolerance &&
                  std::abs(all[found[i].profile] - best[i]) < tolerance);
    }
}

} // namespace

class PeersTest : public QObject {
    Q_OBJECT

private slots:

    void tableSevenHasTheScalarRatings()
    {
        std::vector<float> carol(7, 0);
        const auto ratings = bobCarolAndDan();
        for (const Rating& rating : ratings->profiles()[1]) {
            carol[rating.restaurant] = valueOf(rating, RatingScale::Scalar);
        }
        QCOMPARE(carol, (std::vector<float>{0, -1, 0.8F, -1, 1, 0, -1}));
    }

    void correlationPicksBob()
    {
        QCOMPARE(peersOfAlice(pearsonPeers(bobCarolAndDan(), RatingScale::Scalar), 2),
                 u"Bob 1.00, Dan 0.70, Carol 0.09"_s);
    }

    void theTrueCosinePicksCarol()
    {
        QCOMPARE(peersOfAlice(cosinePeers(bobCarolAndDan(), Dimensions::RestaurantAndAction), 3),
                 u"Carol 0.338, Dan 0.189, Bob 0.154"_s);
    }

    void theHeuristicPicksDanAndRejectsBob()
    {
        const auto ratings = bobCarolAndDan();
        QCOMPARE(peersOfAlice(heuristicPeers(ratings, Divisor::Profile), 2), u"Dan 0.43, Carol 0.21"_s);
        QCOMPARE(peersOfAlice(heuristicPeers(ratings, Divisor::Common), 2), u"Dan 0.75, Carol 0.30"_s);
        const double bob = inCommon(alice(), ratings->profiles()[0], [](auto a, auto b) {
            return papersAgreement()(actionOf(a), actionOf(b));
        });
        QCOMPARE(QString::number(bob / 7, 'f', 2), u"-0.21"_s);
    }

    void ofEqualsTheNewestAreTaken()
    {
        const auto ratings = snapshotOf(villageGuide().catalog(), Sessions(1000, {{milano, Entry}})).ratings;
        QCOMPARE(heuristicPeers(ratings, Divisor::Profile)->find(ratings->profiles()[0], 3),
                 (std::vector<Peer>{{999, 1}, {998, 1}, {997, 1}}));
    }

    void theHighestAreThoseOfAPlainSort()
    {
        QVERIFY(holds([] {
            std::vector<float> values(blockSize * below(12));
            const unsigned levels = 2 + below(*rc::gen::element(3, 400));
            std::vector<Peer> sorted;
            for (ProfileIndex at = 0; at < values.size(); ++at) {
                values[at] = static_cast<float>(below(levels)) / 512 - (below(2) == 0 ? 1.0F : 0.0F);
                if (values[at] > 0) {
                    sorted.insert(sorted.begin(), {at, values[at]});
                }
            }
            std::ranges::stable_sort(sorted, std::greater(), &Peer::similarity);
            const std::size_t count = 1 + below(15);
            sorted.resize(std::min(count, sorted.size()));
            RC_ASSERT(highest(values, count, 1) == sorted);
        }));
    }

    void askingEveryPeerEqualsListingThemAll()
    {
        QVERIFY(holds([] {
            static Builder builder(crowdedCity());
            const QString pattern = *rc::gen::element(u"cfp(peers=%1, ratings=scalar)"_s, u"cfs(peers=%1)"_s,
                                                      u"cfh(peers=%1, vote=nearest)"_s);
            const Context context{profileOf(anySteps(30))};
            const auto bucketsWith = [&](const QString& peers) {
                return bucketsOf(
                    scoreCity(*builder.build(checkedExpression(pattern.arg(peers))).recommender, context));
            };
            RC_ASSERT(bucketsWith(u"all"_s) == bucketsWith(u"9999"_s));
        }));
    }

    void pearsonEqualsItsPlainTwin()
    {
        QVERIFY(holds([] {
            const RatingScale scale = below(2) == 0 ? RatingScale::Binary : RatingScale::Scalar;
            assertTwins([&](const auto& ratings) { return pearsonPeers(ratings, scale); },
                        [&](const Ratings& ratings, ProfileView a, ProfileView b) {
                            return plainPearson(ratings, a, b, scale);
                        });
        }));
    }

    void cosineEqualsItsPlainTwin()
    {
        QVERIFY(holds([] {
            const bool byAction = below(2) == 0;
            assertTwins(
                [&](const auto& ratings) {
                    return cosinePeers(ratings,
                                       byAction ? Dimensions::RestaurantAndAction : Dimensions::Restaurant);
                },
                [&](const Ratings&, ProfileView a, ProfileView b) {
                    return inCommon(a, b, [&](auto x, auto y) { return !byAction || x.action == y.action; }) /
                           std::sqrt(a.size() * b.size());
                });
        }));
    }

    void theHeuristicEqualsItsPlainTwin()
    {
        QVERIFY(holds([] {
            const bool byProfile = below(2) == 0;
            assertTwins(
                [&](const auto& ratings) {
                    return heuristicPeers(ratings, byProfile ? Divisor::Profile : Divisor::Common);
                },
                [&](const Ratings&, ProfileView a, ProfileView b) {
                    const double divisor = byProfile ? static_cast<double>(a.size())
                                                     : inCommon(a, b, [](auto, auto) { return 1; });
                    return inCommon(a, b,
                                    [](auto x, auto y) { return papersAgreement()(*x.action, *y.action); }) /
                           std::max(1.0, divisor);
                });
        }));
    }
};

QTEST_GUILESS_MAIN(PeersTest)
#include "peers_test.moc"
