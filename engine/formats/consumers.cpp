#include "engine/formats/consumers.h"

#include "engine/base/files.h"
#include "engine/formats/csv.h"

#include <QRegularExpression>

#include <cmath>

namespace entree {
namespace {

using Row = CsvTable::Row;

constexpr int bestRating = 2;

/// A column, one of its values, and the feature that it means.
constexpr std::array<std::array<const char16_t*, 3>, 12> meanings{{
    {u"alcohol", u"no alcohol served", u"No Liquor Served"},
    {u"alcohol", u"wine beer", u"Wine and Beer"},
    {u"alcohol", u"full bar", u"Full Bar"},
    {u"smoking_area", u"not permitted", u"No Smoking Allowed"},
    {u"dress_code", u"formal", u"Need To Dress"},
    {u"accessibility", u"completely", u"Wheelchair Access"},
    {u"accessibility", u"partially", u"Partial Wheelchair Access"},
    {u"Rambience", u"quiet", u"Quiet for Conversation"},
    {u"Rambience", u"familiar", u"Family Atmosphere"},
    {u"franchise", u"t", u"Chain"},
    {u"area", u"open", u"Dining Outdoors"},
    {u"other_services", u"internet", u"Internet Access"},
}};

bool isKnown(const QString& cell)
{
    return !cell.isEmpty() && cell != u"?";
}

/// A spreadsheet may write 1989 as 1989.0.
std::optional<int> wholeNumberIn(const QString& cell)
{
    static const QRegularExpression shape(uR"(^(\d{1,9})([.,]0+)?$)"_s);
    const QRegularExpressionMatch match = shape.match(cell);
    return match.hasMatch() ? std::optional(match.captured(1).toInt()) : std::nullopt;
}

/// Empty if it is no number.
QString placeIn(const Row& row)
{
    const std::optional<int> number = wholeNumberIn(row[u"placeID"]);
    return number ? QString::number(*number) : QString();
}

class Reader {
public:
    explicit Reader(const SourceFiles& files) : m_files(files) {}

    Dataset read()
    {
        m_dataset.catalog.add(City{
            .id = u"mexico"_s,
            .name = u"Mexico"_s,
            .credit =
                u"Restaurant & consumer data, 2011, by Rafael Ponce Medellín and Juan Gabriel González Serna (UCI), CC BY 4.0."_s});
        rowsOf(u"chefmozcuisine.csv"_s, {u"placeID"_s, u"Rcuisine"_s}, [&](const Row& row) {
            if (isKnown(row[u"Rcuisine"])) {
                m_labels[placeIn(row)] << row[u"Rcuisine"].replace(u'_', u' ');
            }
        });
        rowsOf(consumersLandmark, {u"placeID"_s, u"name"_s, u"price"_s},
               [&](const Row& row) { readRestaurant(row); });
        if (m_dataset.catalog.restaurants().empty()) {
            const QString why =
                m_dataset.skipped.empty() ? QString() : u' ' + m_dataset.skipped.front().text();
            throw Error(tr("There is no restaurant in this data.") + why, m_files.location);
        }
        rowsOf(u"userprofile.csv"_s, {u"userID"_s}, [&](const Row& row) { readPerson(row); });
        rowsOf(u"rating_final.csv"_s, {u"userID"_s, u"placeID"_s, u"rating"_s},
               [&](const Row& row) { readRating(row); });
        return std::move(m_dataset);
    }

private:
    void rowsOf(const QString& file, const QStringList& required,
                const std::function<void(const Row&)>& readRow)
    {
        const QString name = m_files.location + file;
        if (!m_files.contents.contains(file)) {
            throw Error(tr("This file of the Restaurant & consumer data is missing."), name);
        }
        QByteArray bytes = m_files.contents.at(file);
        if (file == consumersLandmark && !bytes.contains('\0')) {
            // As UCI has it, one name has this letter in Windows-1252 and another has it in UTF-8.
            bytes.replace("Rinc\xf3n", "Rincón");
        }
        CsvTable(decodeText(bytes, name), name, required).forEachRow(readRow, m_dataset.skipped);
    }

