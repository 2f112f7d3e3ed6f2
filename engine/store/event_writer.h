#pragma once

#include "engine/store/sql.h"

#include <QJsonDocument>

namespace entree {

/// Stores recorded events with their screens. Only the store uses it.
class EventWriter {
public:
    explicit EventWriter(SQLite::Database& database)
        : m_event(database, "INSERT INTO event VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"),
          m_shown(database, "INSERT INTO shown VALUES (?, ?, ?, ?)")
    {
    }

    void insert(std::int64_t visit, std::int64_t number, const Event& event)
    {
        const bool hasCriteria = event.verb == Verb::Query || !event.criteria.empty();
        const QByteArray criteria =
            hasCriteria ? QJsonDocument(toJson(event.criteria)).toJson(QJsonDocument::Compact) : QByteArray();
        m_event.run(visit, number, verbNames[event.verb], event.restaurant, event.time,
                    nullIfEmpty(QString::fromUtf8(criteria)), event.widened, event.deadEnd,
                    nullIfEmpty(event.recommender), nullIfEmpty(event.detail));
        for (int position = 0; const RestaurantIndex restaurant : event.screen) {
            m_shown.run(visit, number, position++, restaurant);
        }
    }

private:
    Query m_event;
    Query m_shown;
};

} // namespace entree
