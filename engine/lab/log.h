#pragma once

#include "engine/ratings/visit.h"
#include "engine/recommend/recommender.h"

#include <QJsonObject>

namespace entree {

/// The ratings that an experiment runs on.
struct Log {
    /// Its ratings are not read.
    Snapshot snapshot;
    CityIndex city = 0;
    /// Which sessions these are, such as "uci".
    QString name;
    /// Of that city, the oldest first.
    std::vector<Session> sessions;
    /// Whether the explicit ratings of the city's people count too.
    bool withPeople = true;

    bool hasSimulated() const
    {
        return std::ranges::count(sessions, Origin::Simulated, &Session::origin) > 0;
    }
    /// One for each session.
    Ratings ratings() const;
    /// Changes with anything that could change a figure.
    QString digest() const;
};

/// What a reader of any figure should know about where its log came from.
QStringList caveatsOn(const Log& log);

/// The settings that every report has.
QJsonObject settingsOf(const Log& log, const QString& dataDigest);

} // namespace entree
