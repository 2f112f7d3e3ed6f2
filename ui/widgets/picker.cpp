#include "ui/widgets/picker.h"

#include "engine/base/text.h"
#include "ui/theme/theme.h"
#include "ui/widgets/completion_delegate.h"
#include "ui/widgets/parts.h"

#include <QKeyEvent>
#include <QScreen>

namespace entree::ui {

Picker::Picker(std::vector<Choice> choices, const QString& kind, const QString& prompt, QWidget* parent)
    : QFrame(parent, Qt::Popup),
      m_choices(std::move(choices)),
      m_filter(makeField(kind + u"Filter"_s, prompt)),
      m_list(new QListWidget)
{
    setObjectName(kind + u"Picker"_s);
    setProperty("role", u"popup"_s);
    setAttribute(Qt::WA_DeleteOnClose);
    m_list->setObjectName(kind + u"List"_s);
    m_list->setAccessibleName(tr("Choices"));
    m_list->setItemDelegate(new CompletionDelegate(this));
    m_list->setFocusPolicy(Qt::NoFocus);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_filter);
    layout->addWidget(m_list);
    connect(m_filter, &QLineEdit::textChanged, this, &Picker::filter);
    connect(m_filter, &QLineEdit::returnPressed, this, &Picker::pick);
    connect(m_list, &QListWidget::itemClicked, this, &Picker::pick);
    filter();
}

void Picker::popUpUnder(const QWidget* button)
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

void Picker::keyPressEvent(QKeyEvent* event)
{
    const int key = event->key();
    if (key == Qt::Key_Up || key == Qt::Key_Down) {
        const int row = m_list->currentRow() + (key == Qt::Key_Up ? -1 : 1);
        m_list->setCurrentRow(std::max(0, std::min(row, m_list->count() - 1)));
    } else {
        QFrame::keyPressEvent(event);
    }
}

void Picker::filter()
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

void Picker::pick()
{
    if (const QListWidgetItem* item = m_list->currentItem()) {
        const QString name = item->text();
        close();
        emit picked(name);
    }
}

} // namespace entree::ui
