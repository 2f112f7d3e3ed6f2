#include "ui/widgets/column.h"

#include "ui/theme/theme.h"

#include <QBoxLayout>
#include <QEvent>

namespace entree::ui {

Column::Column(int width, QWidget* parent)
    : QScrollArea(parent), m_width(width), m_column(new QWidget), m_contents(new QVBoxLayout(m_column))
{
    setFrameShape(QFrame::NoFrame);
    setWidgetResizable(true);
    setFocusPolicy(Qt::ClickFocus);
    m_column->setMaximumWidth(width);
    m_contents->setContentsMargins({});

    auto* page = new QWidget;
    auto* centring = new QHBoxLayout(page);
    centring->setContentsMargins(18, 12, 14, 12);
    centring->setSpacing(0);
    centring->addStretch();
    centring->addWidget(m_column, 1);
    centring->addStretch();
    setWidget(page);
}

void Column::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::FontChange) {
        m_column->setMaximumWidth(scaled(this, m_width));
    }
    QScrollArea::changeEvent(event);
}

} // namespace entree::ui
