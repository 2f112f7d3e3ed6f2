#pragma once

#include "engine/base/job.h"

#include <QObject>

#include <future>
#include <list>
#include <mutex>

namespace entree::ui {

/// Runs long work on another thread, and reports on the window's. Only the latest work is answered.
class BackgroundJob : public QObject {
    Q_OBJECT

public:
    /// The work returns what is to be done with its result, back on the window's thread.
    using Sequel = std::function<void()>;
    using Work = std::function<Sequel(const Job&)>;

    explicit BackgroundJob(QObject* parent = nullptr);
    /// Stops the work and waits for it.
    ~BackgroundJob() override;
    Q_DISABLE_COPY_MOVE(BackgroundJob)

    /// Drops the work before it.
    void start(Work work);
    /// Asks the work to stop. It may be past the point of return, and finish all the same.
    void cancel();
    /// Stops the work, and nothing more is heard of it.
    void drop();
    /// Waits for part of a frame, so that quick work answers within the click that asked for it.
    void settle();

    bool isRunning() const { return m_latest != nullptr; }

signals:
    void progressed(const QString& stage, int percent);
    /// Comes first, however the work ended.
    void ended();
    void failed(const QString& message);
    void cancelled();
    /// From the work's thread. It carries nothing: the thread sanitizer cannot see the locks of Qt's queue.
    void stirred(QPrivateSignal);

private:
    struct Run {
        std::stop_source stop;
        std::optional<std::pair<QString, int>> progress;
        bool isOver = false;
        std::future<Sequel> result;
    };

    void collect();

    /// Guards each run's `progress` and `isOver`.
    std::mutex m_mutex;
    /// Dropped runs stay until their threads end, so that no click waits for one.
    std::list<Run> m_runs;
    Run* m_latest = nullptr;
};

} // namespace entree::ui
