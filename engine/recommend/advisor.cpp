#include "engine/recommend/advisor.h"

#include "engine/recommend/basic/knowledge_based.h"
#include "engine/recommend/fondness.h"

#include <algorithm>

namespace entree {
Advisor::Advisor(Snapshot snapshot, const QString& expression, const Job& job)
    : m_snapshot(std::move(snapshot)),
      m_resolved(resolve(expression, m_snapshot, job)),
      m_similarity(std::make_shared<KnowledgeBased>(m_snapshot.guide, Rules::Modern))
{
}

bool Advisor::readsRatings() const
{
    return wordOf(checkedExpression(expression())).technique != Technique::Knowledge;
}

bool Advisor::isOutdatedBy(const Snapshot& snapshot) const
{
    return snapshot.guide != m_snapshot.guide || (snapshot.ratings != m_snapshot.ratings && readsRatings());
}

std::vector<Suggestion> Advisor::advise(const Context& context) const
{
    const std::vector<RestaurantIndex> candidates = candidatesFor(guide(), *context.request);
    const Scores scores = m_resolved.recommender->score(context, candidates, nullptr);
    const Scores similarity = m_similarity->score(context, candidates, nullptr);

    const std::vector<double> fondness = fondnessFor(guide(), context, candidates);
    struct Entry {
        std::tuple<double, double, double, int> key;
        std::size_t candidate;
    };
    std::vector<Entry> entries;
    entries.reserve(candidates.size());
    for (std::size_t i = 0; i < candidates.size(); ++i) {
        const int niceness = guide().describe(candidates[i]).value(Scale::Nicer).value_or(-1);
        entries.push_back({{scores.sortKey(i), similarity.sortKey(i), fondness[i], niceness}, i});
    }
    std::ranges::stable_sort(entries, std::greater(), &Entry::key);

    std::vector<Suggestion> suggestions(entries.size());
    std::ranges::transform(entries, suggestions.begin(), [&](const Entry& entry) {
        return Suggestion{candidates[entry.candidate], scores[entry.candidate].has_value(),
                          scores.sources().value(static_cast<qsizetype>(entry.candidate))};
    });
    return suggestions;
}

Trace Advisor::explain(const Context& context, RestaurantIndex subject) const
{
    Trace trace{.subject = subject};
    m_resolved.recommender->score(context, candidatesFor(guide(), *context.request), &trace);
    return trace;
}

} // namespace entree
