#pragma once

#include "engine/recommend/basic/items.h"

#include <Eigen/SparseCore>

namespace entree {

/// Whether `next` continues the visit of `step`. A profile may join several visits.
inline bool continues(const Rating& step, const Rating& next)
{
    return step.action != Action::Exit && next.action != Action::Entry;
}

/// What the log says of restaurants, alone and in pairs. In each matrix, column i holds what goes with item
/// i.
struct Associations {
    Associations(const Items& items, const Profiles& profiles);

    /// The column of a step in the matrices that tell actions apart.
    static int columnOf(int item, const Rating& step)
    {
        return item * static_cast<int>(actionCount) + static_cast<int>(actionOf(step));
    }

    /// In the same profile, as `itemknn` and `ease` weigh it.
    Eigen::MatrixXf cosine;
    Eigen::MatrixXf ease;
    /// The share of the item's visits that hold the other; its logarithm; and two such steps.
    Eigen::MatrixXf together;
    Eigen::MatrixXf logTogether;
    Eigen::MatrixXf twoSteps;
    /// How often the other came next, came just before, or was liked later in the visit.
    Eigen::MatrixXf next;
    Eigen::MatrixXf previous;
    Eigen::MatrixXf likedLater;
    /// The same, after each action on the item.
    Eigen::SparseMatrix<float> nextByAction;
    Eigen::SparseMatrix<float> likedLaterByAction;

    /// For each item, how often it was: rated, the Entry, another like, a like that stood alone, and the
    /// first of a visit. All are per 1,000 ratings.
    enum Use : std::uint8_t { Rated, Entered, Liked, LikedAlone, First, UseCount };
    Eigen::MatrixXf uses;
};

} // namespace entree
