#pragma once

#include "ui/library/data_actions.h"
#include "ui/library/restaurant_model.h"
#include "ui/widgets/link.h"

#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QTableView>

namespace entree::ui {

/// The cities, and their restaurants to search, sort and open.
class RestaurantsTab : public QWidget {
    Q_OBJECT

public:
    RestaurantsTab(OpenLibrary& library, DataActions& actions, QWidget* parent = nullptr);

signals:
    void opened(entree::RestaurantIndex restaurant);

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QLayout* makeCityTools(DataActions& actions);
    /// None for all cities.
    std::optional<CityIndex> city() const;
    void listCities();
    void search();

    OpenLibrary& m_library;
    QListWidget* m_cities;
    QLineEdit* m_search;
    RestaurantModel* m_model;
    QTableView* m_table;
    QLabel* m_status;
    QPushButton* m_open;
    QPushButton* m_correct;
    MapCredit* m_credit;
    /// Those that need one city.
    std::vector<QPushButton*> m_cityTools;
    std::int64_t m_catalogRevision = -1;
};

} // namespace entree::ui
