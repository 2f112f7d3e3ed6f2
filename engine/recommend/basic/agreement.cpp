#include "engine/recommend/basic/agreement.h"

#include "engine/recommend/basic/items.h"

namespace entree {
namespace {

using Square = Eigen::Array<double, actionCount, actionCount>;

/// For each two actions: over the pairs of profiles that took them on one restaurant and like some other,
/// the sum of the cosines of those other likes, and the number of such pairs.
std::pair<Square, Square> pairsIn(const Ratings& ratings)
{
    const Items items(ratings, mostItems);
    Square alike = Square::Zero();
    Square pairs = Square::Zero();
    Eigen::MatrixXd likes(items.count(), actionCount);
    std::vector<int> own;
    for (RestaurantIndex place = 0; place < ratings.restaurantCount(); ++place) {
        if (ratings.raterCount(place) < 2) {
            continue;
        }
        likes.setZero();
        Eigen::VectorXd counts = Eigen::VectorXd::Zero(actionCount);
        ratings.forEachGroup(place, [&](const Rating& rating, std::span<const ProfileIndex> raters) {
            const auto action = static_cast<Eigen::Index>(actionOf(rating));
            for (const ProfileIndex rater : raters) {
                own.clear();
                for (const Rating& other : ratings.profiles()[rater]) {
                    if (other.value > 0 && other.restaurant != place &&
                        items.of(other.restaurant) != Items::absent) {
                        own.push_back(items.of(other.restaurant));
                    }
                }
                counts[action] += own.empty() ? 0 : 1;
                for (const int item : own) {
                    likes(item, action) += 1 / std::sqrt(own.size());
                }
            }
        });
        // No profile is paired with itself.
        const Eigen::MatrixXd selves = counts.asDiagonal();
        alike += (likes.transpose() * likes - selves).array();
        pairs += (counts * counts.transpose() - selves).array();
    }
    return {alike, pairs};
}

} // namespace

Agreement papersAgreement()
{
    // clang-format off
    return {{{
    //    Br    Ch    Ni    Tr    Cr    Li    Qu  Cu En Ex Cl
        {  1,    0,    0,    0,    0,    0,    0,  0, 0, 0, 0},
        {  0,    1,   -1, -0.5, -0.5, -0.5, -0.5,  0, 0, 0, 0},
        {  0,   -1,    1,  0.5,  0.5, -0.5,  0.5,  0, 0, 0, 0},
        {  0, -0.5,  0.5,    1,   -1, -0.5,  0.5,  0, 0, 0, 0},
        {  0, -0.5,  0.5,   -1,    1,  0.5, -0.5,  0, 0, 0, 0},
        {  0, -0.5, -0.5, -0.5,  0.5,    1,   -1,  0, 0, 0, 0},
        {  0, -0.5,  0.5,  0.5, -0.5,   -1,    1,  0, 0, 0, 0},
        {  0,    0,    0,    0,    0,    0,    0,  1, 0, 0, 0},
        {  0,    0,    0,    0,    0,    0,    0,  0, 1, 1, 0},
        {  0,    0,    0,    0,    0,    0,    0,  0, 1, 1, 0},
        {  0,    0,    0,    0,    0,    0,    0,  0, 0, 0, 1},
    }}};
    // clang-format on
}

Agreement learntAgreement(const Ratings& ratings)
{
    // So many pairs weigh as much as what is assumed without any.
    constexpr double doubt = 100;
    const auto [alike, pairs] = pairsIn(ratings);
    Agreement table = papersAgreement();
    if (alike.sum() < 1) {
        return table;
    }
    const double usual = alike.sum() / pairs.sum();
    const Square lift = ((alike / usual + doubt) / (pairs + doubt)).max(0.01).log();
    const Square trust = pairs / (pairs + doubt);
    const Square learnt = lift / std::max(1.0, lift.abs().maxCoeff());
    for (Eigen::Index a = 0; a < learnt.rows(); ++a) {
        for (Eigen::Index b = 0; b < learnt.cols(); ++b) {
            table.cells[a][b] = std::lerp(table.cells[a][b], learnt(a, b), trust(a, b));
        }
    }
    return table;
}

} // namespace entree
