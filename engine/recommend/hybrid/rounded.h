#pragma once

#include "engine/recommend/recommender.h"

namespace entree {

/// Reduced precision, which gives a cascade's secondary some ties to break (Burke 2007, §4.5).
class Rounded final : public Recommender {
public:
    Rounded(Part part, int digits) : m_part(std::move(part)), m_factor(std::pow(10.0, digits)) {}

    Scores score(const Context& context, Candidates candidates, Trace* trace) const override
    {
        PartsTrace parts(candidates, trace);
        const Scores exact = scorePart(*m_part.recommender, context, candidates, parts.forParts());
        Scores scores = exact;
        for (std::size_t i = 0; i < scores.size(); ++i) {
            scores.set(i, std::round(exact.sortKey(i) * m_factor) / m_factor);
        }
        if (const std::optional<std::size_t> subject = parts.subject(); subject && exact[*subject]) {
            const double before = exact.sortKey(*subject);
            parts.finish(QStringLiteral("round"),
                         Sum{{{m_part.name, before},
                              {QStringLiteral("rounding"), scores.sortKey(*subject) - before}}});
        }
        return scores;
    }

private:
    Part m_part;
    double m_factor;
};

} // namespace entree
