#include "engine/recommend/hybrid/switching.h"

#include "engine/base/text.h"

namespace entree {

Switching::Switching(Part primary, Part secondary, double threshold)
    : m_primary(std::move(primary)), m_secondary(std::move(secondary)), m_threshold(threshold)
{
}

Scores Switching::score(const Context& context, Candidates candidates, Trace* trace) const
{
    PartsTrace trusted(candidates, trace);
    PartsTrace fallen(candidates, trace);
    Scores scores = scorePart(*m_primary.recommender, context, candidates, trusted.forParts());
    const std::pair test(scores.confidence(), m_threshold);
    const bool isTrusted = trusts(scores, m_threshold);
    if (!isTrusted) {
        scores = scorePart(*m_secondary.recommender, context, candidates, fallen.forParts());
    }
    if (trusted.subject()) {
        (isTrusted ? trusted : fallen)
            .finish(u"switch"_s, Choice{isTrusted ? m_primary.name : m_secondary.name, test});
    }
    return scores;
}

} // namespace entree
