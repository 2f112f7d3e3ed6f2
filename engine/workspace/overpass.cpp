#include "engine/workspace/overpass.h"

#include "engine/formats/download.h"
#include "engine/store/setting_store.h"

#include <QDateTime>
#include <QJsonArray>
#include <QJsonDocument>
#include <QLockFile>

namespace entree {
namespace {

constexpr int serverSeconds = 180;
constexpr qint64 restSeconds = 30;

QString areaQuery(const QString& name)
{
    // A search that ignores case would scan the planet, so the likely spellings are asked for instead.
    QStringList spellings{name, titleCased(name.toUpper())};
    spellings.removeDuplicates();
    QString parts;
    for (QString spelling : spellings) {
        spelling.replace(u'\\', uR"(\\)"_s).replace(u'"', uR"(\")"_s);
        for (const QString& key : {u"name"_s, u"name:en"_s}) {
            parts +=
                uR"(rel["%1"="%2"]["boundary"="administrative"];node["%1"="%2"]["place"~"^(city|town|village|suburb)$"];)"_s
                    .arg(key, spelling);
        }
    }
    return u"(%1);out center;"_s.arg(parts);
}

std::optional<MapArea> areaIn(const QJsonObject& element)
{
    constexpr qint64 relationAreas = 3'600'000'000;
    const QJsonObject tags = element["tags"_L1].toObject();
    const QJsonObject centre = element["center"_L1].toObject(element);
    const auto tag = [&](const char* key) { return tidied(tags[QLatin1StringView(key)].toString()); };
    const std::optional<Position> position =
        Position::at(centre["lat"_L1].toDouble(), centre["lon"_L1].toDouble());
    const QString type = element["type"_L1].toString();
    const qint64 id = element["id"_L1].toInteger();
    MapArea area{
        tag("name:en").isEmpty() ? tag("name") : tag("name:en"), {}, {}, tag("population").toLongLong()};
    QStringList about;
    if (type == u"node" && position) {
        const int kilometres = tag("place") == u"city" ? 7 : tag("place") == u"town" ? 4 : 2;
        area.filter = u"(around:%1,%2)"_s.arg(1000 * kilometres).arg(position->text().remove(u' '));
        about << tr("%1, and %2 km around").arg(tag("place")).arg(kilometres);
    } else if (type == u"relation" || type == u"area") {
        area.filter = u"(area:%1)"_s.arg(type == u"area" ? id : relationAreas + id % relationAreas);
        about << tr("within its boundary");
    }
    about << (tag("name") == area.name ? QString() : tag("name")) << tag("is_in") << tag("is_in:state")
          << tag("is_in:country") << tag("ISO3166-2")
          << (tag("wikipedia").section(u':', 1) == tag("name") ? QString()
                                                               : tag("wikipedia").section(u':', 1))
          << (area.population > 0 ? tr("%L1 people").arg(area.population) : QString());
    if (position) {
        about << u"%1°%2 %3°%4"_s.arg(QString::number(std::abs(position->latitude), 'f', 1),
                                      position->latitude < 0 ? u"S"_s : u"N"_s,
                                      QString::number(std::abs(position->longitude), 'f', 1),
                                      position->longitude < 0 ? u"W"_s : u"E"_s);
    }
    about.removeAll(QString());
    area.about = about.join(u" · ");
    return area.filter.isEmpty() || area.name.isEmpty() ? std::nullopt : std::optional(area);
}

} // namespace

QUrl Overpass::usualServer(Library& library)
{
    const QString last = readSetting(library, u"overpass"_s);
    return {qEnvironmentVariable("ENTREE_OVERPASS_URL",
                                 last.isEmpty() ? u"https://overpass-api.de/api/interpreter"_s : last)};
}

Overpass::Overpass(Library& library, const QUrl& server) : m_library(library), m_server(server)
{
    if (server.scheme() != u"http" && server.scheme() != u"https") {
        throw Error(tr("The server's address must begin with https:// or http://."));
    }
}

QJsonObject Overpass::ask(const QString& query, const Job& job)
{
    const QString where = m_server.toDisplayString();
    const QString restKey = u"rest until, for "_s + where;
    QLockFile turn(m_library.path() + u".overpass"_s);
    turn.setStaleLockTime(0);
    if (!turn.tryLock() && turn.error() == QLockFile::LockFailedError) {
        throw Error(tr("Another request to Overpass is under way, and it allows one at a time."), where);
    }
    const auto tooSoon = [&](qint64 seconds) {
        return Error(tr("The server has had too many requests, and asks for a rest. Try again in %1 seconds.")
                         .arg(seconds),
                     where);
    };
    if (const qint64 left = readSetting(m_library, restKey).toLongLong() - QDateTime::currentSecsSinceEpoch();
        left > 0) {
        throw tooSoon(left);
    }
    const QByteArray form =
        "data=" + QUrl::toPercentEncoding(u"[out:json][timeout:%1];"_s.arg(serverSeconds) + query);
    const HttpAnswer answer = post(m_server, form, std::chrono::seconds(serverSeconds + 20), job);
    if (answer.status == 429) {
        const qint64 seconds = std::clamp<qint64>(answer.retryAfter, restSeconds, 3600) + 1;
        storeSetting(m_library, restKey, QString::number(QDateTime::currentSecsSinceEpoch() + seconds));
        throw tooSoon(seconds);
    }
    const QJsonObject root = QJsonDocument::fromJson(answer.body).object();
    const QString remark = tidied(root["remark"_L1].toString());
    if (answer.status != 200 || !root["elements"_L1].isArray() || !remark.isEmpty()) {
        throw Error(
            answer.status == 504 || answer.status == 503
                ? tr("The server is overloaded. Try again later, or name another server.")
            : answer.status == 406
                ? tr("The server turned this program away (406). Name another server, or import a file.")
            : answer.status != 200 ? tr("The server answered with the error %1.").arg(answer.status)
            : remark.isEmpty()     ? tr("The answer is cut short, or is not Overpass's.")
                               : tr("The server did not finish, so its answer is not used. Try again later, "
                                    "or pick a smaller area. It said: %1")
                                     .arg(remark),
            where);
    }
    if (m_server != usualServer(m_library)) {
        storeSetting(m_library, u"overpass"_s, m_server.toString());
    }
    return root;
}

std::vector<MapArea> Overpass::find(const QString& name, const Job& job)
{
    const QString typed = tidied(name);
    if (typed.isEmpty()) {
        throw Error(tr("Type the name of a city."));
    }
    const QString question =
        u"%1 %2 %3"_s.arg(QDate::currentDate().toString(Qt::ISODate), m_server.toDisplayString(), typed);
    QJsonObject root = QJsonDocument::fromJson(readSetting(m_library, u"areas"_s).toUtf8()).object();
    if (root["question"_L1] != question) {
        root = ask(areaQuery(typed), job);
        root["question"_L1] = question;
        storeSetting(m_library, u"areas"_s,
                     QString::fromUtf8(QJsonDocument(root).toJson(QJsonDocument::Compact)));
    }
    std::vector<MapArea> areas;
    for (const QJsonValue element : root["elements"_L1].toArray()) {
        if (const std::optional<MapArea> area = areaIn(element.toObject())) {
            areas.push_back(*area);
        }
    }
    if (areas.empty()) {
        throw Error(
            tr("OpenStreetMap has no place named “%1”. Try its name in English, or as it is spelt there.")
                .arg(typed));
    }
    std::ranges::stable_sort(areas, std::greater(), &MapArea::population);
    return areas;
}

OwnData Overpass::fetch(const MapArea& area, const QString& city, const Knowledge& knowledge, const Job& job)
{
    const QJsonObject root =
        ask(uR"(nwr["amenity"~"^(%1)$"]%2;out center;)"_s.arg(eateryKinds().join(u'|'), area.filter), job);
    OwnData data;
    data.file = u"OpenStreetMap"_s;
    // Paris in Texas is no newer copy of the one in France.
    data.isNameGuessed = city.isEmpty();
    addMapCity(data, city.isEmpty() ? area.name : city, placesInOverpass(root, job), knowledge);
    if (data.catalog.restaurants().empty()) {
        throw Error(tr("OpenStreetMap has no named restaurants in %1 (%2).").arg(area.name, area.about));
    }
    return data;
}

} // namespace entree
