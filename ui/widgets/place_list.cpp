#include "ui/widgets/place_list.h"

#include "engine/conversation/phrases.h"
#include "ui/theme/theme.h"
#include "ui/widgets/completion_delegate.h"
#include "ui/widgets/parts.h"

#include <QPainter>

namespace entree::ui {

PlaceList::PlaceList(const QString& name, const QString& accessibleName, QWidget* parent)
    : QListWidget(parent)
{
    setObjectName(name);
    setAccessibleName(accessibleName);
    setItemDelegate(new CompletionDelegate(this, 29));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setUniformItemSizes(true);
}

void PlaceList::setRows(const std::vector<Row>& rows, const QString& whenEmpty)
{
    while (count() > std::ssize(rows)) {
        delete takeItem(count() - 1);
    }
    for (int at = 0; const Row& row : rows) {
        QListWidgetItem* entry = at < count() ? item(at) : new QListWidgetItem(this);
        entry->setText(row.name);
        entry->setData(CompletionDelegate::NoteRole, row.note);
        entry->setData(CompletionDelegate::MarkedRole, row.isMarked);
        entry->setData(Qt::AccessibleTextRole, u"%1, %2"_s.arg(row.name, row.note));
        entry->setToolTip(plainTip(row.tip));
        ++at;
    }
    m_whenEmpty = rows.empty() ? whenEmpty : QString();
    setAccessibleDescription(m_whenEmpty);
    viewport()->update();
}

void PlaceList::paintEvent(QPaintEvent* event)
{
    QListWidget::paintEvent(event);
    QPainter painter(viewport());
    painter.setPen(colors().muted);
    const int margin = scaled(this, 16);
    painter.drawText(viewport()->rect().adjusted(margin, margin, -margin, -margin),
                     Qt::AlignCenter | Qt::TextWordWrap, m_whenEmpty);
}

Places topOf(std::span<const Suggestion> list)
{
    Places places;
    for (const Suggestion& suggestion : list.first(std::min(list.size(), 1 + neighboursPerScreen))) {
        if (suggestion.isScored) {
            places.push_back(suggestion.restaurant);
        }
    }
    return places;
}

std::vector<PlaceList::Row> rowsOf(const Guide& guide, const Places& places, const Places* against,
                                   const QString& absent)
{
    std::vector<PlaceList::Row> rows;
    for (const RestaurantIndex place : places) {
        PlaceList::Row& row = rows.emplace_back(
            PlaceList::Row{u"%1. %2"_s.arg(QString::number(rows.size() + 1), guide.catalog().nameOf(place))});
        row.tip = u"%1\n%2"_s.arg(guide.catalog().nameOf(place), phrases::outline(guide, place));
        if (against == nullptr) {
            continue;
        }
        const auto there = std::ranges::find(*against, place);
        const std::ptrdiff_t gain = there - against->begin() + 1 - std::ssize(rows);
        row.isMarked = there == against->end();
        row.note = row.isMarked ? absent
                   : gain == 0  ? u"="_s
                                : (gain > 0 ? u"↑ %1"_s : u"↓ %1"_s).arg(std::abs(gain));
    }
    return rows;
}

} // namespace entree::ui
