#include "engine/base/text.h"
#include "engine/recommend/basic/classifier.h"

namespace entree {
namespace {

constexpr int mostPasses = 5;

/// Every weight starts at 1. A restaurant is liked if the mean weight of its terms is above 1: the mean,
/// because one restaurant has ten terms and another ten thousand. A mistake doubles or halves that
/// restaurant's weights.
class Winnow final : public Classifier {
public:
    explicit Winnow(std::shared_ptr<const Features> features) : m_features(std::move(features)) {}

    Scores score(const Context& context, Candidates candidates, Trace* trace) const override
    {
        Scores scores(candidates.size());
        const std::vector<float> weights = learn(context.profile);
        if (weights.empty()) {
            return scores;
        }
        for (std::size_t i = 0; i < candidates.size(); ++i) {
            if (const std::span<const Term> terms = m_features->of(candidates[i]); !terms.empty()) {
                const double mean = meanOf(terms, weights);
                scores.set(i, mean / (1 + mean));
            }
        }
        setConfidence(scores);
        if (const std::optional<std::size_t> subject = subjectAmong(candidates, trace);
            subject && scores[*subject]) {
            trace->nodes.push_back({u"cn"_s, termsFor(trace->subject, scores.sortKey(*subject), weights)});
        }
        return scores;
    }

private:
    /// Four sums at once, so that each addition need not wait for the last.
    static double meanOf(std::span<const Term> terms, const std::vector<float>& weights)
    {
        std::array<double, 4> sums{};
        std::size_t at = 0;
        for (; at + 4 <= terms.size(); at += 4) {
            sums = {sums[0] + weights[terms[at]], sums[1] + weights[terms[at + 1]],
                    sums[2] + weights[terms[at + 2]], sums[3] + weights[terms[at + 3]]};
        }
        for (; at < terms.size(); ++at) {
            sums[0] += weights[terms[at]];
        }
        return (sums[0] + sums[1] + sums[2] + sums[3]) / static_cast<double>(terms.size());
    }

    /// Empty if the profile teaches nothing.
    std::vector<float> learn(ProfileView profile) const
    {
        std::vector<float> weights(m_features->count(), 1);
        bool hasLearnt = false;
        bool wasWrong = true;
        for (int pass = 0; pass < mostPasses && std::exchange(wasWrong, false); ++pass) {
            for (const Rating& rating : profile) {
                const std::span<const Term> terms = m_features->of(rating.restaurant);
                if (terms.empty() || rating.value == 0 || (meanOf(terms, weights) - 1) * rating.value > 0) {
                    continue;
                }
                const float factor = rating.value > 0 ? 2 : 0.5F;
                for (const Term term : terms) {
                    weights[term] *= factor;
                }
                hasLearnt = wasWrong = true;
            }
        }
        return hasLearnt ? weights : std::vector<float>();
    }

    std::vector<Lesson> lessons(ProfileView profile) const override
    {
        const std::vector<float> weights = learn(profile);
        std::vector<Lesson> learnt;
        for (Term term = 0; term < weights.size(); ++term) {
            if (weights[term] != 1) {
                learnt.push_back({term, std::log(weights[term])});
            }
        }
        return learnt;
    }

    /// With mean m, the score m / (1 + m) is a half plus Σ (weight − 1) × (1 − score) / 2n.
    Sum termsFor(RestaurantIndex subject, double score, const std::vector<float>& weights) const
    {
        const std::span<const Term> terms = m_features->of(subject);
        Sum sum{{{tr("neither liked nor disliked"), neutral}}};
        for (const Term term : terms) {
            if (weights[term] != 1) {
                sum.terms.push_back({m_features->nameOf(term), (weights[term] - 1) * (1 - score) / 2 /
                                                                   static_cast<double>(terms.size())});
            }
        }
        return sum;
    }

    std::shared_ptr<const Features> m_features;
};

} // namespace

std::shared_ptr<const Classifier> winnow(std::shared_ptr<const Features> features)
{
    return std::make_shared<Winnow>(std::move(features));
}

} // namespace entree
