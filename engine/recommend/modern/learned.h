#pragma once

#include "engine/base/job.h"
#include "engine/recommend/modern/groups.h"
#include "engine/recommend/recommender.h"

namespace entree {

/// One ranker over all kinds of evidence, trained to find a like that was hidden in a profile of the log.
/// With too little of a log it scores nothing.
RecommenderPtr learned(const Snapshot& snapshot, std::optional<Group> without, const Job& job);

} // namespace entree
