#include "engine/recommend/basic/item_models.h"

#include "engine/base/text.h"
#include "engine/recommend/basic/items.h"

namespace entree {
namespace {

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
        Eigen::VectorXf sums = Eigen::VectorXf::Zero(m_items.count());
        int known = 0;
        for (const Rating& rating : context.profile) {
            if (const int item = m_items.of(rating.restaurant); item != Items::absent) {
                sums += m_weights.col(item);
                ++known;
            }
        }
        if (known == 0) {
            return scores;
        }
        bool isAnyScored = false;
        for (std::size_t i = 0; i < candidates.size(); ++i) {
            if (const int item = m_items.of(candidates[i]); item != Items::absent) {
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
            if (const int item = m_items.of(rating.restaurant); item != Items::absent) {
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

RecommenderPtr itemNeighbours(const Snapshot& snapshot, double shrinkage)
{
    const Items items(*snapshot.ratings, mostItems);
    return std::make_shared<ItemModel>(
        u"itemknn"_s, snapshot.guide, items,
        cosineWeights(cooccurrence(items, snapshot.ratings->profiles()), shrinkage));
}

RecommenderPtr likedWith(const Snapshot& snapshot)
{
    constexpr float shrinkage = 10;
    const Ratings& ratings = *snapshot.ratings;
    const Items items(ratings, mostItems);
    Eigen::MatrixXf weights = Eigen::MatrixXf::Zero(items.count(), items.count());
    for (ProfileIndex profile = 0; profile < ratings.profiles().size(); ++profile) {
        for (const Rating& like : ratings.profiles()[profile]) {
            const int row = like.value > 0 ? items.of(like.restaurant) : Items::absent;
            for (const Rating& other : row == Items::absent ? ProfileView() : ratings.profiles()[profile]) {
                if (const int column = items.of(other.restaurant); column != Items::absent) {
                    weights(row, column) +=
                        1 / (static_cast<float>(ratings.raterCount(other.restaurant)) + shrinkage);
                }
            }
        }
    }
    return std::make_shared<ItemModel>(u"log"_s, snapshot.guide, items, std::move(weights));
}

RecommenderPtr ease(const Snapshot& snapshot, double lambda)
{
    const Items items(*snapshot.ratings, mostItems);
    return std::make_shared<ItemModel>(
        u"ease"_s, snapshot.guide, items,
        easeWeights(cooccurrence(items, snapshot.ratings->profiles()), lambda));
}

} // namespace entree
