#include "engine/recommend/modern/feature_source.h"

namespace entree {
namespace {

/// The dense matrices grow with the square of this.
constexpr std::size_t mostLearnedItems = 1500;

/// A logarithm that leaves 0 at 0 and brings shares from `small` upwards to the size that a network likes.
float squashed(float value, float small)
{
    return std::log(1 + value / small) / 3;
}

float flag(bool isSet)
{
    return isSet ? 1 : 0;
}

bool isLike(const Rating& step)
{
    return step.value > 0;
}

bool isOpen(const Rating& step)
{
    return step.action != Action::Exit;
}

} // namespace

/// How much each step of the profile counts, in several senses.
struct FeatureSource::Attention {
    Attention(ProfileView profile, const Eigen::VectorXf& gaps)
        : all(Eigen::VectorXf::Constant(std::ssize(profile), 1.0F / static_cast<float>(profile.size()))),
          liked(all),
          before(gaps.tail(all.size())),
          leadingUp(before),
          after(gaps.head(all.size())),
          around(before + after)
    {
        constexpr float fading = 0.6F;
        for (Eigen::Index i = all.size() - 1; i >= 0; --i) {
            liked[i] *= flag(isLike(profile[i]));
            before[i] *= flag(isOpen(profile[i]));
            const bool goesOn = i + 1 < all.size() && continues(profile[i], profile[i + 1]);
            leadingUp[i] = before[i] + (goesOn ? fading * leadingUp[i + 1] : 0);
        }
    }

    Eigen::VectorXf all, liked;
    /// Just before the gap and in its visit; that and the steps before it; just after; on either side.
    Eigen::VectorXf before, leadingUp, after, around;
};

/// Collects the features, a row at a time.
class FeatureSource::Rows {
public:
    Rows(const FeatureSource& source, Candidates candidates)
        : candidates(candidates), m_source(source), m_values(std::ssize(candidates), candidateFeatures)
    {
        m_values.setZero();
    }

    template <typename Function>
    void add(Group group, Function valueOf)
    {
        if (group != m_source.m_without) {
            std::ranges::transform(candidates, m_values.col(std::ssize(groups)).begin(), valueOf);
        }
        groups.push_back(group);
    }

    void addByItem(Group group, const Eigen::VectorXf& values, float small)
    {
        add(group, [&](RestaurantIndex place) {
            return m_source.knows(place) ? values[m_source.m_items.of(place)] : 0;
        });
        auto row = m_values.col(std::ssize(groups) - 1).array();
        row = ((1 + row.max(0.0F) / small) / (1 - row.min(0.0F) / small)).log() / 3;
    }

    Eigen::MatrixXf columns() const { return m_values.transpose(); }

