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

/// Cells. What is empty or unknown is null.
QJsonValue orNull(const QString& text);
QJsonValue orNull(std::optional<int> number);
QJsonValue timeOf(std::optional<Time> time);
QJsonValue idOf(const Catalog& catalog, std::optional<RestaurantIndex> restaurant);
/// Without the coordinates of a Closer, which may be someone's home.
QJsonObject criteriaJson(const Event& event);
QJsonValue criteriaOf(const Event& event);

/// One computer is not one person, and a profile's name never leaves the library.
QString userOf(const Visit& visit);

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
    void add(const Session& session, const QString& user);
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
