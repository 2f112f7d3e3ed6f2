#pragma once

#include <QColor>
#include <QFont>

class QWidget;

namespace entree::ui {

/// The colour roles. The style sheet names them with an @, and painted widgets read them from here.
struct Colors {
    QColor window, surface, field, border, outline;
    QColor text, muted, disabled, link;
    QColor accent, accentStrong, accentSoft, onAccent;
    QColor chip, gain, gainSoft, bar, track;
};

const Colors& lightColors();
const Colors& darkColors();
/// Those of the theme that is applied.
const Colors& colors();

/// Styles the whole application. A `zoom` of 1 is the usual size.
void applyTheme(bool dark, double zoom);

/// A length of the design, at the zoom that the widget's font shows.
int scaled(const QWidget* widget, double length);
QFont scaledFont(const QWidget* widget, double pixelSize, QFont::Weight weight = QFont::Normal);

} // namespace entree::ui
