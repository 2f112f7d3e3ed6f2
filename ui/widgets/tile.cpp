#include "ui/widgets/tile.h"

#include "ui/theme/theme.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/shaped_text.h"

#include <QKeyEvent>
#include <QPainter>
#include <QPixmapCache>

namespace entree::ui {
namespace {

/// Kept, since smoothing the corners of all tiles anew is a tenth of a click.
QPixmap plateOf(const QWidget& tile, const QPen& edge, const QColor& fill, double radius)
{
    const QSize pixels = tile.size() * tile.devicePixelRatio();
    const QString key = u"tile %1 %2 %3 %4 %5 %6"_s.arg(pixels.width())
                            .arg(pixels.height())
                            .arg(edge.color().rgba())
                            .arg(edge.widthF())
                            .arg(fill.rgba())
                            .arg(radius);
    QPixmap plate;
    if (!QPixmapCache::find(key, &plate)) {
        plate = QPixmap(pixels);
        plate.setDevicePixelRatio(tile.devicePixelRatio());
        plate.fill(Qt::transparent);
        QPainter painter(&plate);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(edge);
        painter.setBrush(fill);
        const double inset = edge.widthF() / 2;
        painter.drawRoundedRect(QRectF(tile.rect()).adjusted(inset, inset, -inset, -inset), radius, radius);
        painter.end();
        QPixmapCache::insert(key, plate);
    }
    return plate;
}

} // namespace

Tile::Tile(Look look, const QString& name, QWidget* parent) : QAbstractButton(parent), m_look(look)
{
    setObjectName(name);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
    QSizePolicy policy(QSizePolicy::Expanding,
                       look == Look::Place ? QSizePolicy::Expanding : QSizePolicy::Fixed);
    policy.setRetainSizeWhenHidden(look == Look::Place);
    setSizePolicy(policy);
}

void Tile::setTexts(const QString& title, const QString& caption, const QString& corner)
{
    m_title = title;
    m_caption = caption;
    m_corner = corner;
    setAccessibleName(title);
    setAccessibleDescription(corner.isEmpty() ? caption : u"%1, %2"_s.arg(caption, corner));
    update();
}

QSize Tile::sizeHint() const
{
    return {scaled(this, 96), scaled(this, m_look == Look::Place ? 50 : 58)};
}

QSize Tile::minimumSizeHint() const
{
    return {scaled(this, 76), sizeHint().height()};
}

void Tile::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::FontChange) {
        setMaximumHeight(scaled(this, 74));
    }
    QAbstractButton::changeEvent(event);
}

void Tile::paintEvent(QPaintEvent* /*event*/)
{
    const Colors& c = colors();
    const bool isPlace = m_look == Look::Place;
    const bool isHot = isEnabled() && (underMouse() || isDown());
    QPainter painter(this);
    const QColor edge = !isEnabled() || (isPlace && !isHot) ? c.border : c.accent;
    const QColor fill = isHot && !isPlace ? c.accentSoft : isPlace || !isEnabled() ? c.surface : c.field;
    painter.drawPixmap(0, 0,
                       plateOf(*this, QPen(hasFocus() ? c.text : edge, scaled(this, hasFocus() ? 2 : 1)),
                               fill, scaled(this, isPlace ? 10 : 8)));

    const int padding = scaled(this, isPlace ? 16 : 3);
    const int line = scaled(this, isPlace ? 22 : 19);
    QRect upper(padding, height() / 2 - line, width() - 2 * padding, line);
    const QRect lower = upper.translated(0, line);
    const auto draw = [&](const QRect& box, const QString& text, const QFont& font, const QColor& color,
                          Qt::Alignment side) {
        painter.setFont(font);
        painter.setPen(isEnabled() ? color : c.disabled);
        drawLine(painter, box, text, side);
    };
    const Qt::Alignment side = isPlace ? Qt::AlignLeft : Qt::AlignHCenter;
    if (!m_corner.isEmpty()) {
        draw(upper, m_corner, scaledFont(this, 13), c.muted, Qt::AlignRight);
        upper.setRight(upper.right() - widthOf(m_corner, painter.font()) - padding / 2);
    }
    draw(upper, m_title, scaledFont(this, 14, isPlace ? QFont::Bold : QFont::DemiBold),
         isPlace ? c.text : c.accent, side);
    const auto fits = [&](const QString& text, int size) {
        return widthOf(text, scaledFont(this, size)) <= lower.width();
    };
    const QString& caption = m_shortCaption.isEmpty() || fits(m_caption, 10) ? m_caption : m_shortCaption;
    draw(lower, caption, scaledFont(this, isPlace ? 13 : fits(caption, 11) ? 11 : 10), c.muted, side);
}

void Tile::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        click();
    } else {
        QAbstractButton::keyPressEvent(event);
    }
}

} // namespace entree::ui
