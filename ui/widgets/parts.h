#pragma once

#include "engine/base/text.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>

class QMenu;
class QMessageBox;
class QSpinBox;
class QTableView;

/// The stock widgets as this program uses them. A role picks a look from the style sheet.
namespace entree::ui {

/// Its text is never read as markup.
QLabel* makeLabel(const QString& text, const char* role = "", const QString& name = {});
/// A label that wraps.
QLabel* makeParagraph(const QString& text, const char* role = "", const QString& name = {});
QPushButton* makeButton(const QString& text, const QString& name, const char* role = "");
QComboBox* makeChooser(const QString& name, const QString& accessibleName);
QLineEdit* makeField(const QString& name, const QString& prompt);
QSpinBox* makeNumber(const QString& name, int lowest, int highest, int value);
QLabel* centred(QLabel* label);
/// Scrolls up and down only, and lets its background through.
QScrollArea* makeScroller(QWidget* contents, const QString& accessibleName);
QFrame* makeCard(QLayout* contents, const char* role = "card");
QTableView* makeTable(QAbstractItemModel* model, const QString& name, const QString& accessibleName);
/// By a click on a heading, or by F7, which reverses the order and then goes on to the next column.
void makeSortable(QTableView* table);
/// For a view whose cells hold nothing but a line of text.
void useTextCells(QAbstractItemView* view);
/// Plain text, too. It deletes itself when it is closed.
QMessageBox* makeMessage(const QString& title, const QString& text, QWidget* window);

/// The wheel scrolls the page, and never changes an answer in passing.
void ignoreWheel(QWidget* control);

/// The second half of a double click would act on a screen that the person has not yet seen.
void ignoreDoubleClicks(QAbstractButton* button);

void popUpOnClick(QAbstractButton* button, QMenu* menu);

/// A null widget is a stretch.
QHBoxLayout* makeRow(std::initializer_list<QWidget*> widgets, int spacing = 8);

/// Keeps an ampersand in a button's text from becoming a shortcut.
QString buttonText(QString plain);
/// Keeps a tooltip from being read as markup.
QString plainTip(const QString& plain);

/// The key presses the button whenever it is visible and enabled.
void bindKey(QAbstractButton* button, const QKeySequence& key);

} // namespace entree::ui
