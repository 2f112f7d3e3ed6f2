#pragma once

#include "engine/knowledge/guide.h"
#include "engine/ratings/people.h"
#include "engine/ratings/visit.h"

#include <QJsonArray>

/// The log as tidy tables. Each format writes these same rows.
namespace entree {

struct ExportTable {
    struct Field {
        QString name;
        QString meaning;
    };

    QString name;
    /// A row has a value for each. Null is unknown.
    std::vector<Field> fields;
};

namespace tidy {

const ExportTable& visits();
QJsonArray visitRow(const Catalog& catalog, const Visit& visit);

const ExportTable& events();
std::vector<QJsonArray> eventRows(const Catalog& catalog, const Visit& visit);

const ExportTable& screens();
std::vector<QJsonArray> screenRows(const Catalog& catalog, const Visit& visit);

const ExportTable& restaurants();
QJsonArray restaurantRow(const Guide& guide, RestaurantIndex restaurant);

const ExportTable& ratings();

/// Keeps each user's latest rating of each restaurant.
class RatingRows {
public:
    void add(const Visit& visit);
    void add(const Catalog& catalog, const Person& person);

    /// User by user, each one's oldest first.
    void forEach(const Catalog& catalog, const std::function<void(const QJsonArray&)>& use) const;

private:
    struct Dated {
        Rating rating;
        std::optional<Time> time;
    };

    std::map<QString, std::vector<Dated>> m_users;
};

} // namespace tidy
} // namespace entree
