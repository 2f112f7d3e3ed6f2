#include "engine/recommend/modern/intent.h"

#include <bit>
#include <cmath>
#include <numeric>

namespace entree {
namespace {

constexpr std::size_t mostComplaints = originalScales.size() + 1;

/// The chance of a critique that is not true of what is wanted. One that was overridden may have been a
/// change of mind. A cuisine is picked from a list, and seldom by mistake.
double slipOf(const Remark& remark)
{
    return remark.isOverridden ? 0.1 : std::holds_alternative<Wish>(remark.topic) ? 0.001 : 0.02;
}

} // namespace

std::vector<double> logLikelihoods(const Guide& guide, CityIndex city, const Remarks& remarks,
                                   Candidates candidates)
{
    // A long visit's first critiques have been said again since, or no longer matter.
    constexpr std::size_t mostRemarks = 24;
    std::vector<double> sums(candidates.size());
    for (const Remark& remark : std::span(remarks).last(std::min(mostRemarks, remarks.size()))) {
        if (!remark.source) {
            continue;
        }
        // By the number of complaints that are true, or 0 if this one is not among them.
        std::array<double, mostComplaints + 1> logChance{};
        for (std::size_t count = 0; count <= mostComplaints; ++count) {
            logChance[count] = std::log(slipOf(remark) + (count == 0 ? 0 : 1 / static_cast<double>(count)));
        }
        const Complaints complaints(guide, city, *remark.source);
        for (std::size_t i = 0; i < candidates.size(); ++i) {
            const Description& place = guide.describe(candidates[i]);
            sums[i] +=
                logChance[meets(place, remark.constraint) ? std::max(1, complaints.countFor(place)) : 0];
        }
    }
    return sums;
}

double tellingness(const Guide& guide, CityIndex city, RestaurantIndex suggestion,
                   std::span<const Guess> guesses)
{
    constexpr double speechlessness = 2;
    static const auto logOf = [] {
        std::array<double, mostComplaints + 1> logs{speechlessness};
        for (std::size_t count = 1; count <= mostComplaints; ++count) {
            logs[count] = std::log(count);
        }
        return logs;
    }();
    const Complaints complaints(guide, city, suggestion);
    // The six scales, nothing, then each cuisine.
    std::vector<double> answers(mostComplaints + guide.network().size());
    double noise = 0;
    for (const auto& [restaurant, weight] : guesses) {
        const Description& place = guide.describe(restaurant);
        const unsigned won = complaints.scalesWonBy(place);
        const bool differs = complaints.lacksCuisineOf(place);
        const int count = std::popcount(won) + (differs ? 1 : 0);
        const double share = weight / std::max(1, count);
        noise += weight * logOf[count];
        for (std::size_t scale = 0; scale < originalScales.size(); ++scale) {
            answers[scale] += share * (won >> scale & 1U);
        }
        if (differs || count == 0) {
            answers[differs ? mostComplaints + place.cuisines.front() : originalScales.size()] += share;
        }
    }
    const double total = std::reduce(answers.begin(), answers.end());
    double entropy = 0;
    for (const double answer : answers) {
        entropy -= answer > 0 ? answer * std::log(answer / total) : 0;
    }
    return total > 0 ? (entropy - noise) / total : 0;
}

} // namespace entree
