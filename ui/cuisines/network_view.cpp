#include "ui/cuisines/network_view.h"

#include "engine/conversation/phrases.h"
#include "engine/formats/bundled.h"
#include "engine/knowledge/menus.h"
#include "ui/theme/theme.h"
#include "ui/widgets/parts.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace entree::ui {
namespace {

/// Each label begins with a dot, in a square of this side.
constexpr double dotRoom = 17;

QFont labelFont(QFont font, bool isHead)
{
    font.setPixelSize(13);
    font.setWeight(isHead ? QFont::Bold : QFont::Normal);
    // So that a label is as wide at every zoom.
    font.setHintingPreference(QFont::PreferNoHinting);
    return font;
}

bool holds(const std::vector<CuisineIndex>& cuisines, CuisineIndex cuisine)
{
    return std::ranges::count(cuisines, cuisine) > 0;
}

} // namespace

NetworkView::NetworkView(QWidget* parent) : QWidget(parent)
{
    setObjectName(u"network"_s);
    setAccessibleName(tr("The cuisine network"));
    setAccessibleDescription(tr("Arrow keys pan, plus and minus zoom. Pick cuisines with the search field."));
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::OpenHandCursor);
    setAttribute(Qt::WA_OpaquePaintEvent);
}

void NetworkView::setGuide(std::shared_ptr<const Guide> guide, CityIndex city)
{
    const bool isAnother = !m_guide || m_guide->network().names() != guide->network().names() ||
                           m_guide->knowledge().families != guide->knowledge().families ||
                           m_guide->knowledge().network.size() != guide->knowledge().network.size();
    m_guide = std::move(guide);
    if (isAnother) {
        m_picks.clear();
        m_matches.clear();
        arrange();
    }
    m_counts.assign(m_guide->network().size(), 0);
    for (const auto& [cuisine, restaurants] : cuisinesIn(*m_guide, city)) {
        m_counts[cuisine] = restaurants;
    }
    update();
}

void NetworkView::arrange()
{
    const Knowledge& own = m_guide->knowledge();
    const Knowledge& builtIn = *bundled::knowledge();
    const Knowledge& drawn =
        builtIn.network.names() == own.network.names() && builtIn.families == own.families ? builtIn : own;
    const std::array metrics{QFontMetricsF(labelFont(font(), false)), QFontMetricsF(labelFont(font(), true))};
    std::vector<double> widths(m_guide->network().size());
    for (CuisineIndex cuisine = 0; cuisine < widths.size(); ++cuisine) {
        widths[cuisine] = dotRoom +
                          metrics[holds(own.families, cuisine) ? 1 : 0].horizontalAdvance(
                              m_guide->network().nameOf(cuisine)) +
                          5;
    }
    m_layout = layOut(drawn, widths, m_isWide ? 1.8 : 1.25);
    fit();
}

/// There are just two layouts, so that a small change of size moves nothing.
void NetworkView::resizeEvent(QResizeEvent* /*event*/)
{
    const bool wasFraming = m_isFraming;
    const bool isWide = 2 * width() > 3 * height();
    if (std::exchange(m_isWide, isWide) != isWide && m_guide) {
        arrange();
    }
    if (wasFraming) {
        frame();
    }
}

void NetworkView::setPicks(std::vector<CuisineIndex> picks)
{
    m_picks = std::move(picks);
    update();
}

void NetworkView::setMatches(std::vector<CuisineIndex> matches)
{
    m_matches = std::move(matches);
    if (!m_matches.empty() && !QRectF(rect()).contains(labelOf(m_matches.front()))) {
        lookAt(m_layout.boxes[m_matches.front()].center());
    }
    update();
}

void NetworkView::zoomBy(double factor)
{
    m_zoom = std::clamp(m_zoom * factor, 1.0, 8.0);
    lookAt(m_centre);
}

void NetworkView::fit()
{
    m_zoom = 1;
    lookAt(m_layout.bounds.center());
}

