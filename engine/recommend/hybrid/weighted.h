#pragma once

#include "engine/recommend/recommender.h"

namespace entree {

/// From 0 for the worst candidate to 1 for the best. If all are equal, each gets a half.
Scores rescaled(Scores scores);

/// weight × a + (1 − weight) × b, of rescaled scores. A part with a weight of 0 has no say at all.
/// Where only one part has a score, the other's is `missing`.
Scores blended(const Scores& a, const Scores& b, double weight, double missing);

/// A linear combination of two parts (Burke 2007, §2.1).
class Weighted final : public Recommender {
public:
    Weighted(Part primary, Part secondary, double weight, double missing);

    Scores score(const Context& context, Candidates candidates, Trace* trace) const override;

private:
    Part m_primary;
    Part m_secondary;
    double m_weight;
    double m_missing;
};

} // namespace entree
