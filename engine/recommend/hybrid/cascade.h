#pragma once

#include "engine/recommend/recommender.h"

namespace entree {

/// The secondary only breaks the primary's ties (Burke 2002, §3.5). Scores are bucket ranks.
/// Within a tie, what the secondary cannot score comes last.
class Cascade final : public Recommender {
public:
    Cascade(Part primary, Part secondary);

    Scores score(const Context& context, Candidates candidates, Trace* trace) const override;

private:
    Part m_primary;
    Part m_secondary;
};

} // namespace entree