void NetworkView::frame()
{
    fit();
    QRectF area;
    for (const CuisineIndex pick : m_picks) {
        for (CuisineIndex other = 0; other < m_layout.boxes.size(); ++other) {
            area |= m_guide->distance(pick, other) <= 1 ? m_layout.boxes[other] : QRectF();
        }
    }
    if (!area.isEmpty()) {
        const double readable = scaled(this, 130) / 100.0;
        zoomBy(std::min({readable, 0.9 * width() / area.width(), 0.9 * height() / area.height()}) / scale());
        lookAt(area.center());
    }
    m_isFraming = true;
}

double NetworkView::scale() const
{
    constexpr double margin = 8;
    return m_zoom * std::min(width() / (m_layout.bounds.width() + margin),
                             height() / (m_layout.bounds.height() + margin));
}

QTransform NetworkView::transform() const
{
    // Whole pixels, so that the letters do not shimmer in a drag.
    return {scale(),
            0,
            0,
            scale(),
            std::round(width() / 2.0 - scale() * m_centre.x()),
            std::round(height() / 2.0 - scale() * m_centre.y())};
}

/// As near as keeps the network in sight.
void NetworkView::lookAt(QPointF centre)
{
    m_isFraming = false;
    const QPointF middle = m_layout.bounds.center();
    const QSizeF play = m_layout.bounds.size() * (1 - 1 / m_zoom) / 2;
    m_centre = {std::clamp(centre.x(), middle.x() - play.width(), middle.x() + play.width()),
                std::clamp(centre.y(), middle.y() - play.height(), middle.y() + play.height())};
    update();
}

std::optional<CuisineIndex> NetworkView::cuisineAt(QPointF point) const
{
    for (CuisineIndex cuisine = 0; cuisine < m_layout.boxes.size(); ++cuisine) {
        if (labelOf(cuisine).contains(point)) {
            return cuisine;
        }
    }
    return std::nullopt;
}

bool NetworkView::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip) {
        return QWidget::event(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    const std::optional<CuisineIndex> cuisine = cuisineAt(help->pos());
    QToolTip::showText(help->globalPos(),
                       cuisine ? plainTip(u"%1: %2"_s.arg(m_guide->network().nameOf(*cuisine),
                                                          phrases::places(m_counts[*cuisine])))
                               : QString(),
                       this);
    return true;
}

void NetworkView::mousePressEvent(QMouseEvent* event)
{
    m_pressed = m_dragged = event->position();
}

void NetworkView::mouseMoveEvent(QMouseEvent* event)
{
    lookAt(m_centre + (std::exchange(m_dragged, event->position()) - event->position()) / scale());
}

void NetworkView::mouseReleaseEvent(QMouseEvent* event)
{
    const std::optional<CuisineIndex> cuisine = cuisineAt(event->position());
    if (cuisine && (event->position() - m_pressed).manhattanLength() < QApplication::startDragDistance()) {
        emit picked(*cuisine);
    }
}

void NetworkView::wheelEvent(QWheelEvent* event)
{
    const auto underMouse = [&] { return transform().inverted().map(event->position()); };
    const QPointF before = underMouse();
    zoomBy(std::pow(1.0015, event->angleDelta().y()));
    lookAt(m_centre + before - underMouse());
}

void NetworkView::keyPressEvent(QKeyEvent* event)
{
    const double step = scaled(this, 80) / scale();
    switch (event->key()) {
    case Qt::Key_Left: lookAt(m_centre - QPointF(step, 0)); break;
    case Qt::Key_Right: lookAt(m_centre + QPointF(step, 0)); break;
    case Qt::Key_Up: lookAt(m_centre - QPointF(0, step)); break;
    case Qt::Key_Down: lookAt(m_centre + QPointF(0, step)); break;
    case Qt::Key_Plus:
    case Qt::Key_Equal: zoomBy(1.4); break;
    case Qt::Key_Minus: zoomBy(1 / 1.4); break;
    case Qt::Key_0: fit(); break;
    default: QWidget::keyPressEvent(event);
    }
}

void NetworkView::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), colors().window);
    if (hasFocus()) {
        painter.setPen(colors().outline);
        painter.drawRect(rect().adjusted(0, 0, -1, -1));
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setTransform(transform());
    painter.setPen(QPen(colors().border, 0));
    painter.setBrush(colors().surface);
    for (const QRectF& family : m_layout.families) {
        painter.drawRoundedRect(family, 8, 8);
    }
    const std::vector<CuisineIndex> path =
        m_picks.size() == 2 ? m_guide->network().path(m_picks[0], m_picks[1]) : m_picks;
    drawLinks(painter, path);
    for (CuisineIndex cuisine = 0; cuisine < m_layout.boxes.size(); ++cuisine) {
        if (labelOf(cuisine).intersects(rect())) {
            drawLabel(painter, cuisine, holds(path, cuisine));
        }
    }
}