    void readRestaurant(const Row& row)
    {
        const QString id = placeIn(row);
        if (id.isEmpty() || !isKnown(row[u"name"])) {
            throw Error(tr("A restaurant needs a number as its placeID, and a name."));
        }
        if (m_dataset.catalog.findRestaurant(u"mexico/"_s + id)) {
            throw Error(tr("Restaurant %1 is listed twice.").arg(id));
        }
        Restaurant restaurant{.sourceId = id, .name = row[u"name"].replace(u'_', u' ').simplified()};
        if (isKnown(row[u"price"])) {
            restaurant.price = static_cast<int>(
                QStringList{u"low"_s, u"medium"_s, u"high"_s}.indexOf(folded(row[u"price"])) + 1);
            if (restaurant.price == 0) {
                throw Error(tr("The price “%1” is not low, medium or high.").arg(row[u"price"]));
            }
        }
        QStringList labels = m_labels.value(id);
        for (const auto& [column, value, label] : meanings) {
            if (folded(row[column]) == QStringView(value)) {
                labels << QString::fromUtf16(label);
            }
        }
        for (const QString& label : labels) {
            if (!m_features.contains(label)) {
                m_features[label] = m_dataset.catalog.add(Feature{.label = label.simplified()});
            }
            restaurant.features.push_back(m_features[label]);
        }
        m_dataset.catalog.add(std::move(restaurant));
    }

    void readPerson(const Row& row)
    {
        Person person{.sourceId = row[u"userID"].toUpper()};
        if (!isKnown(person.sourceId) || m_people.contains(person.sourceId)) {
            throw Error(tr("The userID “%1” is missing or listed twice.").arg(person.sourceId));
        }
        for (const QString& column :
             u"smoker drink_level dress_preference ambience transport marital_status hijos interest "
             "personality activity color budget"_s.split(u' ')) {
            if (const QString value = traitWord(row[column]); !value.isEmpty()) {
                person.traits[column == u"hijos" ? u"children"_s : column] = value;
            }
        }
        if (const std::optional<int> year = wholeNumberIn(row[u"birth_year"])) {
            person.traits[u"born"_s] = u"%1s"_s.arg(*year - *year % 10);
        } else if (isKnown(row[u"birth_year"])) {
            throw Error(tr("“%1” is not a year of birth.").arg(row[u"birth_year"]));
        }
        m_people[person.sourceId] = m_dataset.people.size();
        m_dataset.people.push_back(std::move(person));
    }

    void readRating(const Row& row)
    {
        const std::optional<RestaurantIndex> restaurant =
            m_dataset.catalog.findRestaurant(u"mexico/"_s + placeIn(row));
        const auto person = m_people.constFind(row[u"userID"].toUpper());
        if (!restaurant || person == m_people.cend()) {
            throw Error(restaurant ? tr("There is no person “%1”.").arg(row[u"userID"])
                                   : tr("There is no restaurant “%1”.").arg(row[u"placeID"]));
        }
        bool isNumber = false;
        const double value = row[u"rating"].replace(u',', u'.').toDouble(&isNumber);
        if (!isNumber || std::isnan(value) || value < 0 || value > bestRating) {
            throw Error(tr("The rating “%1” is not a number from 0 to 2.").arg(row[u"rating"]));
        }
        std::vector<ExplicitRating>& ratings = m_dataset.people[*person].ratings;
        if (std::ranges::count(ratings, *restaurant, &ExplicitRating::restaurant) > 0) {
            throw Error(tr("This person has already rated this restaurant."));
        }
        ratings.push_back({*restaurant, value, 0, bestRating});
    }

    const SourceFiles& m_files;
    Dataset m_dataset;
    QHash<QString, QStringList> m_labels;
    QHash<QString, FeatureIndex> m_features;
    QHash<QString, std::size_t> m_people;
};

} // namespace

Dataset readConsumers(const SourceFiles& files)
{
    return Reader(files).read();
}

} // namespace entree
