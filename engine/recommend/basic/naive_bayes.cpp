#include "engine/base/text.h"
#include "engine/recommend/basic/classifier.h"

namespace entree {
namespace {

/// The training data's share counts as this many of the person's own ratings.
constexpr float priorWeight = 2;
/// Likewise the catalog's share, among the training data's.
constexpr double catalogWeight = 10;

/// Disliked, then liked.
template <typename Value>
using ByClass = std::array<Value, 2>;

/// A term's weight is log P(term | liked) / P(term | disliked), over the terms that a restaurant has, where
/// P(term | class) = (the person's ratings of that class with the term + m × prior) / (all of that class +
/// m).
class NaiveBayes final : public Classifier {
public:
    NaiveBayes(std::shared_ptr<const Features> features, const Ratings& ratings)
        : m_features(std::move(features)), m_priors(m_features->count())
    {
        std::vector<ByClass<double>> counts(m_features->count());
        std::vector<double> holders(m_features->count());
        ByClass<double> totals{};
        for (RestaurantIndex restaurant = 0; restaurant < m_features->restaurantCount(); ++restaurant) {
            ByClass<double> own{};
            ratings.forEachGroup(restaurant, [&](const Rating& rating, auto raters) {
                own[rating.value > 0 ? 1 : 0] += rating.value == 0 ? 0 : static_cast<double>(raters.size());
            });
            for (const Term term : m_features->of(restaurant)) {
                counts[term] = {counts[term][0] + own[0], counts[term][1] + own[1]};
                ++holders[term];
            }
            totals = {totals[0] + own[0], totals[1] + own[1]};
        }
        for (Term term = 0; term < counts.size(); ++term) {
            const double share =
                (holders[term] + 1) / (static_cast<double>(m_features->restaurantCount()) + 2);
            for (const int liked : {0, 1}) {
                m_priors[term][liked] = static_cast<float>((counts[term][liked] + catalogWeight * share) /
                                                           (totals[liked] + catalogWeight));
            }
            m_priorWeights.push_back(std::log(m_priors[term][1] / m_priors[term][0]));
        }
        m_priorOdds = std::log((totals[1] + 1) / (totals[0] + 1));
    }

    Scores score(const Context& context, Candidates candidates, Trace* trace) const override
    {
        Scores scores(candidates.size());
        std::vector<std::uint8_t> likedVector(m_features->count(), 0);
        for (const Rating& rating : context.profile) {
            for (const Term term :
                 rating.value > 0 ? m_features->of(rating.restaurant) : std::span<const Term>()) {
                likedVector[term] = 1;
            }
        }
        if (std::ranges::count(likedVector, 1) == 0) {
            return scores;
        }
        std::vector<float> weights = m_priorWeights;
        const float shift = sizeShift(context.profile);
        for (float& weight : weights) {
            weight += shift;
        }
        for (const Lesson& lesson : lessons(context.profile)) {
            weights[lesson.term] = lesson.weight;
        }
        for (std::size_t i = 0; i < candidates.size(); ++i) {
            double odds = m_priorOdds;
            int shared = 0;
            for (const Term term : m_features->of(candidates[i])) {
                odds += weights[term];
                shared += likedVector[term];
            }
            if (shared > 0) {
                scores.set(i, 1 / (1 + std::exp(-odds)));
            }
        }
        setConfidence(scores);
        if (const std::optional<std::size_t> subject = subjectAmong(candidates, trace);
            subject && scores[*subject]) {
            Sum sum{{{tr("how often anything is liked"), m_priorOdds}}, true};
            for (const Term term : m_features->of(trace->subject)) {
                sum.terms.push_back({m_features->nameOf(term), weights[term]});
            }
            trace->nodes.push_back({u"cn"_s, std::move(sum)});
        }
        return scores;
    }

private:
    /// The denominators' part in every weight.
    float sizeShift(ProfileView profile) const
    {
        ByClass<float> sizes{priorWeight, priorWeight};
        for (const Rating& rating : profile) {
            sizes[rating.value > 0 ? 1 : 0] +=
                rating.value == 0 || m_features->of(rating.restaurant).empty() ? 0 : 1;
        }
        return std::log(sizes[0] / sizes[1]);
    }

    std::vector<Lesson> lessons(ProfileView profile) const override
    {
        std::vector<ByClass<float>> counts(m_features->count());
        std::vector<Lesson> learnt;
        for (const Rating& rating : profile) {
            for (const Term term :
                 rating.value == 0 ? std::span<const Term>() : m_features->of(rating.restaurant)) {
                if (counts[term] == ByClass<float>{}) {
                    learnt.push_back({term, 0});
                }
                ++counts[term][rating.value > 0 ? 1 : 0];
            }
        }
        const float shift = sizeShift(profile);
        for (auto& [term, weight] : learnt) {
            weight = shift + std::log((counts[term][1] + priorWeight * m_priors[term][1]) /
                                      (counts[term][0] + priorWeight * m_priors[term][0]));
        }
        return learnt;
    }

    std::shared_ptr<const Features> m_features;
    std::vector<ByClass<float>> m_priors;
    std::vector<float> m_priorWeights;
    double m_priorOdds = 0;
};

} // namespace

std::shared_ptr<const Classifier> naiveBayes(std::shared_ptr<const Features> features, const Ratings& ratings)
{
    return std::make_shared<NaiveBayes>(std::move(features), ratings);
}

} // namespace entree
