#pragma once

#include "engine/workspace/overpass.h"
#include "ui/state/background_job.h"

#include <QDialog>

class QLabel;
class QLineEdit;
class QListWidget;
class QPushButton;

namespace entree::ui {

/// Asks which city to eat in, and finds the places of that name on OpenStreetMap. It deletes itself.
class CityDialog : public QDialog {
    Q_OBJECT

public:
    CityDialog(Library& library, QWidget* parent);

signals:
    void picked(const entree::MapArea& area, const QUrl& server);
    void fileWanted();

private:
    void search();
    void setBusy(bool isBusy);

    Library& m_library;
    QLineEdit* m_name;
    QLineEdit* m_server;
    QPushButton* m_search;
    QListWidget* m_matches;
    QLabel* m_status;
    QPushButton* m_fetch;
    std::vector<MapArea> m_areas;
    BackgroundJob m_job;
};

} // namespace entree::ui
