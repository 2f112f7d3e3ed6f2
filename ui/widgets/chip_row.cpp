#include "ui/widgets/chip_row.h"

#include "engine/base/text.h"
#include "ui/widgets/parts.h"

#include <QEvent>
#include <QMenu>

#include <span>

namespace entree::ui {

ChipRow::ChipRow(const QString& name, const char* role, QWidget* parent)
    : QWidget(parent), m_role(role), m_rest(makeButton(tr("More"), name + u"Rest"_s, role))
{
    setObjectName(name);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QSizePolicy keepsRoom = m_rest->sizePolicy();
    keepsRoom.setRetainSizeWhenHidden(true);
    keepsRoom.setHorizontalPolicy(QSizePolicy::Ignored);
    m_rest->setSizePolicy(keepsRoom);
    m_rest->hide();
    setLayout(makeRow({m_rest, nullptr}, 6));
    connect(m_rest, &QPushButton::clicked, this, &ChipRow::showRest);
}

void ChipRow::setItems(std::vector<Item> items)
{
    m_items = std::move(items);
    arrange();
}

void ChipRow::press(std::size_t position)
{
    if (position < m_items.size()) {
        // A copy, since the action replaces the items.
        Item(m_items[position]).action();
    }
}

void ChipRow::resizeEvent(QResizeEvent* /*event*/)
{
    arrange();
}

void ChipRow::arrange()
{
    const int spacing = layout()->spacing();
    m_rest->setText(tr("%1 more…").arg(m_items.size()));
    const int restWidth = m_rest->sizeHint().width();
    int room = width();
    for (m_fitting = 0; m_fitting < m_items.size(); ++m_fitting) {
        if (m_fitting == m_buttons.size()) {
            QPushButton* button =
                m_buttons.emplace_back(makeButton({}, objectName() + QString::number(m_fitting + 1), m_role));
            ignoreDoubleClicks(button);
            static_cast<QHBoxLayout*>(layout())->insertWidget(static_cast<int>(m_fitting), button);
            connect(button, &QPushButton::clicked, this, [this, position = m_fitting] { press(position); });
            setTabOrder(m_fitting == 0 ? m_rest->previousInFocusChain() : m_buttons[m_fitting - 1], button);
        }
        QPushButton* button = m_buttons[m_fitting];
        button->setText(buttonText(m_items[m_fitting].text));
        button->setToolTip(plainTip(m_items[m_fitting].tip));
        button->setAccessibleDescription(m_items[m_fitting].tip);
        room -= button->sizeHint().width() + spacing;
        if (room < (m_fitting + 1 < m_items.size() ? restWidth : 0)) {
            break;
        }
    }
    for (std::size_t position = 0; position < m_buttons.size(); ++position) {
        m_buttons[position]->setVisible(position < m_fitting);
    }
    const bool overflows = m_fitting < m_items.size();
    m_rest->setText(tr("%1 more…").arg(m_items.size() - m_fitting));
    m_rest->setMinimumWidth(overflows ? restWidth : 0);
    m_rest->setVisible(overflows);
}

void ChipRow::showRest()
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const Item& item : std::span(m_items).subspan(m_fitting)) {
        menu->addAction(buttonText(item.text), this, item.action);
    }
    menu->popup(m_rest->mapToGlobal(m_rest->rect().bottomLeft()));
}

} // namespace entree::ui
