#include "engine/catalog/hours.h"
#include "engine/catalog/matching.h"
#include "engine/formats/own/table.h"

#include <QRegularExpression>
#include <QSet>

namespace entree {
namespace {

class RestaurantTable {
public:
    RestaurantTable(const FieldTable& table, const Knowledge& knowledge, OwnData& data)
        : m_table(table), m_knowledge(knowledge), m_data(data), m_towns(table.column("city"))
    {
        static const QRegularExpression numbered(uR"(^(?:open|hours|offen)([1-7])$)"_s);
        static const QRegularExpression opening(u"open(ing)?|hours"_s);
        for (qsizetype column = 0; column < table.header().size(); ++column) {
            const QString key = headingKey(table.header()[column]);
            const QRegularExpressionMatch match = numbered.match(key);
            if (table.columns().byField.values().contains(column)) {
                continue;
            }
            if (const std::optional<int> day = match.hasMatch()
                                                   ? match.captured(1).toInt() - 1
                                                   : weekdayNamed(QString(key).remove(opening))) {
                m_days[*day] = column;
            } else if (knowledge.hasTagsOf(table.header()[column])) {
                m_tagColumns.push_back(column);
            }
        }
        for (QString& town : m_towns) {
            town = cells::isBlank(town) ? QString() : tidied(town);
        }
    }

    void read(const ImportChoices& choices)
    {
        const std::vector<CityIndex> cities = addCities(choices);
        QStringList groups;
        std::ranges::transform(cities, std::back_inserter(groups),
                               [](CityIndex city) { return QString::number(city); });
        const auto prices = m_table.read(
            "price", priceCells(), [&](const QStringList& cells) { return cells::prices(cells, groups); });
        const QStringList verdicts = m_table.column("quality");
        const auto grades = m_table.read("quality", verdicts, cells::qualities);
        for (const char* field : {"name", "id", "cuisine", "address", "latitude", "longitude", "position",
                                  "hours", "phone", "website", "features"}) {
            m_columns[field] = m_table.columns()[field];
        }
        for (m_row = 0; m_row < m_table.size(); ++m_row) {
            Restaurant restaurant{.city = cities[m_row],
                                  .sourceId = sourceId(),
                                  .name = tidied(m_table.cell(m_row, m_columns["name"])),
                                  .price = prices[m_row],
                                  .details = details()};
            if (grades[m_row]) {
                restaurant.quality = {.overall = grades[m_row],
                                      .verdict = verdictOf(verdicts[static_cast<qsizetype>(m_row)])};
            }
            if (isNew(restaurant)) {
                m_data.addCuisines(restaurant, cell("cuisine"), m_knowledge.network);
                addFeatures(restaurant);
                m_data.catalog.add(std::move(restaurant));
            }
        }
    }

private:
    QString cell(std::string_view field) const
    {
        const QString text = m_table.cell(m_row, m_columns.at(field));
        return cells::isBlank(text) ? QString() : text;
    }

    static QString verdictOf(const QString& text)
    {
        const std::optional<double> number = cells::decimal(text);
        return number ? QString::number(*number) : tidied(text);
    }

    bool seemsCollection(const QHash<QString, int>& counts, const ImportChoices& choices) const
    {
        constexpr int enough = 10;
        const QSet<QString> known(choices.knownCities.begin(), choices.knownCities.end());
        std::size_t inKnownTowns = 0;
        for (auto town = counts.begin(); town != counts.end(); ++town) {
            inKnownTowns += known.contains(slugOf(town.key())) ? town.value() : 0;
        }
        return 2 * inKnownTowns <= m_table.size() &&
               (known.contains(slugOf(cityNamedAfter(m_data.file))) ||
                2 * std::ranges::count_if(counts, [](int count) { return count < enough; }) > counts.size());
    }

    /// Each row's. Towns become cities of their own, unless most of them would be too small to browse.
    std::vector<CityIndex> addCities(const ImportChoices& choices)
    {
        QStringList keys = m_towns;
        std::ranges::transform(keys, keys.begin(), [](const QString& town) { return folded(town); });
        QHash<QString, int> counts;
        for (std::size_t row = 0; row < m_table.size(); ++row) {
            counts[keys[static_cast<qsizetype>(row)]] +=
                m_table.cell(row, m_table.columns()["name"]).isEmpty() ? 0 : 1;
        }
        counts.removeIf([](const auto& entry) { return entry.key().isEmpty() || entry.value() == 0; });
        const bool isCollection =
            counts.size() > 1 && choices.isCollection.value_or(seemsCollection(counts, choices));
        const bool isByTown = choices.city.isEmpty() && !isCollection && !counts.isEmpty();
        m_data.isNameGuessed = choices.city.isEmpty() && !isByTown;
        const QString ofFile = folded(cityNamedAfter(m_data.file));
        std::vector<CityIndex> cities;
        QHash<QString, CityIndex> byKey;
        for (qsizetype row = 0; row < keys.size(); ++row) {
            // A row that names no town is in the only one, or in the one that the file is named after.
            const bool isNamed = counts.contains(keys[row]);
            const QString key = !isByTown                 ? QString()
                                : isNamed                 ? keys[row]
                                : counts.size() == 1      ? counts.begin().key()
                                : counts.contains(ofFile) ? ofFile
                                                          : QString();
            if (!byKey.contains(key)) {
                const QString name = !key.isEmpty()           ? m_towns[isNamed ? row : keys.indexOf(key)]
                                     : choices.city.isEmpty() ? cityNamedAfter(m_data.file)
                                                              : choices.city;
                const bool isCased =
                    choices.city.isEmpty() && (name == name.toLower() || name == name.toUpper());
                byKey[key] = m_data.catalog.add(
                    City{.name = isCased && name.size() > 3 ? titleCased(name.toUpper()) : name,
                         .credit = tr("From a table of your own."),
                         .kind = City::Kind::Table});
            }
            cities.push_back(byKey[key]);
        }
        return cities;
    }

