#pragma once

#include "engine/recommend/recommender.h"

/// What a person may be after, going by their critiques. We take it that they have a kind of place in mind,
/// that they voice one of the complaints that are true of a suggestion, and that they sometimes slip.
namespace entree {

/// For each candidate, the logarithm of the chance that someone who wants it would have made those critiques.
/// So one that differs in little besides what was asked is likelier than one that differs in everything.
std::vector<double> logLikelihoods(const Guide& guide, CityIndex city, const Remarks& remarks,
                                   Candidates candidates);

/// A place that the person may want, and how likely that is, up to a common factor.
struct Guess {
    RestaurantIndex restaurant;
    double weight;
};

/// How much the next critique of that suggestion would tell about which guess is right: their mutual
/// information in nats, less a penalty where it leaves the person with nothing to say.
double tellingness(const Guide& guide, CityIndex city, RestaurantIndex suggestion,
                   std::span<const Guess> guesses);

} // namespace entree
