#include "engine/formats/uci/writer.h"

#include "engine/formats/uci/layout.h"

#include <algorithm>
#include <set>

namespace entree::uci {
namespace {

using Cities = std::map<CityIndex, CityEntry>;

QByteArray lineOf(const QStringList& fields)
{
    return fields.join(u'\t').toUtf8() + '\n';
}

/// Cities beyond the archive's get the letters I, J … Z, ZA, ZB …, and then a list explains them all.
Cities nameCities(const Catalog& catalog, std::span<const Session> sessions, FileSet& files)
{
    constexpr int alphabet = 26;
    const std::vector<CityEntry> archive = archiveCities();
    int next = static_cast<int>(archive.size());
    Cities cities;
    for (const CityIndex index : citiesToWrite(catalog, sessions)) {
        const City& city = catalog.cities()[index];
        const auto known =
            std::ranges::find(archive, city.id, [](const CityEntry& entry) { return entry.city.id; });
        CityEntry& entry = cities[index] = known == archive.end() ? CityEntry{.city = city} : *known;
        if (entry.letter.isEmpty()) {
            entry.letter = QString(next / alphabet, u'Z') + QChar(u'A' + next % alphabet);
            entry.sessionPrefix = catalog.cities().size() == 1 ? homePrefix : entry.fileStem();
            ++next;
        }
    }
    if (next > std::ssize(archive)) {
        for (const auto& [index, entry] : cities) {
            const City& city = entry.city;
            files[u"data/"_s + citiesFile] +=
                lineOf({entry.letter, city.id, entry.sessionPrefix, city.name,
                        city.fictional ? u"fictional"_s : u"real"_s, city.credit,
                        city.pricedInDollars ? u"dollars"_s : u"levels"_s});
        }
    }
    return cities;
}

/// Gives each feature a code: its own where that is free, else its namesake's, else one past the archive's.
class Codes {
public:
    explicit Codes(const Catalog& catalog) : m_catalog(catalog)
    {
        for (FeatureIndex index = 0; index < catalog.features().size(); ++index) {
            const Feature& feature = catalog.features()[index];
            if (!feature.code.isEmpty() && !feature.isOwn() && define(feature.code.toInt(), feature.label)) {
                m_codes[index] = feature.code.toInt();
            }
        }
    }

    QString of(const Restaurant& restaurant)
    {
        QStringList tokens;
        bool hasGrades = false;
        for (const FeatureIndex feature : restaurant.features) {
            tokens << token(codeOf(feature));
            hasGrades |= m_catalog.features()[feature].isGrade;
        }
        if (!hasGrades) {
            for (const auto& [code, label] : gradeCodesOf(restaurant)) {
                define(code, label);
                tokens << token(code);
            }
        }
        // A line with no features would be taken for one that was cut short.
        if (constexpr int noPrice = 170; tokens.isEmpty()) {
            define(noPrice, u"No price"_s);
            tokens << token(noPrice);
        }
        return tokens.join(u' ');
    }

    QByteArray dictionary() const
    {
        QByteArray text;
        for (const auto& [code, label] : m_labels) {
            text += lineOf({token(code), label});
        }
        return text;
    }

private:
    static QString token(int code) { return QString::number(code).rightJustified(3, u'0'); }

    /// False if the code is taken.
    bool define(int code, const QString& label)
    {
        const bool isFree = m_labels.try_emplace(code, label).second;
        if (isFree) {
            m_byLabel.try_emplace(label, code);
        }
        return isFree;
    }

    int codeOf(FeatureIndex index)
    {
        const Feature& feature = m_catalog.features()[index];
        if (feature.isGrade) {
            return feature.code.toInt();
        }
        if (!m_codes.contains(index)) {
            while (!m_byLabel.contains(feature.label)) {
                define(m_nextFree++, feature.label);
            }
            m_codes[index] = m_byLabel.at(feature.label);
        }
        return m_codes[index];
    }

    const Catalog& m_catalog;
    std::map<int, QString> m_labels;
    std::map<QString, int> m_byLabel;
    std::map<FeatureIndex, int> m_codes;
    int m_nextFree = 257;
};

/// The format knows only numbers, so the places of an own city go by their order.
QString numberOf(const Catalog& catalog, RestaurantIndex place)
{
    const Restaurant& restaurant = catalog.restaurants()[place];
    const std::span<const RestaurantIndex> city = catalog.everIn(restaurant.city);
    return catalog.cityOf(place).isOwn()
               ? QString::number(std::ranges::lower_bound(city, place) - city.begin())
               : restaurant.sourceId;
}

QByteArray sessionLine(const Catalog& catalog, const Cities& cities, const Session& session)
{
    QString visitor = session.visitor ? u"visitor-%1"_s.arg(*session.visitor) : QString();
    if (session.origin == Origin::Simulated) {
        visitor =
            simulatedMark +
            u"%1.%2"_s.arg(-session.visitor.value_or(0)).arg(session.key.toString(QUuid::WithoutBraces));
    } else if (session.origin != Origin::Imported) {
        visitor = keyMark + session.key.toString(QUuid::WithoutBraces);
    }
    // As in the archive, a space follows the date.
    QStringList fields{formatTime(session.started) + u' ', visitor, u"0"_s};
    QString end = u"-1"_s;
    for (const Step& step : session.steps) {
        const QString number = numberOf(catalog, step.restaurant);
        if (step.action == Action::Entry) {
            fields[2] = number + cities.at(catalog.restaurants()[step.restaurant].city).letter;
        } else if (step.action == Action::Exit) {
            end = number;
        } else {
            fields << number + letterOf(step.action);
        }
    }
    return lineOf(fields << end);
}

} // namespace

std::set<CityIndex> citiesToWrite(const Catalog& catalog, std::span<const Session> sessions)
{
    std::set<CityIndex> cities;
    const std::vector<CityIndex> listed = catalog.listedCities();
    for (const CityIndex city : listed) {
        if (!catalog.cities()[city].fictional || listed.size() == 1) {
            cities.insert(city);
        }
    }
    for (const Session& session : sessions) {
        cities.insert(session.city);
        if (!session.steps.empty()) {
            cities.insert(catalog.restaurants()[session.steps.front().restaurant].city);
        }
    }
    return cities;
}

FileSet write(const Catalog& catalog, std::span<const Session> sessions)
{
    constexpr qsizetype numberWidth = 7;
    FileSet files;
    const Cities cities = nameCities(catalog, sessions, files);
    Codes codes(catalog);
    for (const auto& [city, entry] : cities) {
        QByteArray& text = files[u"data/%1.txt"_s.arg(entry.fileStem())];
        for (const RestaurantIndex index : catalog.everIn(city)) {
            const Restaurant& restaurant = catalog.restaurants()[index];
            text += lineOf({numberOf(catalog, index).rightJustified(numberWidth, u'0'), restaurant.name,
                            codes.of(restaurant)});
        }
    }
    files[u"data/features.txt"_s] = codes.dictionary();

    for (const Session& session : sessions) {
        const std::chrono::year_month_day date(std::chrono::floor<std::chrono::days>(session.started));
        const unsigned quarter = (static_cast<unsigned>(date.month()) + 2) / 3;
        files[u"session/%1.%2-Q%3"_s.arg(cities.at(session.city).sessionPrefix,
                                         QString::number(static_cast<int>(date.year())),
                                         QString::number(quarter))] += sessionLine(catalog, cities, session);
    }
    return files;
}

} // namespace entree::uci
