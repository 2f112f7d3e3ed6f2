#pragma once

#include "engine/recommend/recommender.h"

namespace entree {

/// With the neutral score, if there is one, in place of each missing one.
inline Scores filled(Scores scores, std::optional<double> neutral)
{
    for (std::size_t i = 0; neutral && i < scores.size(); ++i) {
        scores.set(i, scores[i].value_or(*neutral));
    }
    return scores;
}

/// A part for which no prediction is a neutral one (Burke 2002, §5.3).
class Filled final : public Recommender {
public:
    Filled(RecommenderPtr part, double neutral) : m_part(std::move(part)), m_neutral(neutral) {}

    Scores score(const Context& context, Candidates candidates, Trace* trace) const override
    {
        return filled(scorePart(*m_part, context, candidates, trace), m_neutral);
    }

private:
    RecommenderPtr m_part;
    double m_neutral;
};

} // namespace entree
