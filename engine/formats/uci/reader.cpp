#include "engine/formats/uci/reader.h"

#include "engine/base/files.h"
#include "engine/formats/uci/layout.h"

#include <QCryptographicHash>
#include <QRegularExpression>

#include <algorithm>

namespace entree::uci {
namespace {

using Fields = QList<QStringView>;

QString quoted(QStringView text)
{
    constexpr qsizetype longest = 40;
    return u"“%1%2”"_s.arg(text.left(longest), text.size() > longest ? u"…"_s : QString());
}

int numberIn(QStringView text, const char* what)
{
    bool isNumber = false;
    const int number = text.toInt(&isNumber);
    if (!isNumber || number < 0) {
        throw Error(tr("%1 is not %2.").arg(quoted(text), tr(what)));
    }
    return number;
}

/// A spreadsheet may put quotes around any field, and doubles those within.
QStringView unquoted(QStringView field)
{
    field = field.trimmed();
    const bool isQuoted = field.size() > 1 && field.startsWith(u'"') && field.endsWith(u'"');
    return isQuoted ? field.sliced(1, field.size() - 2).trimmed() : field;
}

QString textIn(QStringView field)
{
    return field.toString().replace(u"\"\""_s, u"\""_s);
}

class Reader {
public:
    Reader(const SourceFiles& files, const Job& job) : m_files(files), m_job(job) {}

    Dataset read()
    {
        readFeatures();
        for (const CityEntry& entry : cityEntries()) {
            readCity(entry);
        }
        if (m_dataset.catalog.restaurants().empty()) {
            const QString why =
                m_dataset.skipped.empty() ? QString() : u' ' + m_dataset.skipped.front().text();
            throw Error(tr("There is no restaurant in this data.") + why, m_files.location);
        }
        double done = 0;
        for (const auto& [path, content] : m_files.contents) {
            m_job.advance(tr("Reading the sessions"), done++ / static_cast<double>(m_files.contents.size()));
            readOtherFile(path);
        }
        return std::move(m_dataset);
    }

private:
    struct Place {
        CityEntry entry;
        CityIndex city;
        QHash<int, RestaurantIndex> restaurants;
    };

    template <typename Function>
    void forEachLine(const QString& path, Function readLine)
    {
        const auto file = m_files.contents.find(path);
        if (file == m_files.contents.end()) {
            return;
        }
        m_pathsRead << path;
        const QString text = withPlainNewlines(decodeText(file->second, m_files.location + path));
        int number = 0;
        for (const QStringView line : qTokenize(text, u'\n')) {
            ++number;
            Fields fields = line.split(u'\t');
            std::ranges::transform(fields, fields.begin(), unquoted);
            while (!fields.isEmpty() && fields.back().isEmpty()) {
                fields.removeLast();
            }
            try {
                if (!fields.isEmpty()) {
                    readLine(fields);
                }
            } catch (const Error& error) {
                skip(path, number, error.message());
            }
        }
    }

    void skip(const QString& path, int line, const QString& reason)
    {
        noteSkipped(m_dataset.skipped, Error(reason, m_files.location + path, line));
    }

    void readFeatures()
    {
        forEachLine(u"data/features.txt"_s, [&](const Fields& fields) {
            if (fields.size() != 2) {
                throw Error(tr("A feature needs a code and a label, with a tab between them."));
            }
            const int code = numberIn(fields[0], QT_TR_NOOP("a feature code"));
            if (m_features.contains(code)) {
                throw Error(tr("Feature %1 is listed twice.").arg(code));
            }
            m_features[code] =
                m_dataset.catalog.add(Feature{QString::number(code), textIn(fields[1]), isGradeCode(code)});
        });
    }

    std::vector<CityEntry> cityEntries()
    {
        static const QRegularExpression shape(
            u"^[A-Z]+\t[^\t/ A-Z]+\t[^\t/ A-Z]+\t[^\t]+\t(real|fictional)$"_s);
        std::vector<CityEntry> entries;
        forEachLine(u"data/"_s + citiesFile, [&](const Fields& fields) {
            QStringList parts;
            std::ranges::transform(fields, std::back_inserter(parts), textIn);
            if (!shape.match(parts.mid(0, 5).join(u'\t')).hasMatch()) {
                throw Error(tr("A city needs a letter, an id, a prefix, a name, and “real” or “fictional”."));
            }
            if (std::ranges::any_of(entries, [&](const CityEntry& other) {
                    return other.letter == parts[0] || other.city.id == parts[1] ||
                           other.sessionPrefix == parts[2];
                })) {
                throw Error(tr("This city's letter, id or prefix is listed twice."));
            }
            entries.push_back({parts[0],
                               parts[2],
                               {parts[1], parts[3], parts.value(5), parts[4] == u"fictional",
                                parts.value(6) != u"levels"}});
        });
        return entries.empty() ? archiveCities() : entries;
    }

    void readCity(const CityEntry& entry)
    {
        Place* place = nullptr;
        forEachLine(u"data/%1.txt"_s.arg(entry.fileStem()), [&](const Fields& fields) {
            if (fields.size() != 3 || fields[1].isEmpty()) {
                throw Error(
                    tr("A restaurant needs a number, a name and its features, with tabs between them."));
            }
            const int number = numberIn(fields[0], QT_TR_NOOP("a restaurant's number"));
            Restaurant restaurant{.sourceId = QString::number(number), .name = textIn(fields[1])};
            for (const QStringView token : fields[2].split(u' ', Qt::SkipEmptyParts)) {
                const int code = numberIn(token, QT_TR_NOOP("a feature code"));
                if (!m_features.contains(code)) {
                    throw Error(tr("Feature %1 is not in features.txt.").arg(token));
                }
                restaurant.features.push_back(m_features[code]);
                applyGradeCode(code, restaurant);
            }
            if (place == nullptr) {
                place = &m_places.emplace_back(Place{entry, m_dataset.catalog.add(entry.city), {}});
            }
            if (place->restaurants.contains(number)) {
                throw Error(tr("Restaurant %1 is listed twice.").arg(number));
            }
            restaurant.city = place->city;
            place->restaurants[number] = m_dataset.catalog.add(std::move(restaurant));
        });
    }

