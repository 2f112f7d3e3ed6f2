#include "ui/report/table_model.h"

#include "ui/widgets/parts.h"

namespace entree::ui {

void TableModel::setTable(Table table)
{
    beginResetModel();
    m_table = std::move(table);
    endResetModel();
}

int TableModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_table.rows.size());
}

int TableModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_table.columns.size());
}

QVariant TableModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid()) {
        return {};
    }
    const QJsonObject& row = m_table.rows[index.row()];
    if (role == Qt::ToolTipRole && row.contains(u"tuned")) {
        return plainTip(tr("Tuned to:\n%1").arg(row[u"tuned"].toString().replace(u"; "_s, u"\n"_s)));
    }
    const Column& column = m_table.columns[index.column()];
    return role == Qt::DisplayRole ? column.format(row[column.key]) : QVariant();
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    const bool isColumn = orientation == Qt::Horizontal && section >= 0 && section < columnCount();
    return isColumn && role == Qt::DisplayRole ? m_table.columns[section].title : QVariant();
}

void TableModel::sort(int column, Qt::SortOrder order)
{
    if (column < 0 || column >= columnCount()) {
        return;
    }
    const auto keyOf = [key = m_table.columns[column].key](const QJsonObject& row) {
        const QJsonValue value = row[key];
        return std::tuple(value.isNull() || value.isUndefined(), value.toDouble(value.toBool() ? 1 : 0),
                          value.toString());
    };
    beginResetModel();
    std::ranges::stable_sort(
        m_table.rows,
        [&](const auto& a, const auto& b) {
            return order == Qt::AscendingOrder || std::get<0>(a) != std::get<0>(b) ? a < b : b < a;
        },
        keyOf);
    endResetModel();
}

} // namespace entree::ui
