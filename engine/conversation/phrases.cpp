#include "engine/conversation/phrases.h"

#include "engine/base/text.h"
#include "engine/conversation/offers.h"
#include "engine/conversation/place_phrases.h"
#include "engine/conversation/whereabouts.h"

namespace entree::phrases {
namespace {

template <typename Index, std::size_t Count>
QString pick(Index index, const std::array<const char*, Count>& texts)
{
    return tr(texts.at(static_cast<std::size_t>(index)));
}

QStringList grades(const Quality& quality)
{
    QStringList parts;
    for (const auto& [value, pattern] :
         {std::pair(quality.decor, tr("%1 Decor")), std::pair(quality.service, tr("%1 Service")),
          std::pair(quality.food, tr("%1 Food"))}) {
        if (value) {
            parts << pattern.arg(grade(value));
        }
    }
    if (quality.overall) {
        parts << tr("Rated %1").arg(quality.verdict);
    }
    return parts;
}

QStringList unmetBy(const Guide& guide, const Page& page, RestaurantIndex place)
{
    QStringList unmet;
    for (const Remark& remark : page.remarks()) {
        if (!meets(guide.describe(place), remark.constraint)) {
            unmet << label(guide.catalog(), page.request().city, remark);
        }
    }
    return unmet;
}

/// Where a recommender that remembers could not keep its promises.
QStringList compromises(const Guide& guide, const Page& page)
{
    const QStringList unmet = unmetBy(guide, page, page.main());
    const bool namesCuisine = std::ranges::any_of(page.remarks(), [&](const Remark& remark) {
        return std::holds_alternative<ServesAny>(remark.constraint) &&
               !meets(guide.describe(page.main()), remark.constraint);
    });
    QStringList notes;
    if (leavesCuisine(guide, page) && !namesCuisine) {
        const auto nearest = std::ranges::find_if(page.list, [&](const Suggestion& other) {
            return shareCuisine(guide.describe(other.restaurant), page.request().ideal) &&
                   std::ranges::count(page.context.recall.suggested, other.restaurant) == 0;
        });
        const QStringList obstacles =
            nearest == page.list.end() ? QStringList() : unmetBy(guide, page, nearest->restaurant);
        const QString cuisines = guide.cuisineNames(*page.asked.restaurant).join(tr(" or "));
        notes << (obstacles.isEmpty()
                      ? tr("Nothing new in %1 fits, so this is another cuisine.").arg(cuisines)
                      : tr("This is another cuisine, since staying in %1 would go against: %2.")
                            .arg(cuisines, obstacles.join(u"; ")));
    }
    if (!unmet.isEmpty()) {
        notes << tr("Nothing new has all that you asked for. Not met: %1.").arg(unmet.join(u"; "));
    }
    if (isCritique(page.asked.verb) && std::ranges::count(page.context.recall.suggested, page.main()) > 0) {
        notes << tr("You have seen every such place, so this one comes again.");
    }
    return notes;
}

QString opening(const Catalog& catalog, const Move& asked)
{
    if (asked.verb == Verb::Closer) {
        return tr("For a restaurant closer to %1 than").arg(landmark(catalog, asked.criteria.at(Wish::Near)));
    }
    if (scaleOf(asked.verb)) {
        return tr("For a %1 restaurant than").arg(comparative(asked.scales()));
    }
    if (asked.verb == Verb::Cuisine) {
        return tr("For %1 food in a place like").arg(asked.criteria.at(Wish::Cuisine));
    }
    return tr("For a restaurant like");
}

} // namespace

QString label(Verb verb)
{
    return pick(
        verb, std::array{
                  QT_TR_NOOP("Browse"),      QT_TR_NOOP("Less $$"),         QT_TR_NOOP("Nicer"),
                  QT_TR_NOOP("Traditional"), QT_TR_NOOP("Creative"),        QT_TR_NOOP("Livelier"),
                  QT_TR_NOOP("Quieter"),     QT_TR_NOOP("Cuisine"),         QT_TR_NOOP("Like"),
                  QT_TR_NOOP("Ended"),       QT_TR_NOOP("Closer"),          QT_TR_NOOP("Search"),
                  QT_TR_NOOP("Opened"),      QT_TR_NOOP("Resumed"),         QT_TR_NOOP("More"),
                  QT_TR_NOOP("Back"),        QT_TR_NOOP("Forward"),         QT_TR_NOOP("Changed recommender"),
                  QT_TR_NOOP("Must have"),   QT_TR_NOOP("Need not have"),   QT_TR_NOOP("Dropped a wish"),
                  QT_TR_NOOP("Saved"),       QT_TR_NOOP("No longer saved"), QT_TR_NOOP("More casual"),
                  QT_TR_NOOP("Dressier")});
}

QString comparative(Scale scale)
{
    return pick(scale, std::array{QT_TR_NOOP("cheaper"), QT_TR_NOOP("nicer"), QT_TR_NOOP("more traditional"),
                                  QT_TR_NOOP("more creative"), QT_TR_NOOP("livelier"), QT_TR_NOOP("quieter"),
                                  QT_TR_NOOP("more casual"), QT_TR_NOOP("dressier")});
}

QString comparative(std::span<const Scale> scales)
{
    QStringList words;
    std::ranges::transform(scales, std::back_inserter(words), [](Scale scale) { return comparative(scale); });
    return listed(words);
}

QString label(const Compound& compound)
{
    const QString wish = capitalised(comparative(compound.scales));
    return !compound.concession
               ? wish
               : (compound.concession == Scale::Cheaper ? tr("%1, costs more") : tr("%1, less nice"))
                     .arg(wish);
}

QString label(const Catalog& catalog, CityIndex city, const Remark& remark)
{
    if (const auto* within = std::get_if<Within>(&remark.constraint)) {
        const QString name = landmark(catalog, remark.value);
        return std::isinf(within->reach) ? tr("Closer to %1").arg(name)
                                         : tr("Within %1 of %2").arg(distance(within->reach), name);
    }
    const auto* scale = std::get_if<Scale>(&remark.topic);
    return scale != nullptr
               ? tr("%1 than %2").arg(capitalised(comparative(*scale)), catalog.nameOf(*remark.source))
               : wishValue(catalog.cities()[city], std::get<Wish>(remark.topic), remark.value);
}

QStringList musts(const Catalog& catalog, const Page& page)
{
    QStringList labels;
    for (const Constraint& must : page.musts) {
        labels << labelOf(catalog, must);
    }
    return labels;
}

QString landmark(const Catalog& catalog, const QString& value)
{
    const std::optional<RestaurantIndex> place = catalog.findRestaurant(value);
    return place ? catalog.nameOf(*place) : tr("your spot");
}

QString label(Wish wish)
{
    return pick(wish, std::array{QT_TR_NOOP("Cuisine"), QT_TR_NOOP("Price"), QT_TR_NOOP("Style"),
                                 QT_TR_NOOP("Atmosphere"), QT_TR_NOOP("Occasion"), QT_TR_NOOP("Near")});
}

QString label(Ending ending)
{
    return pick(ending,
                std::array{QT_TR_NOOP("Not finished"), QT_TR_NOOP("Chose"), QT_TR_NOOP("Gave up"),
                           QT_TR_NOOP("Left"), QT_TR_NOOP("Ten minutes idle"), QT_TR_NOOP("Cut short")});
}

QString source(const QString& expression)
{
    return expression.contains(u'(') ? expression : titleOf(expression);
}

QString places(std::size_t count)
{
    return counted(count, tr("1 place"), tr("%1 places"));
}

QString price(const Catalog& catalog, RestaurantIndex restaurant)
{
    return priceRange(catalog.cityOf(restaurant), catalog.restaurants()[restaurant].price);
}

QString priceRange(const City& city, std::optional<int> level)
{
    if (!city.pricedInDollars) {
        return priceSigns(level);
    }
    return pick(level.value_or(0),
                std::array{QT_TR_NOOP("price unknown"), QT_TR_NOOP("below $15"), QT_TR_NOOP("$15–$30"),
                           QT_TR_NOOP("$30–$50"), QT_TR_NOOP("over $50")});
}

QString priceSigns(std::optional<int> level)
{
    return level ? QString(*level, u'$') : tr("price unknown");
}

QString grade(std::optional<int> grade)
{
    return pick(grade.value_or(-1) + 1,
                std::array{QT_TR_NOOP("Unknown"), QT_TR_NOOP("Poor"), QT_TR_NOOP("Fair"), QT_TR_NOOP("Good"),
                           QT_TR_NOOP("Excellent"), QT_TR_NOOP("Extraordinary"), QT_TR_NOOP("Near-perfect")});
}

QString cityName(const City& city)
{
    return city.fictional ? tr("%1 (fictional)").arg(city.name) : city.name;
}

QString cuisines(const Guide& guide, RestaurantIndex restaurant)
{
    const QStringList names = guide.cuisineNames(restaurant);
    return names.isEmpty() ? tr("Cuisine unknown") : names.join(u", ");
}

QString cuisinesAndTown(const Guide& guide, RestaurantIndex restaurant)
{
    const City& city = guide.catalog().cityOf(restaurant);
    const QString& town = guide.catalog().restaurants()[restaurant].details.town;
    const bool isElsewhere =
        !town.isEmpty() && city.kind == City::Kind::Table && folded(town) != folded(city.name);
    return cuisines(guide, restaurant) + (isElsewhere ? u" · "_s + town : QString());
}

QString outline(const Guide& guide, RestaurantIndex restaurant)
{
    const bool saysPrice =
        guide.catalog().restaurants()[restaurant].price || !guide.catalog().cityOf(restaurant).isOwn();
    return cuisinesAndTown(guide, restaurant) +
           (saysPrice ? u" · "_s + price(guide.catalog(), restaurant) : QString());
}

QString featureSentence(const Guide& guide, RestaurantIndex restaurant)
{
    return (grades(guide.catalog().restaurants()[restaurant].quality) + guide.featureLabels(restaurant))
        .join(u", ");
}

QString card(const Guide& guide, RestaurantIndex restaurant)
{
    const City& city = guide.catalog().cityOf(restaurant);
    const Details& details = guide.catalog().restaurants()[restaurant].details;
    QStringList lines{u"%1, %2"_s.arg(guide.catalog().nameOf(restaurant), cityName(city)),
                      outline(guide, restaurant),
                      featureSentence(guide, restaurant),
                      address(details),
                      details.hours,
                      details.phone,
                      webAddress(details.website).toString(),
                      details.position ? mapAddress(*details.position).toString() : QString()};
    lines.removeAll(QString());
    return u"%1\n\n%2\n"_s.arg(lines.join(u'\n'), city.credit);
}

QString wishValue(const City& city, Wish wish, const QString& value)
{
    const int level = value.toInt();
    return wish == Wish::Price && level >= 1 && level <= priceLevels ? priceRange(city, level) : value;
}

QString wishes(const City& city, const Criteria& criteria)
{
    QStringList values;
    for (const auto& [wish, value] : criteria) {
        values << wishValue(city, wish, value);
    }
    return values.isEmpty() ? tr("anything") : values.join(u", ");
}

Sentence asked(const Guide& guide, const Page& page)
{
    const QString closing =
        page.before && page.before != page.asked.restaurant ? tr(", you picked") : tr(", we recommend");
    if (!page.asked.restaurant) {
        return {tr("For"), wishes(guide.catalog().cities()[page.request().city], page.asked.criteria),
                closing};
    }
    const RestaurantIndex source = *page.asked.restaurant;
    const Catalog& catalog = guide.catalog();
    if (page.asked.verb == Verb::Show && page.main() == source) {
        return page.verb == Verb::Drop ? Sentence{tr("Without that wish, we stay at"), catalog.nameOf(source)}
                                       : Sentence{tr("From the guide to"), cityName(catalog.cityOf(source))};
    }
    const bool isElsewhere = catalog.restaurants()[source].city != page.request().city;
    const QString where = isElsewhere ? tr(" in %1").arg(cityName(catalog.cityOf(source))) : QString();
    return {opening(catalog, page.asked), catalog.nameOf(source),
            u"%1 (%2)%3"_s.arg(where, outline(guide, source), closing)};
}

QString caveat(const Guide& guide, const Page& page)
{
    QStringList notes;
    Criteria givenUp = page.request().givenUp;
    if (!guide.median(page.request().city, Scale::Cheaper) && givenUp.erase(Wish::Price) > 0) {
        notes << tr("This city's data has no prices, so the price played no part.");
    }
    if (!givenUp.empty()) {
        notes << tr("Nothing has all of that. These are the nearest places, without: %1.")
                     .arg(wishes(guide.catalog().cities()[page.request().city], givenUp));
    }
    const std::optional<Scale> scale = scaleOf(page.asked.verb);
    if (scale && page.asked.restaurant &&
        !page.request().ideal.value(*scale, std::get<Exceeds>(page.request().constraints.front()).rules)) {
        notes << tr("The guide does not rate %1 on this, so we compared with the city's middle.")
                     .arg(guide.catalog().nameOf(*page.asked.restaurant));
    }
    if (scale && isEstimated(*scale)) {
        notes << tr("This is an estimate, from the kind of place and its tags.");
    }
    if (std::ranges::any_of(page.musts, [](const Constraint& must) {
            return std::holds_alternative<OpenAt>(must) && !std::get<OpenAt>(must).orUnknown;
        })) {
        notes << tr("Places whose hours are unknown are left out, though they may be open.");
    }
    if (page.asked.reach == Reach::RelatedCuisines) {
        notes << tr("We looked in related cuisines.");
    }
    if (page.remembers && !page.isPicked) {
        notes << compromises(guide, page);
    }
    if (const QString& part = page.list.front().source; !part.isEmpty()) {
        notes << tr("Suggested by: %1.").arg(source(part));
    }
    if (!page.list.front().isScored) {
        notes << tr("This recommender has no opinion of this place. It is here for its similarity.");
    }
    return notes.join(u' ');
}

QString deadEnd(const Guide& guide, const Page& page, const Event& event)
{
    const QString pins = listed(musts(guide.catalog(), page));
    if (const std::optional<Scale> scale = scaleOf(event.verb);
        scale && !guide.abilitiesOf(page.request().city).has(*scale)) {
        return tr("This city has no %1: %2.").arg(label(event.verb), inability(*scale));
    }
    if (event.verb == Verb::Pin) {
        return pins.isEmpty()
                   ? tr("No place in this city has %1, so it was not pinned.").arg(event.detail)
                   : tr("No place has %1 as well as %2, so it was not pinned.").arg(event.detail, pins);
    }
    return pins.isEmpty() ? tr("Nothing lies that way, so the screen stays as it was.")
                          : tr("Nothing with %1 lies that way, so the screen stays as it was.").arg(pins);
}

QString describe(const Catalog& catalog, CityIndex city, const Event& event)
{
    const QString name = event.restaurant ? catalog.nameOf(*event.restaurant) : QString();
    switch (event.verb) {
    case Verb::Query: return tr("Search for %1").arg(wishes(catalog.cities()[city], event.criteria));
    case Verb::Entry: return tr("Like %1").arg(name);
    case Verb::Show: return tr("Opened %1").arg(name);
    case Verb::Resume: return tr("Resumed at %1").arg(name);
    case Verb::Exit: return tr("Ended at %1").arg(name);
    case Verb::Browse: return tr("Browsed on from %1").arg(name);
    case Verb::Closer:
        return event.criteria.contains(Wish::Near)
                   ? tr("Closer to %1 than %2").arg(landmark(catalog, event.criteria.at(Wish::Near)), name)
                   : tr("Closer on %1").arg(name);
    case Verb::Switch: return tr("Changed the recommender to %1").arg(event.recommender);
    case Verb::Pin:
    case Verb::Unpin:
    case Verb::Drop: return u"%1: %2"_s.arg(label(event.verb), event.detail);
    case Verb::Save:
    case Verb::Unsave: return u"%1: %2"_s.arg(label(event.verb), name);
    case Verb::More:
    case Verb::Back:
    case Verb::Forward: return label(event.verb);
    default: break;
    }
    QStringList said{event.criteria.empty() ? label(event.verb)
                                            : wishes(catalog.cities()[city], event.criteria)};
    for (const QString& further : event.detail.split(u' ', Qt::SkipEmptyParts)) {
        said << label(verbNames.find(further).value_or(event.verb));
    }
    return tr("%1 on %2").arg(listed(said), name);
}

} // namespace entree::phrases
