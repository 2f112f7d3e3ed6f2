#pragma once

#include "engine/recommend/recommender.h"

namespace entree {

/// The primary answers if its confidence is above the threshold, and otherwise the secondary (Burke 2007,
/// §4.2).
class Switching final : public Recommender {
public:
    Switching(Part primary, Part secondary, double threshold);

    static bool trusts(const Scores& primary, double threshold) { return primary.confidence() > threshold; }

    Scores score(const Context& context, Candidates candidates, Trace* trace) const override;

private:
    Part m_primary;
    Part m_secondary;
    double m_threshold;
};

} // namespace entree