    void readOtherFile(const QString& path)
    {
        const QString name = path.section(u'/', 1);
        const bool isOurs = path.startsWith(u"data/") || path.startsWith(u"session/");
        if (!isOurs || m_pathsRead.contains(path) || name.startsWith(u"README")) {
            return;
        }
        const auto place = std::ranges::find_if(m_places, [&](const Place& known) {
            return path.startsWith(u"session/%1."_s.arg(known.entry.sessionPrefix));
        });
        if (place == m_places.end()) {
            skip(path, 0, tr("This file belongs to no city of the data, so it was not read."));
            return;
        }
        // Counted by file, so that a second copy of a file adds nothing.
        m_occurrences.clear();
        forEachLine(path,
                    [&](const Fields& fields) { m_dataset.sessions.push_back(readSession(*place, fields)); });
    }

    static RestaurantIndex restaurantIn(const Place& place, QStringView token)
    {
        const auto found = place.restaurants.constFind(numberIn(token, QT_TR_NOOP("a restaurant's number")));
        if (found == place.restaurants.cend()) {
            throw Error(tr("%1 has no restaurant %2.").arg(place.entry.city.name, token));
        }
        return *found;
    }

    RestaurantIndex entryPoint(QStringView token) const
    {
        const auto digits =
            std::ranges::find_if_not(token, [](QChar sign) { return sign.isDigit(); }) - token.begin();
        for (const Place& place : m_places) {
            if (digits > 0 && token.sliced(digits).compare(place.entry.letter, Qt::CaseInsensitive) == 0) {
                return restaurantIn(place, token.first(digits));
            }
        }
        throw Error(tr("The entry point %1 is not 0, or a number and the letter of a city in the data.")
                        .arg(quoted(token)));
    }

    Session readSession(const Place& place, const Fields& fields)
    {
        if (fields.size() < 4) {
            throw Error(tr("A session needs a date, a visitor, an entry point and an end point, with tabs "
                           "between them."));
        }
        const std::optional<Time> started = parseTime(fields[0]);
        if (!started) {
            throw Error(tr("The first field is not a date like 07/Sep/1996:12:17:05."));
        }
        Session session{
            {.city = place.city, .origin = Origin::Imported, .started = *started, .ending = Ending::Idle},
            {}};
        if (fields[2] != u"0") {
            session.steps.push_back({entryPoint(fields[2]), Action::Entry});
        }
        for (const QStringView token : std::span(fields.begin() + 3, fields.end() - 1)) {
            const std::optional<Action> action =
                token.size() < 2 ? std::nullopt : actionOfLetter(token.back());
            if (!action) {
                throw Error(tr("The step %1 is not a number and a letter from L to T.").arg(quoted(token)));
            }
            session.steps.push_back({restaurantIn(place, token.chopped(1)), *action});
        }
        if (fields.back() != u"-1") {
            session.steps.push_back({restaurantIn(place, fields.back()), Action::Exit});
        }
        identify(session, fields[1]);
        return session;
    }

    void identify(Session& session, QStringView host)
    {
        if (host.startsWith(keyMark)) {
            session.key = QUuid::fromString(host.sliced(keyMark.size()));
        }
        if (!session.key.isNull()) {
            session.origin = Origin::Copied;
            return;
        }
        if (host.startsWith(simulatedMark)) {
            const QString rest = host.sliced(simulatedMark.size()).toString();
            session.origin = Origin::Simulated;
            session.visitor = -static_cast<int>(rest.section(u'.', 0, 0).toUShort());
            session.key = QUuid::fromString(rest.section(u'.', 1));
            if (!session.key.isNull()) {
                return;
            }
        } else if (!host.isEmpty()) {
            int& visitor = m_visitors[host.toString()];
            visitor = visitor > 0 ? visitor : static_cast<int>(m_visitors.size());
            session.visitor = visitor;
        }
        // Libraries hold these keys, so what goes into them can never change.
        const Catalog& catalog = m_dataset.catalog;
        QString content = catalog.cities()[session.city].id + u' ' +
                          QString::number(session.started.time_since_epoch().count());
        for (const Step& step : session.steps) {
            content += u' ' + catalog.idOf(step.restaurant) + u':' + actionNames[step.action];
        }
        QByteArray bytes = content.toUtf8();
        const int occurrence = m_occurrences[bytes]++;
        bytes += " #" + QByteArray::number(occurrence);
        session.key = QUuid::fromRfc4122(QCryptographicHash::hash(bytes, QCryptographicHash::Md5));
    }

    const SourceFiles& m_files;
    const Job& m_job;
    Dataset m_dataset;
    QStringList m_pathsRead;
    QHash<int, FeatureIndex> m_features;
    std::vector<Place> m_places;
    QHash<QString, int> m_visitors;
    QHash<QByteArray, int> m_occurrences;
};

} // namespace

Dataset read(const SourceFiles& files, const Job& job)
{
    return Reader(files, job).read();
}

} // namespace entree::uci
