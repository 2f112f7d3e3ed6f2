#pragma once

#include "engine/base/job.h"
#include "engine/recommend/recommender.h"

namespace entree {

/// The kinds of evidence.
enum class Group : std::uint8_t { Collaborative, Sequence, Critique, Content, Knowledge };
inline constexpr NamesOf<Group, 5> groupNames{
    {"collaborative", "sequence", "critique", "content", "knowledge"}};

/// One ranker over all kinds of evidence, trained to find a like that was hidden in a profile of the log.
/// With too little of a log it scores nothing.
RecommenderPtr learned(const Snapshot& snapshot, std::optional<Group> without, const Job& job);

} // namespace entree
