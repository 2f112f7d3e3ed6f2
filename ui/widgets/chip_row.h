#pragma once

#include <QPushButton>

namespace entree::ui {

/// One row of small buttons, always of the same height. Those that do not fit are in a menu at its end.
class ChipRow : public QWidget {
    Q_OBJECT

public:
    /// All plain text.
    struct Item {
        QString text;
        QString tip;
        std::function<void()> action;
    };

    /// The buttons are named after the row and numbered from 1.
    ChipRow(const QString& name, const char* role, QWidget* parent = nullptr);

    void setItems(std::vector<Item> items);
    /// Does nothing if there is no such item.
    void press(std::size_t position);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange();
    void showRest();

    const char* m_role;
    std::vector<Item> m_items;
    std::size_t m_fitting = 0;
    /// Made once and reused, since styling a new button costs part of a frame.
    std::vector<QPushButton*> m_buttons;
    QPushButton* m_rest;
};

} // namespace entree::ui
