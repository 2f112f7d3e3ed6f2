#pragma once

#include "engine/lab/report.h"

#include <QAbstractTableModel>

namespace entree::ui {

/// One table of a report. Numbers sort as numbers, and what is missing comes last.
class TableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using QAbstractTableModel::QAbstractTableModel;

    void setTable(Table table);
    /// In the order that it is shown.
    const Table& table() const { return m_table; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int column, Qt::SortOrder order) override;

private:
    Table m_table;
};

} // namespace entree::ui
