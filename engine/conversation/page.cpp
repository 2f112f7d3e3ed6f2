#include "engine/conversation/page.h"

#include "engine/base/error.h"
#include "engine/base/text.h"

namespace entree {
namespace {

Request plainRequestOf(const Advisor& advisor, CityIndex city, const Move& asked, const Musts& musts)
{
    const Guide& guide = advisor.guide();
    if (asked.verb == Verb::Query) {
        return requestCriteria(guide, city, asked.criteria);
    }
    if (asked.verb == Verb::Closer && !guide.abilitiesOf(city).hasPositions) {
        throw Error(tr("Closer needs the restaurants' positions, and this city has none."));
    }
    if (!asked.restaurant) {
        throw Error(tr("“%1” needs a restaurant.").arg(verbNames[asked.verb]));
    }
    if (const std::optional<Scale> scale = scaleOf(asked.verb)) {
        Request request =
            requestCritique(guide, city, *asked.restaurant, *scale, advisor.rules(), asked.reach);
        for (const Scale further : asked.also) {
            request.constraints.emplace_back(
                exceeding(guide, city, *asked.restaurant, further, advisor.rules()));
        }
        return request;
    }
    if (asked.verb == Verb::Closer) {
        if (!asked.criteria.contains(Wish::Near)) {
            throw Error(tr("Say what to be closer to: a restaurant, coordinates or a map link."));
        }
        return requestCloser(guide, city, *asked.restaurant, asked.criteria.at(Wish::Near), musts);
    }
    if (asked.verb != Verb::Cuisine) {
        return requestSimilar(guide, city, *asked.restaurant, advisor.rules());
    }
    if (!asked.criteria.contains(Wish::Cuisine)) {
        throw Error(tr("Say which cuisine to change to."));
    }
    return requestCuisine(guide, city, *asked.restaurant,
                          cuisineNamed(guide, asked.criteria.at(Wish::Cuisine)));
}

/// Whoever recommends, so that a change to one who heeds them finds them there.
void takeRemarks(Page& page, const Guide& guide)
{
    const Move& asked = page.asked;
    const CityIndex city = page.request().city;
    Remarks said;
    for (const Scale scale : asked.scales()) {
        said.push_back(remarkOf(guide, city, *asked.restaurant, scale));
    }
    for (const auto& [wish, value] : asked.criteria) {
        if (asked.verb == Verb::Closer) {
            said.push_back({wish, page.request().constraints.front(), asked.restaurant, value});
        } else if (!page.request().givenUp.contains(wish)) {
            said.push_back(remarkOf(guide, wish, value, asked.restaurant));
        }
    }
    remember(page.context.recall.remarks, said, guide, city);
}

} // namespace

Remarks Page::remarks() const
{
    Remarks standing = context.recall.remarks;
    std::erase_if(standing, [&](const Remark& remark) { return !remembers || remark.isOverridden; });
    return standing;
}

std::span<const Suggestion> Page::neighbours() const
{
    const auto rest = std::span(list).subspan(1 + skipped);
    return rest.first(std::min(neighboursPerScreen, rest.size()));
}

std::vector<RestaurantIndex> Page::screen() const
{
    std::vector<RestaurantIndex> shown{main()};
    for (const Suggestion& neighbour : neighbours()) {
        shown.push_back(neighbour.restaurant);
    }
    return shown;
}

Request requestOf(const Advisor& advisor, CityIndex city, const Move& asked, const Musts& musts)
{
    Request request = plainRequestOf(advisor, city, asked, musts);
    std::ranges::copy(musts, std::back_inserter(request.constraints));
    return request;
}

Page answer(const Advisor& advisor, CityIndex city, const Move& asked, Context earlier, Musts musts)
{
    const Guide& guide = advisor.guide();
    if (const std::optional<Action> action = actionOf(asked.verb); action && asked.restaurant) {
        addLatest(earlier.profile, ratingOf({*asked.restaurant, *action}));
    }
    earlier.request = requestOf(advisor, city, asked, musts);
    Page page{.verb = asked.verb,
              .asked = asked,
              .context = std::move(earlier),
              .musts = std::move(musts),
              .recommender = advisor.expression(),
              .remembers = advisor.remembers()};
    if (asked.criteria.contains(Wish::Cuisine)) {
        page.asked.criteria[Wish::Cuisine] = guide.network().nameOf(page.request().ideal.cuisines.front());
    }
    takeRemarks(page, guide);
    page.list = advisor.advise(page.context);
    page.count = guide.sieveOf(city) != nullptr ? countCandidates(guide, page.request()) : page.list.size();
    if (asked.verb == Verb::Show && hasAll(guide.describe(*asked.restaurant), page.musts)) {
        page.list.insert(page.list.begin(), Suggestion{*asked.restaurant});
    } else {
        page.before = asked.restaurant;
    }
    return page;
}

} // namespace entree
