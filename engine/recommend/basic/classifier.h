#pragma once

#include "engine/recommend/basic/features.h"
#include "engine/recommend/recommender.h"

namespace entree {

/// A term that a profile's restaurants have, and how far it speaks for liking (above 0) or disliking.
struct Lesson {
    Term term;
    float weight;
};

/// At most `count` of them, the most significant first.
std::vector<Lesson> strongest(std::vector<Lesson> all, std::size_t count);

/// A content-based recommender: it learns a classifier from one profile. A score is from 0 to 1, with liked
/// above a half; the confidence is how far the best is from a half, doubled (Burke 2007, §4.2).
class Classifier : public Recommender {
public:
    static constexpr double neutral = 0.5;

    /// The model that the meta-level hybrids take.
    virtual std::vector<Lesson> lessons(ProfileView profile) const = 0;

protected:
    static void setConfidence(Scores& scores);
};

/// Naive Bayes, with priors from the ratings. It scores only what shares a term with a liked restaurant
/// (Burke 2007, §3.5).
std::shared_ptr<const Classifier> naiveBayes(std::shared_ptr<const Features> features,
                                             const Ratings& ratings);

/// Winnow, which copes with many thousands of terms (Burke 2007, §4.3).
std::shared_ptr<const Classifier> winnow(std::shared_ptr<const Features> features);

} // namespace entree
