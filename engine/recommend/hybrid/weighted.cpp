#include "engine/recommend/hybrid/weighted.h"

#include "engine/base/text.h"

namespace entree {

Scores rescaled(Scores scores)
{
    double lowest = std::numeric_limits<double>::max();
    double highest = std::numeric_limits<double>::lowest();
    for (std::size_t i = 0; i < scores.size(); ++i) {
        lowest = std::min(lowest, scores[i].value_or(lowest));
        highest = std::max(highest, scores.sortKey(i));
    }
    for (std::size_t i = 0; i < scores.size(); ++i) {
        if (const std::optional<double> score = scores[i]) {
            scores.set(i, highest > lowest ? (*score - lowest) / (highest - lowest) : 0.5);
        }
    }
    return scores;
}

Scores blended(const Scores& a, const Scores& b, double weight, double missing)
{
    Scores scores(a.size());
    for (std::size_t i = 0; i < a.size(); ++i) {
        if ((a[i] && weight > 0) || (b[i] && weight < 1)) {
            scores.set(i, weight * a[i].value_or(missing) + (1 - weight) * b[i].value_or(missing));
        }
    }
    scores.setConfidence(weight * a.confidence() + (1 - weight) * b.confidence());
    return scores;
}

Weighted::Weighted(Part primary, Part secondary, double weight, double missing)
    : m_primary(std::move(primary)), m_secondary(std::move(secondary)), m_weight(weight), m_missing(missing)
{
}

Scores Weighted::score(const Context& context, Candidates candidates, Trace* trace) const
{
    // Rescaling could merge two scores that differ in their last digit.
    if (m_weight == 0 || m_weight == 1) {
        return scorePart(m_weight == 1 ? *m_primary.recommender : *m_secondary.recommender, context,
                         candidates, trace);
    }
    PartsTrace parts(candidates, trace);
    const Scores a = rescaled(scorePart(*m_primary.recommender, context, candidates, parts.forParts()));
    const Scores b = rescaled(scorePart(*m_secondary.recommender, context, candidates, parts.forParts()));
    Scores scores = blended(a, b, m_weight, m_missing);
    if (const std::optional<std::size_t> subject = parts.subject(); subject && scores[*subject]) {
        parts.finish(u"weighted"_s,
                     Sum{{{m_primary.name, m_weight * a[*subject].value_or(m_missing)},
                          {m_secondary.name, (1 - m_weight) * b[*subject].value_or(m_missing)}}});
    }
    return scores;
}

} // namespace entree
