#include "ui/widgets/headline.h"

#include <QPainter>

namespace entree::ui {

Headline::Headline(const QString& name, QWidget* parent) : QLabel(parent)
{
    setObjectName(name);
    setProperty("role", QStringLiteral("hero"));
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void Headline::paintEvent(QPaintEvent* /*event*/)
{
    QFont fitted = font();
    const int needed = std::max(width(), fontMetrics().horizontalAdvance(text()) + fitted.pixelSize() / 4);
    fitted.setPixelSize(std::max(fitted.pixelSize() / 2, fitted.pixelSize() * width() / needed));
    QPainter painter(this);
    painter.setFont(fitted);
    painter.drawText(rect(), Qt::AlignVCenter | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(text(), Qt::ElideRight, width()));
}

} // namespace entree::ui
