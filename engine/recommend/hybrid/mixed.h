#pragma once

#include "engine/recommend/recommender.h"

namespace entree {

/// Two lists shown as one (Burke 2002, §3.3). The part that has placed fewer restaurants places its next
/// bucket, the primary first. Scores are bucket ranks, and each knows its source.
class Mixed final : public Recommender {
public:
    Mixed(Part primary, Part secondary) : m_sources{std::move(primary), std::move(secondary)} {}

    Scores score(const Context& context, Candidates candidates, Trace* trace) const override;

private:
    std::array<Part, 2> m_sources;
};

} // namespace entree
