#include "engine/formats/log_export.h"

#include "engine/base/text.h"
#include "engine/formats/tables.h"
#include "engine/formats/uci/writer.h"

namespace entree {
namespace {

/// RecBole splits at tabs, reads quotes as CSV does, and splits a sequence at spaces.
QByteArray atomicLine(const QJsonArray& row)
{
    QStringList cells;
    for (const QJsonValue value : row) {
        cells << (value.isDouble()
                      ? csvCell(value)
                      : value.toString().simplified().remove(u'"').replace(u' ', u'_').replace(u'|', u' '));
    }
    return cells.join(u'\t').toUtf8() + '\n';
}

} // namespace

QString lossesOf(LogFormat format)
{
    switch (format) {
    case LogFormat::Uci:
        return tr(
            "The UCI format cannot hold screens, queries, the times of steps, undone steps, must-haves, the "
            "rest of a compound critique, whether an end was chosen, or explicit ratings. CSV can.");
    case LogFormat::Recbole:
        return tr("RecBole's files hold only ratings and restaurants. CSV holds the rest.");
    default: return {};
    }
}

void LogExport::add(const Visit& visit)
{
    const Catalog& catalog = m_guide.catalog();
    addRatings(visit, tidy::userOf(visit));
    if (m_format == LogFormat::Csv) {
        m_tidy.add(tidy::visits(), tidy::visitRow(catalog, visit));
        for (const QJsonArray& row : tidy::eventRows(catalog, visit)) {
            m_tidy.add(tidy::events(), row);
        }
        for (const QJsonArray& row : tidy::screenRows(catalog, visit)) {
            m_tidy.add(tidy::screens(), row);
        }
    } else if (m_format == LogFormat::Jsonl) {
        addJsonLine(visit);
    }
}

void LogExport::addRatings(const Visit& visit, const QString& user)
{
    m_sessions.push_back(sessionOf(visit));
    if (m_format != LogFormat::Uci) {
        m_ratings.add(m_sessions.back(), user);
    }
}

FileSet LogExport::finish(const People& people)
{
    m_tidy.declare(tidy::visits());
    m_tidy.declare(tidy::events(), m_format == LogFormat::Csv);
    m_tidy.declare(tidy::screens(), m_format == LogFormat::Csv);
    return finishRatings(people);
}

FileSet LogExport::finishRatings(const People& people)
{
    if (m_format == LogFormat::Uci) {
        std::ranges::stable_sort(m_sessions, {}, &Session::started);
        FileSet files = uci::write(m_guide.catalog(), m_sessions);
        files[u"session/"_s];
        return credited(std::move(files));
    }
    for (const Person& person : people) {
        m_ratings.add(m_guide.catalog(), person);
    }
    return credited(m_format == LogFormat::Recbole ? finishRecbole() : finishTidy());
}

/// OpenStreetMap's licence asks for that wherever its data goes.
FileSet LogExport::credited(FileSet files) const
{
    for (const CityIndex index : uci::citiesToWrite(m_guide.catalog(), m_sessions)) {
        if (const City& city = m_guide.catalog().cities()[index]; city.kind == City::Kind::Map) {
            files[u"CREDITS.txt"_s] += u"%1: %2\n"_s.arg(city.name, city.credit).toUtf8();
        }
    }
    return files;
}

/// A visit's events are within it, and each event has its screen.
void LogExport::addJsonLine(const Visit& visit)
{
    const Catalog& catalog = m_guide.catalog();
    QJsonArray events;
    for (const QJsonArray& row : tidy::eventRows(catalog, visit)) {
        const Event& event = visit.events[events.size()];
        QJsonArray screen;
        for (const RestaurantIndex restaurant : event.screen) {
            screen << catalog.idOf(restaurant);
        }
        QJsonObject object = objectOf(tidy::events(), row);
        object.remove(u"visit");
        object[u"criteria"] = event.criteria.empty() ? QJsonValue() : tidy::criteriaJson(event);
        object[u"screen"] = screen;
        events << object;
    }
    QJsonObject object = objectOf(tidy::visits(), tidy::visitRow(catalog, visit));
    object[u"events"] = events;
    m_tidy.add(tidy::visits(), object);
}

FileSet LogExport::finishTidy()
{
    m_tidy.declare(tidy::ratings());
    m_ratings.forEach(m_guide.catalog(), [&](const QJsonArray& row) { m_tidy.add(tidy::ratings(), row); });
    m_tidy.declare(tidy::restaurants());
    for (const RestaurantIndex restaurant : restaurants()) {
        m_tidy.add(tidy::restaurants(), tidy::restaurantRow(m_guide, restaurant));
    }
    return m_tidy.take();
}

/// RecBole wants a folder and files that are named after the data set.
FileSet LogExport::finishRecbole() const
{
    FileSet files;
    QByteArray& inter = files[u"entree/entree.inter"_s] =
        "user_id:token\titem_id:token\trating:float\ttimestamp:float\n";
    m_ratings.forEach(m_guide.catalog(), [&](const QJsonArray& row) { inter += atomicLine(row); });
    QByteArray& items = files[u"entree/entree.item"_s] =
        "item_id:token\tname:token\tcity:token\tprice:float\tfood:float\tservice:float\tdecor:"
        "float\tcuisines:token_seq\tfeatures:token_seq\toverall:float\n";
    for (const RestaurantIndex restaurant : restaurants()) {
        items += atomicLine(tidy::restaurantRow(m_guide, restaurant));
    }
    return files;
}

std::vector<RestaurantIndex> LogExport::restaurants() const
{
    std::vector<RestaurantIndex> all;
    for (const CityIndex city : uci::citiesToWrite(m_guide.catalog(), m_sessions)) {
        std::ranges::copy(m_guide.catalog().everIn(city), std::back_inserter(all));
    }
    return all;
}

} // namespace entree
