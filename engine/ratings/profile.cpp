#include "engine/ratings/profile.h"

namespace entree {

Rating ratingOf(const Step& step)
{
    const bool liked = step.action == Action::Entry || step.action == Action::Exit;
    return {step.restaurant, liked ? 1.0F : -1.0F, step.action};
}

void addLatest(Profile& profile, const Rating& rating)
{
    std::erase_if(profile, [&](const Rating& earlier) { return earlier.restaurant == rating.restaurant; });
    profile.push_back(rating);
}

Profile profileOf(std::span<const Step> steps)
{
    Profile profile;
    profile.reserve(steps.size());
    for (const Step& step : steps) {
        addLatest(profile, ratingOf(step));
    }
    return profile;
}

} // namespace entree
