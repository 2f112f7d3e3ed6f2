#pragma once

#include "engine/base/job.h"
#include "engine/recommend/basic/features.h"
#include "engine/recommend/recommender.h"

/// Ways to turn what one technique knows into terms of restaurants, for another to learn from.
namespace entree {

/// Each profile's like or dislike is a term: A−, B−, C+ (Burke 2007, §4.3).
Features raterTerms(const Ratings& ratings);

/// "Liked by people with this trait", where their mean rating is above 0; likewise disliked.
Features traitTerms(const Snapshot& snapshot);

/// The ten restaurants that the recommender finds for someone who likes this one, and itself, are its terms
/// (Burke 2007, §4.4).
Features retrievalTerms(const Snapshot& snapshot, const Recommender& recommender, const Job& job);

/// One term for each restaurant: its cluster, of at most `k` in its city, by the given terms. Where the terms
/// come in pairs of disliked and liked, `areSigned` makes each pair one dimension of −1 and +1.
Features clusterTerms(const Snapshot& snapshot, const Features& terms, bool areSigned, std::size_t k,
                      const Job& job);

/// Each restaurant as its cluster: the cluster's own term, and the content that half of its members share
/// (Burke 2007, §4.6).
Features clusterContent(const Features& content, const Features& clusters);

} // namespace entree
