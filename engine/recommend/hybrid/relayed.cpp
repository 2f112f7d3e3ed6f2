#include "engine/recommend/hybrid/relayed.h"

#include "engine/base/text.h"

namespace entree {
namespace {

template <typename Function>
RecommenderPtr recommenderOf(Function function)
{
    class Adapter final : public Recommender {
    public:
        explicit Adapter(Function scoring) : m_scoring(std::move(scoring)) {}
        Scores score(const Context& context, Candidates candidates, Trace* trace) const override
        {
            return m_scoring(context, candidates, trace);
        }

    private:
        Function m_scoring;
    };
    return std::make_shared<Adapter>(std::move(function));
}

/// A memo holds for one list of candidates.
Context withoutMemo(Context context)
{
    context.memo = nullptr;
    return context;
}

Scores answerQuery(const Recommender& recommender, const Context& context, Request query,
                   const QString& wording, Candidates candidates, Trace* trace)
{
    PartsTrace parts(candidates, trace);
    Scores scores =
        recommender.score({context.profile, std::move(query), context.person}, candidates, parts.forParts());
    if (parts.subject()) {
        parts.finish(u"meta"_s, Choice{wording});
    }
    return scores;
}

} // namespace

Profile Judge::verdicts(const Context& context, Candidates candidates) const
{
    constexpr std::size_t retrieved = 10;
    const Scores scores = scorePart(*recommender, context, candidates, nullptr);
    const std::vector<std::size_t> best =
        neutral ? std::vector<std::size_t>() : rankedOrder(scores, retrieved);
    Profile profile;
    for (std::size_t i = 0; i < candidates.size(); ++i) {
        if (neutral ? scores[i].value_or(*neutral) != *neutral : !best.empty()) {
            const bool liked =
                neutral ? scores.sortKey(i) > *neutral : scores.sortKey(i) >= scores.sortKey(best.back());
            profile.push_back({candidates[i], liked ? 1.0F : -1.0F, std::nullopt});
        }
    }
    return profile;
}

RecommenderPtr boosted(Judge judge, std::shared_ptr<const Collaborative> collaborative)
{
    return recommenderOf([judge = std::move(judge), peers = std::move(collaborative)](
                             const Context& context, Candidates candidates, Trace* trace) {
        const Scores plain = scorePart(*peers, context, candidates, nullptr);
        std::vector<RestaurantIndex> suggested;
        for (std::size_t i = 0; i < candidates.size(); ++i) {
            if (plain[i]) {
                suggested.push_back(candidates[i]);
            }
        }
        Profile fuller = judge.verdicts(withoutMemo(context), suggested);
        const auto guesses = std::ssize(fuller);
        const auto likes = std::ranges::count(fuller, 1.0F, &Rating::value);
        fuller.insert(fuller.end(), context.profile.begin(), context.profile.end());
        PartsTrace parts(candidates, trace);
        Scores scores = peers->predict(peers->peersOf(fuller, context.person), context.profile, candidates,
                                       parts.forParts());
        if (parts.subject()) {
            parts.finish(u"augment"_s,
                         Choice{tr("%1 liked and %2 disliked").arg(likes).arg(guesses - likes)});
        }
        return scores;
    });
}

RecommenderPtr impersonated(Judge judge, std::shared_ptr<const Collaborative> collaborative)
{
    return recommenderOf([judge = std::move(judge), peers = std::move(collaborative)](
                             const Context& context, Candidates candidates, Trace* trace) {
        return peers->predict(peers->peersOf(judge.verdicts(context, candidates), context.person),
                              context.profile, candidates, trace);
    });
}

AddedMetric verdictMetric(Judge judge)
{
    return {u"verdict"_s,
            [judge = std::move(judge)](const Context& context, const Request&, Candidates candidates) {
                Measurement measurement{std::vector<int>(candidates.size(), 1), 3};
                // The verdicts come in the candidates' order.
                std::size_t at = 0;
                for (const Rating& verdict : judge.verdicts(context, candidates)) {
                    at = static_cast<std::size_t>(
                        std::ranges::find(candidates.subspan(at), verdict.restaurant) - candidates.begin());
                    measurement.values[at] = verdict.value > 0 ? 2 : 0;
                }
                return measurement;
            }};
}

AddedMetric clusterMetric(std::shared_ptr<const Features> clusters)
{
    return {u"cluster"_s,
            [clusters = std::move(clusters)](const Context&, const Request& request, Candidates candidates) {
                const std::span<const Term> own =
                    request.source ? clusters->of(*request.source) : std::span<const Term>();
                Measurement measurement{std::vector<int>(candidates.size(), 0), 2};
                for (std::size_t i = 0; i < candidates.size() && !own.empty(); ++i) {
                    measurement.values[i] = std::ranges::equal(clusters->of(candidates[i]), own) ? 1 : 0;
                }
                return measurement;
            }};
}

RecommenderPtr queryByExample(std::shared_ptr<const Guide> guide, RecommenderPtr first, RecommenderPtr second)
{
    return recommenderOf([guide = std::move(guide), first = std::move(first), second = std::move(second)](
                             const Context& context, Candidates candidates, Trace* trace) {
        const std::optional<std::size_t> best = scorePart(*first, context, candidates, nullptr).best();
        if (!best) {
            return Scores(candidates.size());
        }
        const RestaurantIndex example = candidates[*best];
        return answerQuery(*second, context, {.source = example, .ideal = guide->describe(example)},
                           trace == nullptr ? QString() : guide->catalog().nameOf(example), candidates,
                           trace);
    });
}

RecommenderPtr queryByContent(std::shared_ptr<const Guide> guide,
                              std::shared_ptr<const Classifier> classifier, RecommenderPtr second)
{
    return recommenderOf(
        [terms = ContentTerms(std::move(guide)), classifier = std::move(classifier),
         second = std::move(second)](const Context& context, Candidates candidates, Trace* trace) {
            constexpr std::size_t queryLength = 10;
            std::vector<Lesson> lessons = classifier->lessons(context.profile);
            std::erase_if(lessons, [](const Lesson& lesson) { return lesson.weight < 0; });
            std::vector<Term> liked;
            QStringList wording;
            for (const Lesson& lesson : strongest(std::move(lessons), queryLength)) {
                liked.push_back(lesson.term);
                wording << (trace == nullptr ? QString() : terms.nameOf(lesson.term));
            }
            return liked.empty() ? Scores(candidates.size())
                                 : answerQuery(*second, context, {.ideal = terms.describe(liked)},
                                               wording.join(u", "), candidates, trace);
        });
}

RecommenderPtr withTraits(Traits stated, RecommenderPtr part)
{
    if (stated.empty()) {
        return part;
    }
    return recommenderOf([stated = std::move(stated), part = std::move(part)](
                             const Context& context, Candidates candidates, Trace* trace) {
        Context told{context.profile, context.request, stated};
        told.person.insert(context.person.begin(), context.person.end());
        return part->score(told, candidates, trace);
    });
}

} // namespace entree
