#pragma once

#include "ui/library/restaurant_model.h"
#include "ui/shell/open_library.h"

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
    explicit RestaurantsTab(OpenLibrary& library, QWidget* parent = nullptr);

signals:
    void opened(entree::RestaurantIndex restaurant);

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void listCities();
    void search();

    OpenLibrary& m_library;
    QListWidget* m_cities;
    QLineEdit* m_search;
    RestaurantModel* m_model;
    QTableView* m_table;
    QLabel* m_status;
    QPushButton* m_open;
};

} // namespace entree::ui
