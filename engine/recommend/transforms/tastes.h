#pragma once

#include "engine/base/job.h"
#include "engine/recommend/basic/classifier.h"
#include "engine/recommend/basic/collaborative.h"

/// Ways to turn what one technique knows into descriptions of people, for another to find peers by.
namespace entree {

/// The ratings themselves.
Translation ratingsAsTheyAre(const Ratings& ratings);

/// The ten most significant terms of the person's classifier, as likes and dislikes (Burke 2007, §4.6).
Translation contentTaste(std::shared_ptr<const Classifier> classifier, std::size_t termCount);

/// The ten cuisines that the profile speaks most for or against, with each rating spread through the network.
Translation cuisineTaste(std::shared_ptr<const Guide> guide);

/// One term: the cluster of known people whose taste is nearest to this person's (Burke 2002, §3.8).
Translation niche(const Snapshot& snapshot, const Translation& taste, const Job& job);

/// The ratings, after one pseudo-user for each term who likes every restaurant that has it (Burke 2007,
/// §4.3).
std::shared_ptr<const Ratings> withPseudoUsers(const Ratings& ratings, const Features& features);

} // namespace entree
