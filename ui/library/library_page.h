#pragma once

#include "ui/library/data_actions.h"

namespace entree::ui {

/// What the library holds: cities and restaurants, and past visits.
class LibraryPage : public QWidget {
    Q_OBJECT

public:
    LibraryPage(OpenLibrary& library, DataActions& actions, QWidget* parent = nullptr);

signals:
    void opened(entree::RestaurantIndex restaurant);
    void replayed(const entree::Visit& visit);
};

} // namespace entree::ui
