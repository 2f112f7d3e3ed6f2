#pragma once

#include "ui/lab/chart_view.h"
#include "ui/shell/open_library.h"
#include "ui/widgets/background_job.h"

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
    bool m_isCounting = false;
    bool m_isStale = false;
    BackgroundJob m_job;
};

} // namespace entree::ui