    Candidates candidates;
    std::vector<Group> groups;

private:
    const FeatureSource& m_source;
    Eigen::MatrixXf m_values;
};

FeatureSource::FeatureSource(const Snapshot& snapshot, const Profiles& profiles, std::optional<Group> without)
    : m_guide(snapshot.guide),
      m_terms(ContentTerms(m_guide).features()),
      m_items(*snapshot.ratings, mostLearnedItems),
      m_log(m_items, profiles),
      m_without(without)
{
}

float FeatureSource::between(const Eigen::MatrixXf& weights, const Rating& from, const Rating& to) const
{
    return knows(from.restaurant) && knows(to.restaurant)
               ? weights(m_items.of(to.restaurant), m_items.of(from.restaurant))
               : 0;
}

float FeatureSource::cuisineCloseness(RestaurantIndex a, RestaurantIndex b) const
{
    int links = CuisineNetwork::unconnected;
    for (const CuisineIndex one : m_guide->describe(a).cuisines) {
        for (const CuisineIndex other : m_guide->describe(b).cuisines) {
            links = std::min(links, m_guide->distance(one, other));
        }
    }
    return 1.0F / static_cast<float>(1 + links);
}

Eigen::MatrixXf FeatureSource::ofGaps(ProfileView profile) const
{
    constexpr int ofPlace = 5;
    const Eigen::Index size = std::ssize(profile);
    Eigen::MatrixXf gaps = Eigen::MatrixXf::Zero(gapFeatures, size + 1);
    if (m_without == Group::Sequence) {
        return gaps;
    }
    const auto likes = static_cast<float>(std::ranges::count_if(profile, isLike));
    float openSteps = 0;
    for (Eigen::Index gap = 0; gap <= size; ++gap) {
        gaps.col(gap).head<ofPlace>() << flag(gap == 0), flag(gap == size), squashed(likes, 0.3F),
            squashed(static_cast<float>(size), 1), squashed(openSteps, 0.3F);
        if (gap == size) {
            break;
        }
        // A step comes after its own gap, and before the next.
        const Eight step = ofStep(profile[gap], profile.back());
        gaps.col(gap + 1).segment<8>(ofPlace) = step;
        gaps.col(gap).segment<8>(ofPlace + 8) = step;
        if (gap > 0) {
            gaps.col(gap).tail<8>() = ofBridge(profile, gap);
        }
        openSteps = isOpen(profile[gap]) ? openSteps + 1 : 0;
    }
    return gaps;
}

FeatureSource::Eight FeatureSource::ofStep(const Rating& step, const Rating& last) const
{
    const auto use = [&](Associations::Use kind) {
        return knows(step.restaurant) ? m_log.uses(kind, m_items.of(step.restaurant)) : 0;
    };
    const Catalog& catalog = m_guide->catalog();
    return {flag(step.action == Action::Entry),
            flag(step.action == Action::Exit),
            flag(step.action == Action::Browse),
            flag(step.value < 0),
            squashed(use(Associations::Rated), 0.1F),
            squashed(use(Associations::First), 0.03F),
            squashed(use(Associations::LikedAlone), 0.01F),
            flag(&catalog.cityOf(step.restaurant) != &catalog.cityOf(last.restaurant))};
}

/// How naturally the steps before a gap lead to those after it. Where they do not, a visit ended.
FeatureSource::Eight FeatureSource::ofBridge(ProfileView profile, std::size_t gap) const
{
    constexpr std::size_t span = 3;
    const Rating& last = profile[gap - 1];
    const Rating& next = profile[gap];
    const Rating& like = *std::find_if(&next, &profile.back(), isLike);
    float across = 0;
    for (const Rating& before : profile.first(gap).last(std::min(gap, span))) {
        for (const Rating& after : profile.subspan(gap, std::min(profile.size() - gap, span))) {
            across += between(m_log.logTogether, before, after);
        }
    }
    const float byAction =
        m_without != Group::Critique && knows(last.restaurant) && knows(next.restaurant)
            ? m_log.nextByAction.coeff(m_items.of(next.restaurant),
                                       Associations::columnOf(m_items.of(last.restaurant), last))
            : 0;
    return {squashed(between(m_log.next, last, next), 0.002F),
            squashed(byAction, 0.005F),
            between(m_log.logTogether, last, next) / 3,
            squashed(between(m_log.twoSteps, last, next), 0.0005F),
            between(m_log.logTogether, last, like) / 3,
            across / 15,
            m_without == Group::Knowledge ? 0 : cuisineCloseness(last.restaurant, next.restaurant),
            flag(isLike(like))};
}

Eigen::MatrixXf FeatureSource::ofCandidates(ProfileView profile, const Eigen::VectorXf& gaps,
                                            Candidates candidates, std::vector<Group>* groups) const
{
    const Attention attention(profile, gaps);
    Rows rows(*this, candidates);
    addFromLog(rows, profile, attention);
    for (const Eigen::VectorXf* weights : {&attention.all, &attention.leadingUp}) {
        addContent(rows, profile, *weights);
        addKnowledge(rows, profile, *weights);
    }
    addKnowledge(rows, profile, attention.after);
    addCritiques(rows, profile, attention.before);
    for (const float ofProfile : {attention.before.sum(), gaps[0], attention.liked.sum(),
                                  squashed(static_cast<float>(profile.size()), 1)}) {
        rows.add(Group::Sequence, [&](RestaurantIndex) { return ofProfile; });
    }
    if (groups != nullptr) {
        *groups = rows.groups;
    }
    return rows.columns();
}

void FeatureSource::addFromLog(Rows& rows, ProfileView profile, const Attention& attention) const
{
    constexpr float negligible = 0.003F;
    Eigen::VectorXf sums(m_items.count());
    const auto pool = [&]<typename Matrix>(Group group, const Matrix& matrix, const Eigen::VectorXf& weights,
                                           float small) {
        sums.setZero();
        for (Eigen::Index i = 0; i < weights.size(); ++i) {
            if (const int item = m_items.of(profile[i].restaurant);
                item != Items::absent && weights[i] > negligible) {
                sums += weights[i] * matrix.col(std::is_same_v<Matrix, Eigen::MatrixXf>
                                                    ? item
                                                    : Associations::columnOf(item, profile[i]));
            }
        }
        rows.addByItem(group, sums, small);
    };
    using enum Group;
    pool(Collaborative, m_log.cosine, attention.all, 0.005F);
    pool(Collaborative, m_log.cosine, attention.liked, 0.005F);
    pool(Collaborative, m_log.ease, attention.all, 0.001F);
    pool(Collaborative, m_log.together, attention.all, 0.0002F);
    pool(Collaborative, m_log.logTogether, attention.all, 0.3F);
    pool(Collaborative, m_log.twoSteps, attention.all, 0.0002F);
    for (int use = 0; use < Associations::UseCount; ++use) {
        rows.addByItem(Collaborative, m_log.uses.row(use), use == Associations::Rated ? 0.1F : 0.02F);
    }
    pool(Sequence, m_log.next, attention.before, 0.0003F);
    pool(Sequence, m_log.next, attention.all, 0.0003F);
    pool(Sequence, m_log.likedLater, attention.leadingUp, 0.0003F);
    pool(Sequence, m_log.together, attention.before, 0.0002F);
    pool(Sequence, m_log.logTogether, attention.leadingUp, 0.3F);
    pool(Sequence, m_log.twoSteps, attention.leadingUp, 0.0002F);
    pool(Sequence, m_log.ease, attention.leadingUp, 0.001F);
    pool(Sequence, m_log.previous, attention.after, 0.0003F);
    pool(Sequence, m_log.cosine, attention.around, 0.005F);
    pool(Critique, m_log.nextByAction, attention.before, 0.001F);
    pool(Critique, m_log.nextByAction, attention.all, 0.001F);
    pool(Critique, m_log.likedLaterByAction, attention.leadingUp, 0.001F);
}

/// The guide's terms that a candidate shares with the steps, and how near its price and niceness are.
void FeatureSource::addContent(Rows& rows, ProfileView profile, const Eigen::VectorXf& weights) const
{
    std::vector<float> worth(m_terms.count());
    std::array<float, priceLevels + 1> atPrice{};
    const auto priceOf = [&](RestaurantIndex place) {
        return m_guide->catalog().restaurants()[place].price.value_or(0);
    };
    for (Eigen::Index i = 0; i < weights.size(); ++i) {
        for (const Term term : m_terms.of(profile[i].restaurant)) {
            worth[term] += weights[i];
        }
        atPrice[priceOf(profile[i].restaurant)] += weights[i];
    }
    rows.add(Group::Content, [&](RestaurantIndex place) {
        float shared = 0;
        for (const Term term : m_terms.of(place)) {
            shared += worth[term];
        }
        return shared / std::sqrt(1 + static_cast<float>(m_terms.of(place).size())) / 2;
    });
    rows.add(Group::Content, [&](RestaurantIndex place) { return atPrice[priceOf(place)]; });
}

/// The steps' cuisines that a candidate has, and those that it is one link from.
void FeatureSource::addKnowledge(Rows& rows, ProfileView profile, const Eigen::VectorXf& weights) const
{
    std::vector<std::array<float, 2>> worth(m_guide->network().size());
    for (Eigen::Index i = 0; i < weights.size(); ++i) {
        for (const CuisineIndex cuisine : m_guide->describe(profile[i].restaurant).cuisines) {
            worth[cuisine][0] += weights[i];
            for (const CuisineIndex linked : m_guide->network().linksOf(cuisine)) {
                worth[linked][1] += weights[i];
            }
        }
    }
    for (const std::size_t links : {0, 1}) {
        rows.add(Group::Knowledge, [&](RestaurantIndex place) {
            float sum = 0;
            for (const CuisineIndex cuisine : m_guide->describe(place).cuisines) {
                sum += worth[cuisine][links];
            }
            return std::sqrt(sum);
        });
    }
}

/// How likely it is that a candidate answers the critique before the gap, in its cuisine or at all.
void FeatureSource::addCritiques(Rows& rows, ProfileView profile, const Eigen::VectorXf& weights) const
{
    constexpr float negligible = 0.02F;
    std::vector<Eigen::Index> critiques;
    for (Eigen::Index i = 0; i < weights.size(); ++i) {
        if (weights[i] > negligible && scaleOf(actionOf(profile[i]))) {
            critiques.push_back(i);
        }
    }
    for (const bool inCuisine : {false, true}) {
        rows.add(Group::Critique, [&](RestaurantIndex place) {
            float sum = 0;
            for (const Eigen::Index i : critiques) {
                const Scale scale = *scaleOf(actionOf(profile[i]));
                const bool answers = m_guide->describe(place).value(scale, Rules::Original) >
                                     m_guide->describe(profile[i].restaurant).value(scale, Rules::Original);
                sum += weights[i] *
                       (!inCuisine ? (answers ? 1.0F : -1.0F)
                                   : flag(answers && cuisineCloseness(place, profile[i].restaurant) == 1));
            }
            return sum;
        });
    }
}

} // namespace entree