    QStringList priceCells() const
    {
        QStringList from = m_table.column("price");
        for (qsizetype row = 0; const QString& to : m_table.column("price_to")) {
            QString& own = from[row++];
            own = cells::isBlank(to) ? own : cells::isBlank(own) ? to : own + u" - "_s + to;
        }
        return from;
    }

    QString sourceId() const
    {
        const QString id = cell("id");
        return id.isEmpty() ? id : sourceIdOf(id);
    }

    std::optional<Position> position() const
    {
        const QString pair =
            cell("latitude").isEmpty() ? cell("position") : cell("latitude") + u"; "_s + cell("longitude");
        const std::optional<double> latitude = cells::decimal(cell("latitude"));
        const std::optional<double> longitude = cells::decimal(cell("longitude"));
        const std::optional<Position> found = latitude && longitude ? Position::at(*latitude, *longitude)
                                              : pair.isEmpty()      ? std::nullopt
                                                                    : Position::in(pair);
        if (!found && !pair.isEmpty() && (latitude != 0 || longitude != 0)) {
            m_table.note(m_row, tr("“%1” is not a position, so it counts as unknown.").arg(tidied(pair)));
        }
        return found;
    }

    QString hours() const
    {
        QStringList days;
        for (const auto& [day, column] :
             m_days.size() >= 5 && cell("hours").isEmpty() ? m_days : std::map<int, qsizetype>()) {
            if (const QString times = m_table.cell(m_row, column); !cells::isBlank(times)) {
                days << weekMinuteText(day * 24 * 60).left(2) + u' ' +
                            (folded(times) == u"geschlossen" ? u"off"_s : tidied(times));
            }
        }
        return days.isEmpty() ? cell("hours").left(1000) : days.join(u"; ");
    }

    Details details() const
    {
        return {position(), tidied(cell("address")), m_towns[static_cast<qsizetype>(m_row)],
                hours(),    tidied(cell("phone")),   cell("website").left(1000)};
    }

    bool isNew(const Restaurant& restaurant)
    {
        if (restaurant.name.isEmpty() || restaurant.name == u"N/A") {
            m_table.skip(m_row, tr("This row has no name."));
            return false;
        }
        QString key = QString::number(restaurant.city) + u'/' + restaurant.sourceId;
        for (qsizetype column = 0; restaurant.sourceId.isEmpty() && column < m_table.header().size();
             ++column) {
            key += u'\n' + m_table.cell(m_row, column);
        }
        const int first = m_lines.value(key);
        if (first > 0) {
            m_table.skip(m_row, (restaurant.sourceId.isEmpty() ? tr("This row repeats line %1.")
                                                               : tr("This row has the id of line %1."))
                                    .arg(first));
        } else {
            m_lines.insert(key, m_table.lineOf(m_row));
        }
        return first == 0;
    }

    void addFeatures(Restaurant& restaurant)
    {
        const QString list = cell("features").left(4000);
        if (!m_lists.contains(list)) {
            m_lists.insert(list, cells::items(list));
        }
        for (const QString& item : std::as_const(m_lists[list])) {
            restaurant.features.push_back(m_data.featureFor(remarkCode, tidied(item)));
        }
        for (const qsizetype column : m_tagColumns) {
            if (const QString value = m_table.cell(m_row, column); !cells::isBlank(value)) {
                const QString tag = m_table.header()[column].toLower() + u'=' +
                                    (cells::isYes(value) ? u"yes"_s : tidied(value).toLower());
                restaurant.features.push_back(m_data.featureFor(tagCode, tag));
            }
        }
    }

    const FieldTable& m_table;
    const Knowledge& m_knowledge;
    OwnData& m_data;
    QStringList m_towns;
    std::map<std::string_view, qsizetype> m_columns;
    std::map<int, qsizetype> m_days;
    std::vector<qsizetype> m_tagColumns;
    QHash<QString, int> m_lines;
    QHash<QString, QStringList> m_lists;
    std::size_t m_row = 0;
};

} // namespace

void readRestaurantTable(const FieldTable& table, const ImportChoices& choices, const Knowledge& knowledge,
                         OwnData& data)
{
    RestaurantTable(table, knowledge, data).read(choices);
}

} // namespace entree
