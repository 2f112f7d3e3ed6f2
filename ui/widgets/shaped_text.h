#pragma once

#include <QPainter>
#include <QStaticText>

/// Plain text for the widgets that paint themselves. Shaping it takes a third of a click, and most of it
/// comes again on the next screen, so it is kept.
namespace entree::ui {

/// Wrapped at `width`, if one is given.
QStaticText shaped(const QString& text, const QFont& font, int width = -1);

int widthOf(const QString& text, const QFont& font);

/// One line in the painter's font, in the middle of the box's height, and cut short if it must be.
void drawLine(QPainter& painter, const QRect& box, const QString& text, Qt::Alignment side = Qt::AlignLeft);

} // namespace entree::ui
