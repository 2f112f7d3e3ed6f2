#pragma once

#include "engine/ratings/visit.h"

/// What the reader and the writer of the UCI Entree format agree on. docs/data.md describes the format.
namespace entree::uci {

struct CityEntry {
    /// Ends the token of an entry point.
    QString letter;
    /// Begins the names of the city's session files.
    QString sessionPrefix;
    City city;

    QString fileStem() const { return QString(city.id).replace(u'-', u'_'); }
};

/// The archive's eight cities. Only Chicago has sessions there.
std::vector<CityEntry> archiveCities();

inline constexpr QLatin1StringView homePrefix("session");
/// Lists the cities of an export that goes beyond the archive's.
inline constexpr QLatin1StringView citiesFile("CITIES");
/// In the place of a host, followed by the key of a visit that Entree recorded.
inline constexpr QLatin1StringView keyMark("entree-");
/// In the place of a host, followed by a simulated visitor's number, a dot and the visit's key.
inline constexpr QLatin1StringView simulatedMark("simulated-");

std::optional<Action> actionOfLetter(QChar letter);
/// Null for Entry and Exit, which have fields of their own.
QChar letterOf(Action action);

/// Whether the code is a price or a grade, or the placeholder for a missing one.
bool isGradeCode(int code);
/// Sets the price or grade that the code stands for, if any.
void applyGradeCode(int code, Restaurant& restaurant);
/// The restaurant's price and grades as the archive's codes and labels.
std::vector<std::pair<int, QString>> gradeCodesOf(const Restaurant& restaurant);

/// "07/Sep/1996:12:17:05". The log has no time zone; it is read and written as UTC.
std::optional<Time> parseTime(QStringView text);
QString formatTime(Time time);

} // namespace entree::uci
