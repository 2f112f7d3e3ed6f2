#include "ui/theme/theme.h"

#include "engine/base/files.h"
#include "engine/base/text.h"

#include <QApplication>
#include <QRegularExpression>
#include <QWidget>

namespace entree::ui {
namespace {

constexpr double baseFontSize = 14;

QString styleSheet(const Colors& c, double zoom)
{
    const QHash<QString, QColor> roles{{u"surface"_s, c.surface},
                                       {u"field"_s, c.field},
                                       {u"border"_s, c.border},
                                       {u"outline"_s, c.outline},
                                       {u"text"_s, c.text},
                                       {u"muted"_s, c.muted},
                                       {u"disabled"_s, c.disabled},
                                       {u"link"_s, c.link},
                                       {u"accent"_s, c.accent},
                                       {u"accentStrong"_s, c.accentStrong},
                                       {u"accentSoft"_s, c.accentSoft},
                                       {u"onAccent"_s, c.onAccent},
                                       {u"chip"_s, c.chip},
                                       {u"track"_s, c.track}};
    static const QRegularExpression variable(uR"(@(\w+)|(\d+)px)"_s);
    const QString source = QString::fromUtf8(readFile(u":/style.qss"_s));
    QString sheet;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : variable.globalMatch(source)) {
        sheet += source.mid(copied, match.capturedStart() - copied);
        sheet += match.hasCaptured(1) ? roles.value(match.captured(1)).name()
                                      : u"%1px"_s.arg(qRound(match.captured(2).toInt() * zoom));
        copied = match.capturedEnd();
    }
    return sheet + source.mid(copied);
}

QPalette paletteOf(const Colors& c)
{
    QPalette palette(c.surface, c.window);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::HighlightedText}) {
        palette.setColor(role, c.text);
        palette.setColor(QPalette::Disabled, role, c.disabled);
    }
    palette.setColor(QPalette::Base, c.field);
    palette.setColor(QPalette::AlternateBase, c.surface);
    palette.setColor(QPalette::Highlight, c.accentSoft);
    palette.setColor(QPalette::PlaceholderText, c.muted);
    palette.setColor(QPalette::Link, c.link);
    return palette;
}

} // namespace

const Colors& lightColors()
{
    static const Colors light{.window = 0xfaf6ef,
                              .surface = 0xfffdf9,
                              .field = 0xffffff,
                              .border = 0xe6dccd,
                              .outline = 0xd2c7b5,
                              .text = 0x231d1a,
                              .muted = 0x695f55,
                              .disabled = 0x776e64,
                              .link = 0x1d3fb0,
                              .accent = 0xa8301f,
                              .accentStrong = 0x8c2415,
                              .accentSoft = 0xf5e3dc,
                              .onAccent = 0xffffff,
                              .chip = 0xf0e8da,
                              .gain = 0x28642f,
                              .gainSoft = 0xe1efe0,
                              .bar = 0xc67c2f,
                              .track = 0xece4d4};
    return light;
}

const Colors& darkColors()
{
    static const Colors dark{.window = 0x1a1613,
                             .surface = 0x241f1b,
                             .field = 0x2c2621,
                             .border = 0x3a332c,
                             .outline = 0x554b41,
                             .text = 0xf3ece2,
                             .muted = 0xb8ad9d,
                             .disabled = 0x968c7f,
                             .link = 0x9db7ff,
                             .accent = 0xf2907c,
                             .accentStrong = 0xf7ab9b,
                             .accentSoft = 0x472a22,
                             .onAccent = 0x24100c,
                             .chip = 0x3a3229,
                             .gain = 0xa3d9a9,
                             .gainSoft = 0x243827,
                             .bar = 0xd9964a,
                             .track = 0x3a332c};
    return dark;
}

const Colors& colors()
{
    return QApplication::palette().window().color() == darkColors().window ? darkColors() : lightColors();
}

void applyTheme(bool dark, double zoom)
{
    const Colors& chosen = dark ? darkColors() : lightColors();
    if (qApp->styleSheet().isEmpty()) {
        QApplication::setStyle(u"Fusion"_s);
    }
    QApplication::setPalette(paletteOf(chosen));
    qApp->setStyleSheet(styleSheet(chosen, zoom));
}

int scaled(const QWidget* widget, double length)
{
    widget->ensurePolished();
    return qRound(length * std::max<double>(widget->font().pixelSize(), 1) / baseFontSize);
}

QFont scaledFont(const QWidget* widget, double pixelSize, QFont::Weight weight)
{
    const int size = scaled(widget, pixelSize);
    QFont font = widget->font();
    font.setPixelSize(size);
    font.setWeight(weight);
    return font;
}

} // namespace entree::ui
