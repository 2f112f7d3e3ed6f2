#include "ui/widgets/shaped_text.h"

#include <QCache>
#include <QGuiApplication>

namespace entree::ui {

QStaticText shaped(const QString& text, const QFont& font, int width)
{
    using Key = std::pair<QString, std::pair<QFont, int>>;
    static QCache<Key, QStaticText> kept(4000);
    // Fonts must not outlive the application.
    [[maybe_unused]] static const bool isTidy = (qAddPostRoutine([] { kept.clear(); }), true);
    const Key key{text, {font, width}};
    if (const QStaticText* known = kept.object(key)) {
        return *known;
    }
    QStaticText fresh(text);
    fresh.setTextFormat(Qt::PlainText);
    fresh.setTextWidth(width);
    fresh.prepare({}, font);
    kept.insert(key, new QStaticText(fresh));
    return fresh;
}

int widthOf(const QString& text, const QFont& font)
{
    return qCeil(shaped(text, font).size().width());
}

void drawLine(QPainter& painter, const QRect& box, const QString& text, Qt::Alignment side)
{
    QStaticText line = shaped(text, painter.font());
    if (line.size().width() > box.width()) {
        line = shaped(painter.fontMetrics().elidedText(text, Qt::ElideRight, box.width()), painter.font());
    }
    const int room = box.width() - qRound(line.size().width());
    const int left = box.left() + (side == Qt::AlignLeft ? 0 : side == Qt::AlignRight ? room : room / 2);
    painter.drawStaticText(left, box.top() + (box.height() - painter.fontMetrics().height()) / 2, line);
}

} // namespace entree::ui
