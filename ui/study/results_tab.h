#pragma once

#include "ui/report/report_view.h"
#include "ui/study/open_study.h"

namespace entree::ui {

/// A study's tables and charts, its exports, and the release of its visits.
class ResultsTab : public QWidget {
    Q_OBJECT

public:
    ResultsTab(OpenStudy& study, DataActions& actions, Banner& banner);

private:
    void present();
    void askToExport(LogFormat format);
    void askToRelease();

    OpenStudy& m_study;
    DataActions& m_actions;
    QPushButton* m_export;
    QPushButton* m_release;
    QLabel* m_empty;
    ReportView* m_report;
};

} // namespace entree::ui
