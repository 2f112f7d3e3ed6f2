#include "engine/ratings/profile.h"

namespace entree {

Profile profileOf(std::span<const Step> steps)
{
    Profile profile;
    profile.reserve(steps.size());
    for (const Step& step : steps) {
        std::erase_if(profile, [&](const Rating& rating) { return rating.restaurant == step.restaurant; });
        const bool liked = step.action == Action::Entry || step.action == Action::Exit;
        profile.push_back({step.restaurant, liked ? 1.0F : -1.0F, step.action});
    }
    return profile;
}

} // namespace entree
