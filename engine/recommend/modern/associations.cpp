#include "engine/recommend/modern/associations.h"

namespace entree {
namespace {

/// Steps further apart than this say little of each other, and would make a long profile costly.
constexpr std::size_t reach = 30;
constexpr float shrinkage = 5;

using Triplets = std::vector<Eigen::Triplet<float>>;

void toShares(Eigen::MatrixXf& counts)
{
    for (auto column : counts.colwise()) {
        column /= column.sum() + shrinkage;
    }
}

Eigen::SparseMatrix<float> sharesOf(const Triplets& counts, int items)
{
    Eigen::SparseMatrix<float> shares(items, items * static_cast<Eigen::Index>(actionCount));
    shares.setFromTriplets(counts.begin(), counts.end());
    for (Eigen::Index column = 0; column < shares.cols(); ++column) {
        shares.col(column) /= shares.col(column).sum() + 1;
    }
    return shares;
}

} // namespace

Associations::Associations(const Items& items, const Profiles& profiles)
    : cosine(cooccurrence(items, profiles)),
      ease(easeWeights(cosine, 100)),
      together(Eigen::MatrixXf::Zero(items.count(), items.count())),
      next(together),
      likedLater(together),
      uses(Eigen::MatrixXf::Zero(UseCount, items.count()))
{
    Triplets followers;
    Triplets likes;
    for (ProfileIndex at = 0; at < profiles.size(); ++at) {
        const ProfileView profile = profiles[at];
        for (std::size_t start = 0, j = 0; j < profile.size(); ++j) {
            start = j > 0 && continues(profile[j - 1], profile[j]) ? start : j;
            const int later = items.of(profile[j].restaurant);
            if (later == Items::absent) {
                continue;
            }
            const bool isEntry = profile[j].action == Action::Entry;
            const bool isLike = profile[j].value > 0 && !isEntry;
            uses.col(later) +=
                Eigen::Array<bool, UseCount, 1>(true, isEntry, isLike, isLike && j == start, j == start)
                    .cast<float>()
                    .matrix();
            for (std::size_t i = j - std::min(j - start, reach); i < j; ++i) {
                const int earlier = items.of(profile[i].restaurant);
                if (earlier == Items::absent) {
                    continue;
                }
                const float nearness = 1 / std::sqrt(static_cast<float>(j - i));
                together(later, earlier) += nearness;
                together(earlier, later) += nearness;
                if (i + 1 == j) {
                    ++next(later, earlier);
                    followers.emplace_back(later, columnOf(earlier, profile[i]), 1);
                }
                if (isLike) {
                    likedLater(later, earlier) += nearness;
                    likes.emplace_back(later, columnOf(earlier, profile[i]), nearness);
                }
            }
        }
    }
    cosine = cosineWeights(std::move(cosine), 10);
    previous = next.transpose();
    for (Eigen::MatrixXf* counts : {&together, &next, &previous, &likedLater}) {
        toShares(*counts);
    }
    logTogether = (together.array() * 1000).log1p();
    twoSteps = together * together;
    // No lesson has a place that is both in the profile and a candidate.
    for (Eigen::MatrixXf* weights : {&cosine, &ease, &twoSteps}) {
        weights->diagonal().setZero();
    }
    nextByAction = sharesOf(followers, items.count());
    likedLaterByAction = sharesOf(likes, items.count());
    uses *= 1000 / std::max(1.0F, uses.row(Rated).sum());
}

} // namespace entree
