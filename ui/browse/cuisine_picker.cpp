#include "ui/browse/cuisine_picker.h"

#include "engine/conversation/phrases.h"
#include "engine/knowledge/menus.h"
#include "ui/browse/completion_delegate.h"
#include "ui/theme/theme.h"
#include "ui/widgets/parts.h"

#include <QKeyEvent>
#include <QScreen>

namespace entree::ui {

CuisinePicker::CuisinePicker(const Conversation& conversation, bool showCounts, QWidget* parent)
    : QFrame(parent, Qt::Popup), m_filter(new QLineEdit), m_list(new QListWidget)
{
    setObjectName(u"cuisinePicker"_s);
    setAttribute(Qt::WA_DeleteOnClose);
    const Guide& guide = conversation.guide();
    // Past this many links the order means nothing to a diner, and the alphabet serves better.
    constexpr int farAway = 3;
    const auto linksAway = [&](const CuisineCount& other) {
        int links = farAway;
        for (const CuisineIndex own : guide.describe(conversation.page().main()).cuisines) {
            links = std::min(links, guide.distance(own, other.cuisine));
        }
        return links;
    };
    std::vector<CuisineCount> cuisines = cuisinesIn(guide, conversation.city());
    std::erase_if(cuisines, [&](const CuisineCount& other) { return linksAway(other) == 0; });
    if (showCounts) {
        std::ranges::stable_sort(cuisines, {}, linksAway);
    }
    for (const CuisineCount& other : cuisines) {
        const QString places = phrases::places(other.restaurants);
        const QString note = linksAway(other) < farAway ? tr("related · %1").arg(places) : places;
        m_choices.emplace_back(guide.network().nameOf(other.cuisine), showCounts ? note : QString());
    }

    m_filter->setObjectName(u"cuisineFilter"_s);
    m_filter->setAccessibleName(tr("Find a cuisine"));
    m_filter->setPlaceholderText(tr("Type a cuisine"));
    m_list->setObjectName(u"cuisineList"_s);
    m_list->setAccessibleName(tr("Cuisines"));
    m_list->setItemDelegate(new CompletionDelegate(this));
    m_list->setFocusPolicy(Qt::NoFocus);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_filter);
    layout->addWidget(m_list);
    connect(m_filter, &QLineEdit::textChanged, this, &CuisinePicker::filter);
    connect(m_filter, &QLineEdit::returnPressed, this, &CuisinePicker::pick);
    connect(m_list, &QListWidget::itemClicked, this, &CuisinePicker::pick);
    filter();
}

void CuisinePicker::popUpUnder(const QWidget* button)
{
    QRect box(0, 0, scaled(button, 360), scaled(button, 356));
    box.moveTopRight(button->mapToGlobal(button->rect().bottomRight() + QPoint(0, 4)));
    const QRect room = button->screen()->availableGeometry();
    box.moveBottom(std::min(box.bottom(), room.bottom()));
    box.moveLeft(std::max(box.left(), room.left()));
    setGeometry(box);
    show();
    m_filter->setFocus();
}

void CuisinePicker::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (key == Qt::Key_Up || key == Qt::Key_Down) {
        const int row = m_list->currentRow() + (key == Qt::Key_Up ? -1 : 1);
        m_list->setCurrentRow(std::max(0, std::min(row, m_list->count() - 1)));
    } else {
        QFrame::keyPressEvent(event);
    }
}

void CuisinePicker::filter()
{
    const QString typed = folded(m_filter->text());
    m_list->clear();
    for (const bool atStart : {true, false}) {
        for (const auto& [name, note] : m_choices) {
            if (const qsizetype at = folded(name).indexOf(typed); at >= 0 && (at == 0) == atStart) {
                auto* item = new QListWidgetItem(name, m_list);
                item->setData(CompletionDelegate::NoteRole, note);
                item->setData(CompletionDelegate::TypedRole, typed);
            }
        }
    }
    m_list->setCurrentRow(0);
}

void CuisinePicker::pick()
{
    if (const QListWidgetItem* item = m_list->currentItem()) {
        const QString cuisine = item->text();
        close();
        emit picked(cuisine);
    }
}

} // namespace entree::ui
