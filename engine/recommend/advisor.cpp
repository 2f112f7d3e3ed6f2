#include "engine/recommend/advisor.h"

#include "engine/base/text.h"
#include "engine/recommend/basic/knowledge_based.h"
#include "engine/recommend/buckets.h"
#include "engine/recommend/fondness.h"
#include "engine/recommend/shortlist.h"

#include <algorithm>

namespace entree {
Advisor::Advisor(Snapshot snapshot, const QString& expression, const Job& job)
    : m_snapshot(std::move(snapshot)),
      m_resolved(resolve(expression, m_snapshot, job)),
      m_similarity(std::make_shared<KnowledgeBased>(m_snapshot.guide, Rules::Modern))
{
    if (QStringList{u"guided"_s, u"kb"_s, u"entree"_s, u"entreec"_s}.contains(m_resolved.expression)) {
        m_shortlister = std::make_shared<Shortlister>(m_snapshot.guide, rules(), remembers());
    }
}

std::vector<RestaurantIndex> Advisor::candidatesOf(const Context& context) const
{
    return m_shortlister && guide().sieveOf(context.request->city) != nullptr
               ? m_shortlister->shortlist(context)
               : candidatesFor(guide(), *context.request);
}

bool Advisor::readsRatings() const
{
    return wordOf(checkedExpression(expression())).technique != Technique::Knowledge;
}

bool Advisor::isOutdatedBy(const Snapshot& snapshot) const
{
    return snapshot.guide != m_snapshot.guide || (snapshot.ratings != m_snapshot.ratings && readsRatings());
}

std::vector<Advisor::Key> Advisor::keysOf(const Context& context, Candidates candidates,
                                          const Scores& scores) const
{
    const Scores similarity = m_similarity->score(context, candidates, nullptr);
    const std::vector<double> fondness = fondnessFor(guide(), context, candidates);
    std::vector<Key> keys(candidates.size());
    for (std::size_t i = 0; i < keys.size(); ++i) {
        const double niceness = guide().describe(candidates[i]).value(Scale::Nicer).value_or(-1);
        keys[i] = {scores.sortKey(i), similarity.sortKey(i), fondness[i], niceness, -static_cast<double>(i)};
    }
    return keys;
}

std::vector<Suggestion> Advisor::advise(const Context& context) const
{
    const std::vector<RestaurantIndex> candidates = candidatesOf(context);
    const Scores scores = m_resolved.recommender->score(context, candidates, nullptr);
    std::vector<Key> keys = keysOf(context, candidates, scores);
    std::ranges::sort(keys, std::greater());
    std::vector<Suggestion> suggestions(keys.size());
    std::ranges::transform(keys, suggestions.begin(), [&](const Key& key) {
        const auto at = static_cast<std::size_t>(-key.back());
        return Suggestion{candidates[at], scores[at].has_value(),
                          scores.sources().value(static_cast<qsizetype>(at))};
    });
    return suggestions;
}

Advisor::Reasons Advisor::explain(const Context& context, RestaurantIndex subject) const
{
    const std::vector<RestaurantIndex> candidates = candidatesOf(context);
    Trace trace{.subject = subject};
    const Scores scores = m_resolved.recommender->score(context, candidates, &trace);
    const std::size_t at = subjectAmong(candidates, &trace).value();
    return {std::move(trace), scores[at].has_value(),
            funnelOf(keysOf(context, candidates, scores),
                     {u"score"_s, u"kb"_s, u"memory"_s, u"niceness"_s, u"number"_s}, at)};
}

} // namespace entree
