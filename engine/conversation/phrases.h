#pragma once

#include "engine/conversation/compounds.h"

/// The words that the window and the terminal share. All of it is plain text.
namespace entree::phrases {

/// "Less $$", "Nicer", "Back".
QString label(Verb verb);
/// "cheaper", "more traditional".
QString comparative(Scale scale);
/// "nicer and quieter".
QString comparative(std::span<const Scale> scales);
/// "Nicer and quieter, costs more".
QString label(const Compound& compound);
/// "Cheaper than Yoshi's Cafe", "Thai".
QString label(const Catalog& catalog, CityIndex city, const Remark& remark);
QStringList musts(const Catalog& catalog, const Page& page);
/// A restaurant's name, or "your spot" for coordinates.
QString landmark(const Catalog& catalog, const QString& value);
QString label(Wish wish);
QString label(Ending ending);

/// A part of a mixed list: by its title, unless options tell it from another of its kind.
QString source(const QString& expression);

QString places(std::size_t count);
/// In dollars only where the city's guide gave dollars.
QString priceRange(const City& city, std::optional<int> level);
QString price(const Catalog& catalog, RestaurantIndex restaurant);
QString priceSigns(std::optional<int> level);
QString grade(std::optional<int> grade);
/// A city's name, which says so if the city is fictional.
QString cityName(const City& city);

QString cuisines(const Guide& guide, RestaurantIndex restaurant);
/// With the town, if that is not its city.
QString cuisinesAndTown(const Guide& guide, RestaurantIndex restaurant);
/// "Asian, Japanese · $30–$50".
QString outline(const Guide& guide, RestaurantIndex restaurant);
/// "Good Decor, Excellent Service, Excellent Food, Creative, …", as the original put it.
QString featureSentence(const Guide& guide, RestaurantIndex restaurant);
/// The restaurant in a few lines, to copy or keep.
QString card(const Guide& guide, RestaurantIndex restaurant);

QString wishValue(const City& city, Wish wish, const QString& value);
QString wishes(const City& city, const Criteria& criteria);

/// What was asked: "For a cheaper restaurant than", "Yoshi's Cafe", " (…), we recommend".
struct Sentence {
    QString opening;
    QString subject;
    QString closing;

    QString text() const { return opening + u' ' + subject + closing; }
};
Sentence asked(const Guide& guide, const Page& page);

/// What a person should know about how this screen came about, or nothing.
QString caveat(const Guide& guide, const Page& page);

/// Why that event left the page as it was.
QString deadEnd(const Guide& guide, const Page& page, const Event& event);

/// One event of a logged visit: "Less $$ on Yoshi's Cafe".
QString describe(const Catalog& catalog, CityIndex city, const Event& event);

} // namespace entree::phrases
