#include "engine/recommend/basic/item_models.h"

#include "engine/base/text.h"

#include <Eigen/Cholesky>

namespace entree {
namespace {

constexpr int absent = -1;

/// The rated restaurants, numbered in the catalog's order so that a city's are side by side.
struct Items {
    std::vector<int> numbers;
    int count = 0;

    explicit Items(const Ratings& ratings) : numbers(ratings.restaurantCount(), absent)
    {
        // A favourite from another city that few people named would cost a row and tell next to nothing.
        constexpr std::size_t fewestEntries = 5;
        std::vector<RestaurantIndex> kept;
        for (RestaurantIndex restaurant = 0; restaurant < numbers.size(); ++restaurant) {
            bool counts = ratings.raterCount(restaurant) >= fewestEntries;
            ratings.forEachGroup(
                restaurant, [&](const Rating& rating, auto) { counts |= rating.action != Action::Entry; });
            if (counts) {
                kept.push_back(restaurant);
            }
        }
        keepMostRated(kept, ratings);
        for (const RestaurantIndex restaurant : kept) {
            numbers[restaurant] = count++;
        }
    }

    int of(RestaurantIndex restaurant) const
    {
        return restaurant < numbers.size() ? numbers[restaurant] : absent;
    }
};

/// XᵀX: how many profiles hold each pair.
Eigen::MatrixXf cooccurrence(const Items& items, const Profiles& profiles)
{
    Eigen::MatrixXf counts = Eigen::MatrixXf::Zero(items.count, items.count);
    std::vector<int> held;
    for (ProfileIndex profile = 0; profile < profiles.size(); ++profile) {
        held.clear();
        for (const Rating& rating : profiles[profile]) {
            if (items.of(rating.restaurant) != absent) {
                held.push_back(items.of(rating.restaurant));
            }
        }
        for (const int column : held) {
            for (const int row : held) {
                ++counts(row, column);
            }
        }
    }
    return counts;
}

class ItemModel final : public Recommender {
public:
    /// Column i of `weights` is what restaurant i in a profile adds to every other.
    ItemModel(QString name, std::shared_ptr<const Guide> guide, Items items, Eigen::MatrixXf weights)
        : m_name(std::move(name)),
          m_guide(std::move(guide)),
          m_items(std::move(items)),
          m_weights(std::move(weights))
    {
        m_weights.diagonal().setZero();
    }

    Scores score(const Context& context, Candidates candidates, Trace* trace) const override
    {
        Scores scores(candidates.size());
        Eigen::VectorXf sums = Eigen::VectorXf::Zero(m_items.count);
        int known = 0;
        for (const Rating& rating : context.profile) {
            if (const int item = m_items.of(rating.restaurant); item != absent) {
                sums += m_weights.col(item);
                ++known;
            }
        }
        if (known == 0) {
            return scores;
        }
        bool isAnyScored = false;
        for (std::size_t i = 0; i < candidates.size(); ++i) {
            if (const int item = m_items.of(candidates[i]); item != absent) {
                scores.set(i, sums[item]);
                isAnyScored = true;
            }
        }
        scores.setConfidence(isAnyScored ? known / static_cast<double>(context.profile.size()) : 0);
        if (const std::optional<std::size_t> subject = subjectAmong(candidates, trace);
            subject && scores[*subject]) {
            trace->nodes.push_back({m_name, termsFor(context.profile, trace->subject)});
        }
        return scores;
    }

private:
    Sum termsFor(ProfileView profile, RestaurantIndex subject) const
    {
        Sum sum;
        for (const Rating& rating : profile) {
            if (const int item = m_items.of(rating.restaurant); item != absent) {
                sum.terms.push_back(
                    {m_guide->catalog().nameOf(rating.restaurant), m_weights(m_items.of(subject), item)});
            }
        }
        return sum;
    }

    QString m_name;
    std::shared_ptr<const Guide> m_guide;
    Items m_items;
    Eigen::MatrixXf m_weights;
};

} // namespace

void keepMostRated(std::vector<RestaurantIndex>& restaurants, const Ratings& ratings)
{
    if (restaurants.size() > mostItems) {
        std::ranges::stable_sort(restaurants, std::greater(),
                                 [&](auto restaurant) { return ratings.raterCount(restaurant); });
        restaurants.resize(mostItems);
        std::ranges::sort(restaurants);
    }
}

RecommenderPtr itemNeighbours(const Snapshot& snapshot, double shrinkage)
{
    Items items(*snapshot.ratings);
    Eigen::MatrixXf weights = cooccurrence(items, snapshot.ratings->profiles());
    const Eigen::ArrayXf norms = weights.diagonal().array().sqrt();
    for (int item = 0; item < items.count; ++item) {
        weights.col(item).array() /= norms * norms[item] + static_cast<float>(shrinkage);
    }
    return std::make_shared<ItemModel>(u"itemknn"_s, snapshot.guide, std::move(items), std::move(weights));
}

RecommenderPtr ease(const Snapshot& snapshot, double lambda)
{
    Items items(*snapshot.ratings);
    Eigen::MatrixXf gram = cooccurrence(items, snapshot.ratings->profiles());
    gram.diagonal().array() += static_cast<float>(lambda);
    const Eigen::MatrixXf inverse = gram.llt().solve(Eigen::MatrixXf::Identity(items.count, items.count));
    Eigen::MatrixXf weights = -(inverse.array().colwise() / inverse.diagonal().array());
    return std::make_shared<ItemModel>(u"ease"_s, snapshot.guide, std::move(items), std::move(weights));
}

} // namespace entree
