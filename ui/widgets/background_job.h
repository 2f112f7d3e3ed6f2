#pragma once

#include "engine/base/job.h"

#include <QFutureWatcher>

namespace entree::ui {

/// Runs long work on another thread, one piece at a time, and reports on the window's.
class BackgroundJob : public QObject {
    Q_OBJECT

public:
    /// The work returns what is to be done with its result, back on the window's thread.
    using Sequel = std::function<void()>;
    using Work = std::function<Sequel(const Job&)>;

    explicit BackgroundJob(QObject* parent = nullptr);
    /// Cancels the work and waits for it.
    ~BackgroundJob() override;
    Q_DISABLE_COPY_MOVE(BackgroundJob)

    void start(Work work);
    /// Asks the work to stop. It may be past the point of return, and finish all the same.
    void cancel() { m_stop.request_stop(); }

signals:
    void progressed(const QString& stage, int percent);
    /// Comes first, however the work ended.
    void ended();
    void failed(const QString& message);
    void cancelled();

private:
    std::stop_source m_stop;
    QFutureWatcher<Sequel> m_watcher;
};

} // namespace entree::ui