/// A link of a tree leaves its parent's label, and any other runs from dot to dot.
void NetworkView::drawLink(QPainter& painter, CuisineIndex a, CuisineIndex b) const
{
    const auto dotOf = [&](CuisineIndex cuisine) {
        return QPointF(m_layout.boxes[cuisine].left() + dotRoom / 2, m_layout.boxes[cuisine].center().y());
    };
    if (m_layout.parents[a] == b) {
        std::swap(a, b);
    }
    if (m_layout.parents[b] != a) {
        painter.drawLine(dotOf(a), dotOf(b));
        return;
    }
    const QPointF start(m_layout.boxes[a].right(), dotOf(a).y());
    const double bend = (start.x() + m_layout.boxes[b].left()) / 2;
    const std::array points{start, QPointF(bend, start.y()), QPointF(bend, dotOf(b).y()), dotOf(b)};
    painter.drawPolyline(points.data(), points.size());
}

void NetworkView::drawLinks(QPainter& painter, const std::vector<CuisineIndex>& path) const
{
    const CuisineNetwork& network = m_guide->network();
    QColor faint = colors().bar;
    faint.setAlphaF(0.22F);
    for (CuisineIndex a = 0; a < network.size(); ++a) {
        for (const CuisineIndex b : network.linksOf(a)) {
            if (a < b) {
                painter.setPen(QPen(
                    m_layout.parents[a] == b || m_layout.parents[b] == a ? colors().disabled : faint, 0));
                drawLink(painter, a, b);
            }
        }
    }
    painter.setPen(
        QPen(colors().accent, m_picks.size() == 1 ? 1.6 : 3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    for (const CuisineIndex linked :
         m_picks.size() == 1 ? network.linksOf(m_picks.front()) : std::vector<CuisineIndex>()) {
        drawLink(painter, m_picks.front(), linked);
    }
    for (std::size_t at = 1; at < path.size(); ++at) {
        drawLink(painter, path[at - 1], path[at]);
    }
}

void NetworkView::drawLabel(QPainter& painter, CuisineIndex cuisine, bool isOnPath) const
{
    const Colors& c = colors();
    const QRectF box = m_layout.boxes[cuisine];
    const bool isPicked = holds(m_picks, cuisine);
    const bool isMatch = holds(m_matches, cuisine);
    if (isPicked || isOnPath || isMatch) {
        painter.setPen(isMatch ? QPen(c.text, 1.5) : Qt::NoPen);
        painter.setBrush(isPicked ? c.accent : c.accentSoft);
        painter.drawRoundedRect(box, box.height() / 2, box.height() / 2);
    }
    // The area grows with the number of restaurants.
    const double share =
        static_cast<double>(m_counts[cuisine]) / std::max<double>(1, std::ranges::max(m_counts));
    const double radius = 2 + (dotRoom / 2 - 2) * std::sqrt(share);
    painter.setPen(share > 0 ? Qt::NoPen : QPen(c.disabled, 0));
    painter.setBrush(isPicked ? c.onAccent : share > 0 ? c.bar : c.surface);
    painter.drawEllipse(QPointF(box.left() + dotRoom / 2, box.center().y()), radius, radius);
    painter.setFont(labelFont(font(), holds(m_guide->knowledge().families, cuisine)));
    painter.setPen(isPicked ? c.onAccent : share > 0 ? c.text : c.muted);
    painter.drawText(QPointF(box.left() + dotRoom + 1, box.center().y() + 4.7),
                     m_guide->network().nameOf(cuisine));
}

} // namespace entree::ui
