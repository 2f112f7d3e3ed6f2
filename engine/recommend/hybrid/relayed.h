#pragma once

#include "engine/recommend/basic/classifier.h"
#include "engine/recommend/basic/collaborative.h"
#include "engine/recommend/basic/knowledge_based.h"

/// Hybrids in which one part speaks first, each time, and the other takes what it said as input.
namespace entree {

/// A recommender that is asked for likes and dislikes.
struct Judge {
    RecommenderPtr recommender;
    /// The score between liked and disliked. Without one, the ten best are liked and all others disliked,
    /// as Burke (2007, §4.4) treats what the knowledge-based recommender retrieves.
    std::optional<double> neutral;

    Profile verdicts(const Context& context, Candidates candidates) const;
};

/// Content-boosted collaborative filtering (Burke 2007, §4.4): the judge rates what the peers suggest, and
/// new peers are found for the profile with those ratings added.
RecommenderPtr boosted(Judge judge, std::shared_ptr<const Collaborative> collaborative);

/// Peers are found for the judge's verdicts alone, in place of the person's ratings.
RecommenderPtr impersonated(Judge judge, std::shared_ptr<const Collaborative> collaborative);

/// Prefers what the judge likes, then what it has no view on.
AddedMetric verdictMetric(Judge judge);

/// Prefers the restaurants in the source's cluster (Burke 2007, §4.4).
AddedMetric clusterMetric(std::shared_ptr<const Features> clusters);

/// The first part's top recommendation is the second's query (Burke 2007, §4.6).
RecommenderPtr queryByExample(std::shared_ptr<const Guide> guide, RecommenderPtr first,
                              RecommenderPtr second);

/// The features that the classifier learnt to like are the second's query (Burke 2007, §4.6).
RecommenderPtr queryByContent(std::shared_ptr<const Guide> guide,
                              std::shared_ptr<const Classifier> classifier, RecommenderPtr second);

/// Tells the part these traits, over any that the context has.
RecommenderPtr withTraits(Traits stated, RecommenderPtr part);

} // namespace entree
