#pragma once

#include "engine/base/job.h"

#include <QDialog>
#include <QFutureWatcher>

namespace entree::ui {

/// Runs long work on another thread, with its progress and a Cancel button. It deletes itself.
class JobDialog : public QDialog {
    Q_OBJECT

public:
    /// The work returns what is to be done with its result, back on the window's thread.
    using Sequel = std::function<void()>;
    using Work = std::function<Sequel(const Job&)>;

    JobDialog(const QString& title, Work work, QWidget* parent);
    /// Cancels the work and waits for it.
    ~JobDialog() override;
    Q_DISABLE_COPY_MOVE(JobDialog)

    /// Asks the work to stop. The dialog stays until it has, since it may be past the point of return.
    void reject() override;

signals:
    void failed(const QString& message);
    void cancelled();

private:
    std::stop_source m_stop;
    QFutureWatcher<Sequel> m_watcher;
};

} // namespace entree::ui
