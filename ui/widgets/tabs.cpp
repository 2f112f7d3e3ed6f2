#include "ui/widgets/tabs.h"

namespace entree::ui {

Tabs::Tabs(QWidget* parent) : QStackedWidget(parent), m_row(makeRow({}, 4)), m_group(new QButtonGroup(this))
{
    connect(m_group, &QButtonGroup::idClicked, this, [this](int index) {
        setCurrentIndex(index);
        setFocus();
    });
    connect(this, &Tabs::currentChanged, this, [this](int index) {
        if (index >= 0) {
            m_group->button(index)->setChecked(true);
            setFocusProxy(widget(index));
        }
    });
}

QPushButton* Tabs::add(const QString& title, const QString& name, QWidget* page)
{
    QPushButton* button = makeButton(title, name, "tab");
    button->setCheckable(true);
    m_group->addButton(button, count());
    m_row->addWidget(button);
    addWidget(page);
    return button;
}

} // namespace entree::ui
