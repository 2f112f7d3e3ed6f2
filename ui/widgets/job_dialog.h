#pragma once

#include "ui/state/background_job.h"

#include <QDialog>

namespace entree::ui {

/// Holds the window while long work runs, with its progress and a Cancel button. It deletes itself.
class JobDialog : public QDialog {
    Q_OBJECT

public:
    JobDialog(const QString& title, BackgroundJob::Work work, QWidget* parent);

    const BackgroundJob& job() const { return m_job; }

    /// The dialog stays until the work has stopped.
    void reject() override { m_job.cancel(); }

private:
    BackgroundJob m_job;
};

} // namespace entree::ui
