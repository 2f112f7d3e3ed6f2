#include "engine/recommend/hybrid/cascade.h"

#include "engine/base/text.h"
#include "engine/recommend/buckets.h"

#include <algorithm>

namespace entree {
Cascade::Cascade(Part primary, Part secondary)
    : m_primary(std::move(primary)), m_secondary(std::move(secondary))
{
}

Scores Cascade::score(const Context& context, Candidates candidates, Trace* trace) const
{
    PartsTrace parts(candidates, trace);
    const Scores first = scorePart(*m_primary.recommender, context, candidates, parts.forParts());
    const Scores second = scorePart(*m_secondary.recommender, context, candidates, parts.forParts());

    std::vector<std::array<double, 2>> keys(candidates.size());
    for (std::size_t i = 0; i < keys.size(); ++i) {
        keys[i] = {first.sortKey(i), second.sortKey(i)};
    }
    Scores scores = bucketRanks(keys, first);
    scores.setSources(first.sources());
    if (const std::optional<std::size_t> subject = parts.subject()) {
        parts.finish(u"cascade"_s, funnelOf(keys, {m_primary.name, m_secondary.name}, *subject));
    }
    return scores;
}

} // namespace entree
