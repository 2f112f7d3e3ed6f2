#pragma once

#include "ui/lab/experiment_form.h"
#include "ui/report/report_view.h"
#include "ui/state/background_job.h"
#include "ui/widgets/banner.h"

#include <QListWidget>
#include <QProgressBar>

namespace entree::ui {

/// Runs experiments in the background, and shows the runs that the library keeps.
class LabPage : public QWidget {
    Q_OBJECT

public:
    LabPage(OpenLibrary& library, Banner& banner, QWidget* parent = nullptr);

    bool isRunning() const { return m_job.isRunning(); }

signals:
    void tried(const QString& expression);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeSide();
    void run();
    void setRunning(bool isRunning);
    /// Marks the newest run if it is new, and otherwise keeps the mark where it was.
    void listRuns();
    void showRun();
    void askToDelete();

    OpenLibrary& m_library;
    Banner& m_banner;
    ExperimentForm* m_form;
    QPushButton* m_run;
    QPushButton* m_cancel;
    QProgressBar* m_progress;
    QLabel* m_stage;
    QListWidget* m_runs;
    QPushButton* m_delete;
    ReportView* m_report;
    BackgroundJob m_job;
};

} // namespace entree::ui
