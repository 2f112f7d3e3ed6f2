#include "engine/recommend/hybrid/cascade.h"

#include "engine/base/text.h"

#include <algorithm>

namespace entree {
namespace {

Funnel funnelOf(const Scores& first, const Scores& second, std::size_t subject)
{
    Funnel::Stage primary{u"primary"_s};
    Funnel::Stage secondary{u"secondary"_s};
    for (std::size_t i = 0; i < first.size(); ++i) {
        primary.ahead += first.sortKey(i) > first.sortKey(subject) ? 1 : 0;
        if (first.sortKey(i) == first.sortKey(subject)) {
            ++primary.remaining;
            secondary.ahead += second.sortKey(i) > second.sortKey(subject) ? 1 : 0;
            secondary.remaining += second.sortKey(i) == second.sortKey(subject) ? 1 : 0;
        }
    }
    return {{primary, secondary}};
}

} // namespace

Cascade::Cascade(RecommenderPtr primary, RecommenderPtr secondary)
    : m_primary(std::move(primary)), m_secondary(std::move(secondary))
{
}

Scores Cascade::score(const Context& context, Candidates candidates, Trace* trace) const
{
    PartsTrace parts(candidates, trace);
    const Scores first = scorePart(*m_primary, context, candidates, parts.forParts());
    const Scores second = scorePart(*m_secondary, context, candidates, parts.forParts());

    struct Entry {
        std::pair<double, double> key;
        std::size_t candidate;
    };
    std::vector<Entry> entries;
    entries.reserve(candidates.size());
    for (std::size_t i = 0; i < candidates.size(); ++i) {
        if (first[i]) {
            entries.push_back({{first.sortKey(i), second.sortKey(i)}, i});
        }
    }
    std::ranges::sort(entries, {}, &Entry::key);

    Scores scores(candidates.size());
    int bucket = 0;
    for (std::size_t i = 0; i < entries.size(); ++i) {
        bucket += i > 0 && entries[i].key != entries[i - 1].key ? 1 : 0;
        scores.set(entries[i].candidate, bucket);
    }
    scores.setConfidence(first.confidence());
    scores.setSources(first.sources());
    if (const std::optional<std::size_t> subject = parts.subject()) {
        parts.finish(u"cascade"_s, funnelOf(first, second, *subject));
    }
    return scores;
}

} // namespace entree
