#pragma once

#include "engine/recommend/recommender.h"

namespace entree {

/// The secondary only breaks the primary's ties (Burke 2002, §3.5). Scores are bucket ranks.
/// Within a tie, what the secondary cannot score comes last.
class Cascade final : public Recommender {
public:
    Cascade(RecommenderPtr primary, RecommenderPtr secondary);

    Scores score(const Context& context, Candidates candidates, Trace* trace) const override;

private:
    RecommenderPtr m_primary;
    RecommenderPtr m_secondary;
};

} // namespace entree
