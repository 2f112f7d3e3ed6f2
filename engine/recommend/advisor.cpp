#include "engine/recommend/advisor.h"

#include "engine/recommend/basic/knowledge_based.h"

#include <algorithm>

namespace entree {
namespace {

/// Errs towards yes: every hybrid is taken to read them, since most tune or cluster.
bool readsRatings(const Expression& expression)
{
    return wordOf(expression).technique != Technique::Knowledge;
}

} // namespace

Advisor::Advisor(Snapshot snapshot, const QString& expression, const Job& job)
    : m_snapshot(std::move(snapshot)),
      m_resolved(resolve(expression, m_snapshot, job)),
      m_similarity(std::make_shared<KnowledgeBased>(m_snapshot.guide, Rules::Modern))
{
}

bool Advisor::isOutdatedBy(const Snapshot& snapshot) const
{
    return snapshot.guide != m_snapshot.guide ||
           (snapshot.ratings != m_snapshot.ratings && readsRatings(checkedExpression(expression())));
}

std::vector<Suggestion> Advisor::advise(const Profile& profile, const Request& request) const
{
    const Context context{profile, request};
    const std::vector<RestaurantIndex> candidates = candidatesFor(guide(), request);
    const Scores scores = m_resolved.recommender->score(context, candidates, nullptr);
    const Scores similarity = m_similarity->score(context, candidates, nullptr);

    struct Entry {
        std::tuple<double, double, int> key;
        std::size_t candidate;
    };
    std::vector<Entry> entries;
    entries.reserve(candidates.size());
    for (std::size_t i = 0; i < candidates.size(); ++i) {
        const int niceness = guide().describe(candidates[i]).value(Scale::Nicer).value_or(-1);
        entries.push_back({{scores.sortKey(i), similarity.sortKey(i), niceness}, i});
    }
    std::ranges::stable_sort(entries, std::greater(), &Entry::key);

    std::vector<Suggestion> suggestions(entries.size());
    std::ranges::transform(entries, suggestions.begin(), [&](const Entry& entry) {
        return Suggestion{candidates[entry.candidate], scores[entry.candidate].has_value(),
                          scores.sources().value(static_cast<qsizetype>(entry.candidate))};
    });
    return suggestions;
}

Trace Advisor::explain(const Profile& profile, const Request& request, RestaurantIndex subject) const
{
    Trace trace{.subject = subject};
    m_resolved.recommender->score({profile, request}, candidatesFor(guide(), request), &trace);
    return trace;
}

} // namespace entree
