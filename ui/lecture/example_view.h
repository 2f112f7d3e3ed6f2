#pragma once

#include "engine/lecture/worked_example.h"
#include "ui/widgets/column.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>

namespace entree::ui {

/// The 2002 paper's Alice, Bob, Carol and Dan as live tables.
class ExampleView : public Column {
    Q_OBJECT

public:
    ExampleView();

    /// Back to the paper's actions.
    void reset();

private:
    struct Table {
        QLabel* verdict;
        /// For each person: a cell for each restaurant, then the similarity.
        std::vector<std::vector<QLabel*>> rows;
    };

    void addActions(QGridLayout* grid);
    void addTable(QGridLayout* grid, const QString& name, const QString& title, bool showsFirst);
    void present();

    WorkedExample m_example;
    std::vector<std::vector<QComboBox*>> m_menus;
    std::vector<Table> m_tables;
};

} // namespace entree::ui
