#pragma once

#include "engine/recommend/basic/collaborative.h"

namespace entree {

/// A person as their traits, each one a like.
Translation traitsOf(const People& people);

/// The names of those terms, such as "budget=low", in order.
QStringList traitNames(const People& people);

/// The profiles that belong to known people.
std::shared_ptr<const Ratings> ratingsOfPeople(const Ratings& ratings);

/// Scores by the mean rating of the people who share the most of this person's traits (Burke 2002, §1.1).
/// For someone who shares nothing with anyone it takes everyone's mean, with a confidence of 0.
class Demographic final : public Recommender {
public:
    /// `added` describes people further, for a hybrid.
    Demographic(const Snapshot& snapshot, std::size_t peerCount, const Translation& added = {});

    Scores score(const Context& context, Candidates candidates, Trace* trace) const override;

private:
    std::shared_ptr<const Ratings> m_ratings;
    Collaborative m_peers;
    RecommenderPtr m_everyone;
};

} // namespace entree
