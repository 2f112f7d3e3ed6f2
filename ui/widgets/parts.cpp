#include "ui/widgets/parts.h"

#include "engine/base/text.h"
#include "ui/theme/theme.h"

#include <QEvent>
#include <QHeaderView>
#include <QMenu>
#include <QMessageBox>
#include <QPainter>
#include <QShortcut>
#include <QSpinBox>
#include <QStyledItemDelegate>
#include <QTableView>

namespace entree::ui {
namespace {

/// Draws a cell's text itself: through the style sheet, a table of cells takes most of a frame.
class TextCell : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->fillRect(option.rect, colors().accentSoft);
        }
        const int padding = scaled(option.widget, 9);
        const QRect box = option.rect.adjusted(padding, 0, -padding / 2, 0);
        painter->setPen(colors().text);
        painter->drawText(
            box, Qt::AlignVCenter | Qt::TextSingleLine,
            option.fontMetrics.elidedText(index.data().toString(), Qt::ElideRight, box.width()));
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        return {option.fontMetrics.horizontalAdvance(index.data().toString()) + scaled(option.widget, 20),
                scaled(option.widget, 26)};
    }
};

class WheelFilter : public QObject {
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() != QEvent::Wheel) {
            return false;
        }
        event->ignore();
        return true;
    }
};

class DoubleClickFilter : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        return event->type() == QEvent::MouseButtonDblClick;
    }
};

} // namespace

void ignoreDoubleClicks(QAbstractButton* button)
{
    button->installEventFilter(new DoubleClickFilter(button));
}

void popUpOnClick(QAbstractButton* button, QMenu* menu)
{
    QObject::connect(button, &QAbstractButton::clicked, menu,
                     [button, menu] { menu->popup(button->mapToGlobal(button->rect().bottomLeft())); });
}

void ignoreWheel(QWidget* control)
{
    control->installEventFilter(new WheelFilter(control));
}

QLabel* makeLabel(const QString& text, const char* role, const QString& name)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setObjectName(name);
    label->setProperty("role", QLatin1StringView(role));
    return label;
}

QLabel* makeParagraph(const QString& text, const char* role, const QString& name)
{
    QLabel* label = makeLabel(text, role, name);
    label->setWordWrap(true);
    label->setMinimumWidth(1);
    return label;
}

QPushButton* makeButton(const QString& text, const QString& name, const char* role)
{
    auto* button = new QPushButton(buttonText(text));
    button->setObjectName(name);
    button->setProperty("role", QLatin1StringView(role));
    button->setCursor(Qt::PointingHandCursor);
    // Enter presses it, and only the keyboard gives it the focus ring.
    button->setAutoDefault(true);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QComboBox* makeChooser(const QString& name, const QString& accessibleName)
{
    constexpr int visibleItems = 16;
    auto* menu = new QComboBox;
    menu->setObjectName(name);
    menu->setAccessibleName(accessibleName);
    menu->setMaxVisibleItems(visibleItems);
    menu->setFocusPolicy(Qt::TabFocus);
    ignoreWheel(menu);
    menu->setItemDelegate(new QStyledItemDelegate(menu));
    return menu;
}

QLineEdit* makeField(const QString& name, const QString& prompt)
{
    auto* field = new QLineEdit;
    field->setObjectName(name);
    field->setAccessibleName(prompt);
    field->setPlaceholderText(prompt);
    return field;
}

QScrollArea* makeScroller(QWidget* contents, const QString& accessibleName)
{
    auto* scroller = new QScrollArea;
    scroller->setWidget(contents);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setAccessibleName(accessibleName);
    scroller->setFocusPolicy(Qt::TabFocus);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller->setProperty("role", u"clear"_s);
    contents->setAutoFillBackground(false);
    scroller->viewport()->setAutoFillBackground(false);
    return scroller;
}

QFrame* makeCard(QLayout* contents, const char* role)
{
    auto* card = new QFrame;
    card->setProperty("role", QLatin1StringView(role));
    contents->setContentsMargins(22, 18, 22, 20);
    card->setLayout(contents);
    return card;
}

QTableView* makeTable(QAbstractItemModel* model, const QString& name, const QString& accessibleName)
{
    auto* table = new QTableView;
    table->setObjectName(name);
    table->setAccessibleName(accessibleName);
    table->setModel(model);
    useTextCells(table);
    table->setSelectionBehavior(QAbstractItemView::SelectRows);
    table->setShowGrid(false);
    table->setWordWrap(false);
    table->setTabKeyNavigation(false);
    table->verticalHeader()->hide();
    table->horizontalHeader()->setHighlightSections(false);
    table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    return table;
}

void useTextCells(QAbstractItemView* view)
{
    view->setItemDelegate(new TextCell(view));
}

QMessageBox* makeMessage(const QString& title, const QString& text, QWidget* window)
{
    auto* box = new QMessageBox(window);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setWindowTitle(title);
    box->setTextFormat(Qt::PlainText);
    box->setText(text);
    return box;
}

QHBoxLayout* makeRow(std::initializer_list<QWidget*> widgets, int spacing)
{
    auto* row = new QHBoxLayout;
    row->setSpacing(spacing);
    row->setContentsMargins({});
    for (QWidget* widget : widgets) {
        if (widget == nullptr) {
            row->addStretch();
        } else {
            row->addWidget(widget);
        }
    }
    return row;
}

QString buttonText(QString plain)
{
    return plain.replace(u'&', u"&&"_s);
}

QString plainTip(const QString& plain)
{
    return plain.isEmpty() ? plain : u"<p style='white-space: pre'>%1</p>"_s.arg(plain.toHtmlEscaped());
}

void bindKey(QAbstractButton* button, const QKeySequence& key)
{
    auto* shortcut = new QShortcut(key, button);
    shortcut->setAutoRepeat(false);
    QObject::connect(shortcut, &QShortcut::activated, button, &QAbstractButton::click);
}

QSpinBox* makeNumber(const QString& name, int lowest, int highest, int value)
{
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setRange(lowest, highest);
    box->setValue(value);
    box->setButtonSymbols(QSpinBox::NoButtons);
    ignoreWheel(box);
    return box;
}

QLabel* centred(QLabel* label)
{
    label->setAlignment(Qt::AlignCenter);
    return label;
}

void makeSortable(QTableView* table)
{
    table->setSortingEnabled(true);
    const auto sortByNext = [table] {
        const QHeaderView& header = *table->horizontalHeader();
        int column = header.sortIndicatorSection();
        const bool isReversing =
            column >= 0 && column < header.count() && header.sortIndicatorOrder() == Qt::AscendingOrder;
        for (int step = 0; !isReversing && step < header.count(); ++step) {
            column = column + 1 < header.count() ? column + 1 : 0;
            if (!header.isSectionHidden(column)) {
                break;
            }
        }
        table->sortByColumn(column, isReversing ? Qt::DescendingOrder : Qt::AscendingOrder);
    };
    auto* key = new QShortcut(Qt::Key_F7, table, table, sortByNext);
    key->setContext(Qt::WidgetShortcut);
}

} // namespace entree::ui
