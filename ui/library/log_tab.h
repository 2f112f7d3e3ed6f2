#pragma once

#include "ui/report/chart_view.h"
#include "ui/state/background_job.h"
#include "ui/state/open_library.h"

#include <QComboBox>
#include <QLabel>

namespace entree::ui {

/// Charts of one city's log.
class LogTab : public QWidget {
    Q_OBJECT

public:
    explicit LogTab(OpenLibrary& library);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void listLogs();
    void count();

    OpenLibrary& m_library;
    QComboBox* m_logs;
    QLabel* m_summary;
    std::array<ChartView*, 4> m_charts{};

    BackgroundJob m_job;
};

} // namespace entree::ui
