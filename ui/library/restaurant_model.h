#pragma once

#include "engine/workspace/contents.h"

#include <QAbstractTableModel>

namespace entree::ui {

/// The restaurants of one city or of all that match a search.
class RestaurantModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t {
        NameColumn,
        CityColumn,
        CuisinesColumn,
        PriceColumn,
        FoodColumn,
        ServiceColumn,
        DecorColumn,
        ColumnCount
    };

    using QAbstractTableModel::QAbstractTableModel;

    /// The text is looked for in names and in cuisines.
    void search(const Contents& contents, std::optional<CityIndex> city, const QString& text);
    RestaurantIndex restaurantAt(int row) const { return m_rows[row]; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    /// Unknown values come last in either order.
    void sort(int column, Qt::SortOrder order) override;

private:
    std::optional<int> levelOf(RestaurantIndex restaurant, int column) const;
    QString textOf(RestaurantIndex restaurant, int column) const;
    void sortRows();

    std::shared_ptr<const Guide> m_guide;
    std::shared_ptr<const NameIndex> m_names;
    std::vector<RestaurantIndex> m_rows;
    int m_sortColumn = NameColumn;
    Qt::SortOrder m_order = Qt::AscendingOrder;
};

} // namespace entree::ui
