#include "engine/conversation/offers.h"

#include <algorithm>

namespace entree {
namespace {

QStringList atmosphereOnlyOf(const Guide& guide, RestaurantIndex place, RestaurantIndex other)
{
    QStringList labels;
    for (const FeatureIndex feature : guide.describe(place).features) {
        if (guide.roleOf(feature).isAtmosphere &&
            !std::ranges::binary_search(guide.describe(other).features, feature)) {
            labels << guide.catalog().features()[feature].label;
        }
    }
    return labels;
}

} // namespace

bool leavesCuisine(const Guide& guide, const Page& page)
{
    const Description& critiqued = page.request().ideal;
    return (scaleOf(page.asked.verb) || page.asked.verb == Verb::Show || page.asked.verb == Verb::Closer) &&
           !critiqued.cuisines.empty() && !shareCuisine(critiqued, guide.describe(page.main()));
}

Offer offerFor(const Conversation& conversation, Scale scale)
{
    const Guide& guide = conversation.guide();
    Offer offer{.scale = scale, .isUnknown = !guide.median(conversation.city(), scale)};
    Page next = conversation.preview(offer.move());
    if (next.list.empty() && conversation.advisor().rules() == Rules::Original) {
        offer.reach = Reach::RelatedCuisines;
        next = conversation.preview(offer.move());
    }
    offer.count = next.count;
    if (!next.list.empty()) {
        offer.leadsTo = next.main();
        offer.leavesCuisine = leavesCuisine(guide, next);
    }
    return offer;
}

Offers offersFor(const Conversation& conversation, bool withCompounds)
{
    Offers offers;
    const Abilities& abilities = conversation.guide().abilitiesOf(conversation.city());
    for (const Scale scale : abilities.scales) {
        offers.critiques.push_back(offerFor(conversation, scale));
    }
    // Two of the original's scales are needed to make a compound.
    const auto combinable = std::ranges::count_if(abilities.scales, std::not_fn(isEstimated));
    if (withCompounds && conversation.advisor().remembers() && combinable > 1) {
        offers.compounds = compoundsFor(conversation);
    }
    return offers;
}

Difference differenceOf(const Guide& guide, RestaurantIndex place, std::optional<RestaurantIndex> before)
{
    if (!before) {
        return {};
    }
    Difference difference{.lostCuisines = guide.cuisineNames(*before),
                          .gainedFeatures = atmosphereOnlyOf(guide, place, *before),
                          .lostFeatures = atmosphereOnlyOf(guide, *before, place)};
    for (const QString& kept : guide.cuisineNames(place)) {
        difference.lostCuisines.removeAll(kept);
    }
    const std::optional<int> now = guide.catalog().restaurants()[place].price;
    const std::optional<int> then = guide.catalog().restaurants()[*before].price;
    difference.priceChange = now && then ? *now - *then : 0;
    return difference;
}

} // namespace entree
