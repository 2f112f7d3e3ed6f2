#include "ui/library/visit_model.h"

#include "engine/base/text.h"
#include "engine/conversation/phrases.h"

#include <QDateTime>

namespace entree::ui {
namespace {

constexpr int pageSize = 40;

QString exitOf(const Catalog& catalog, const Visit& visit)
{
    const std::vector<Step> steps = sessionOf(visit).steps;
    if (steps.empty() || steps.back().action != Action::Exit) {
        return VisitModel::tr("none");
    }
    const QString name = catalog.nameOf(steps.back().restaurant);
    return visit.ending == Ending::Chose ? name : VisitModel::tr("%1 (assumed)").arg(name);
}

} // namespace

QString whenOf(const Visit& visit)
{
    if (visit.origin == Origin::Simulated) {
        return VisitModel::tr("Simulated");
    }
    // A log's times have no zone, and are shown as it wrote them.
    const Qt::TimeSpec zone = visit.origin == Origin::Imported ? Qt::UTC : Qt::LocalTime;
    return dateTimeOf(visit.started).toTimeSpec(zone).toString(u"yyyy-MM-dd HH:mm");
}

VisitModel::VisitModel(OpenLibrary& library, QObject* parent)
    : QAbstractTableModel(parent), m_library(library)
{
}

void VisitModel::reload(std::optional<Origin> origin)
{
    beginResetModel();
    m_origin = origin;
    m_visits.clear();
    m_hasMore = false;
    endResetModel();
    m_hasMore = true;
    fetchMore({});
}

int VisitModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_visits.size());
}

int VisitModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant VisitModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid() || role != Qt::DisplayRole) {
        return {};
    }
    const Catalog& catalog = m_library.catalog();
    const Visit& visit = m_visits[index.row()];

    switch (index.column()) {
    case WhenColumn: return whenOf(visit);
    case CityColumn: return phrases::cityName(catalog.cities()[visit.city]);
    case StartColumn:
        return !visit.events.empty() && (isRecorded(visit.origin) || visit.events.front().verb == Verb::Entry)
                   ? phrases::describe(catalog, visit.city, visit.events.front())
                   : tr("A search that was not logged");
    case StepsColumn: return static_cast<int>(visit.events.size());
    case EndingColumn: return isRecorded(visit.origin) ? phrases::label(visit.ending) : tr("Not logged");
    default: return exitOf(catalog, visit);
    }
}

QVariant VisitModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole) {
        return {};
    }
    return QStringList{tr("When"), tr("City"), tr("Began with"), tr("Steps"), tr("Ending"), tr("Exit")}.value(
        section);
}

bool VisitModel::canFetchMore(const QModelIndex& parent) const
{
    return !parent.isValid() && m_hasMore;
}

void VisitModel::fetchMore(const QModelIndex& parent)
{
    if (!canFetchMore(parent)) {
        return;
    }
    m_hasMore = false;
    std::vector<Visit> page;
    try {
        Library& library = m_library.library();
        library.read([&](auto&) {
            // After another program's import, the visits wait until the catalog has caught up.
            if (readRevision(library, currentTime()).restaurants ==
                m_library.contents().revision.restaurants) {
                forEachVisit(library, m_library.catalog(),
                             {.origin = m_origin, .newest = {{rowCount(), pageSize}}},
                             [&](const Visit& visit) { page.push_back(visit); });
            }
        });
    } catch (const Error& error) {
        emit failed(error.text());
    }
    if (!page.empty()) {
        beginInsertRows({}, rowCount(), rowCount() + static_cast<int>(page.size()) - 1);
        std::ranges::move(page, std::back_inserter(m_visits));
        endInsertRows();
    }
    m_hasMore = page.size() == pageSize;
}

} // namespace entree::ui
