#include "ui/browse/place_plot.h"

#include "engine/conversation/place_phrases.h"
#include "engine/conversation/whereabouts.h"
#include "ui/theme/theme.h"
#include "ui/widgets/parts.h"

#include <QPainter>
#include <QtMath>

namespace entree::ui {
namespace {

/// For each point the nearest spot within the room that is clear of those before it.
QPolygonF spreadOut(const QPolygonF& points, double gap, const QRectF& room)
{
    constexpr double goldenAngle = 2.39996;
    constexpr int mostTries = 300;
    QPolygonF spots;
    for (const QPointF point : points) {
        const auto isClear = [&](QPointF spot) {
            return room.contains(spot) && std::ranges::all_of(spots, [&](QPointF other) {
                       return QLineF(spot, other).length() >= gap;
                   });
        };
        QPointF spot = point;
        for (int turn = 1; turn < mostTries && !isClear(spot); ++turn) {
            spot = point + gap / 4 * std::sqrt(turn) *
                               QPointF(std::cos(turn * goldenAngle), std::sin(turn * goldenAngle));
        }
        spots << (isClear(spot) ? spot : point);
    }
    return spots;
}

} // namespace

PlacePlot::PlacePlot(QWidget* parent) : QWidget(parent)
{
    setObjectName(u"plot"_s);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    setToolTip(plainTip(
        tr("North is up. The disc is the main suggestion, the numbers are the others,\nand the cross "
           "is what you want to be closer to. Marks that would overlap are moved apart.")));
}

QSize PlacePlot::sizeHint() const
{
    return {scaled(this, 190), scaled(this, 111)};
}

void PlacePlot::setPage(const Guide& guide, const Page& page)
{
    constexpr double metresInDegree = 111'195;
    std::optional<Position> origin;
    m_marks.clear();
    const auto add = [&](const std::optional<Position>& position, int number) {
        origin = origin ? origin : position;
        if (position) {
            const double east = std::remainder(position->longitude - origin->longitude, 360) *
                                qCos(qDegreesToRadians(origin->latitude));
            m_marks.push_back(
                {metresInDegree * QPointF(east, origin->latitude - position->latitude), number});
        }
    };
    for (int number = 0; const RestaurantIndex place : page.screen()) {
        add(guide.catalog().restaurants()[place].details.position, number++);
    }
    add(landmarkPosition(guide, page), -1);
    setAccessibleName(tr("A plot of %1 places").arg(m_marks.size()));
    update();
}

void PlacePlot::paintEvent(QPaintEvent* /*event*/)
{
    const Colors& c = colors();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(scaledFont(this, 10, QFont::DemiBold));
    painter.setPen(Qt::NoPen);
    painter.setBrush(c.chip);
    painter.drawRoundedRect(rect(), scaled(this, 8), scaled(this, 8));
    painter.setPen(c.muted);
    if (m_marks.empty()) {
        painter.drawText(rect(), Qt::AlignCenter, tr("No positions"));
        return;
    }
    QPolygonF points;
    std::ranges::transform(m_marks, std::back_inserter(points), &Mark::at);
    const QRectF box = points.boundingRect();
    const double radius = scaled(this, 7);
    const QRectF room = QRectF(rect()).adjusted(1.6 * radius, 1.6 * radius, -1.6 * radius, -3.2 * radius);
    constexpr double narrowest = 100;
    const double zoom = std::min(room.width() / std::max(narrowest, box.width()),
                                 room.height() / std::max(narrowest, box.height()));
    const double bar = std::pow(10, std::floor(std::log10(room.width() / 2 / zoom)));
    const QPointF foot(room.left(), height() - radius);
    painter.drawLine(foot, foot + QPointF(bar * zoom, 0));
    painter.drawText(foot + QPointF(bar * zoom + radius / 2, radius / 2), phrases::distance(bar));
    for (QPointF& point : points) {
        point = room.center() + zoom * (point - box.center());
    }
    const QPolygonF spots =
        spreadOut(points, 2 * radius, room.adjusted(-radius / 2, -radius / 2, radius / 2, radius / 2));
    for (qsizetype index = 0; index < spots.size(); ++index) {
        painter.drawLine(points[index], spots[index]);
    }
    for (qsizetype index = 0; const Mark& mark : m_marks) {
        const QPointF at = spots[index++];
        if (mark.number < 0) {
            painter.setPen(QPen(c.text, radius / 3));
            painter.drawLines({QLineF(at - QPointF(radius, radius), at + QPointF(radius, radius)),
                               QLineF(at - QPointF(radius, -radius), at + QPointF(radius, -radius))});
            continue;
        }
        painter.setPen(mark.number == 0 ? c.surface : c.muted);
        painter.setBrush(mark.number == 0 ? c.accent : c.surface);
        painter.drawEllipse(at, radius, radius);
        if (mark.number > 0) {
            painter.setPen(c.text);
            painter.drawText(QRectF(at, at).adjusted(-radius, -radius, radius, radius), Qt::AlignCenter,
                             QString::number(mark.number));
        }
    }
}

} // namespace entree::ui
