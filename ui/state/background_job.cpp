#include "ui/state/background_job.h"

#include <QScopeGuard>

#include <sys/resource.h>

namespace entree::ui {

BackgroundJob::BackgroundJob(QObject* parent) : QObject(parent)
{
    connect(this, &BackgroundJob::stirred, this, &BackgroundJob::collect, Qt::QueuedConnection);
}

BackgroundJob::~BackgroundJob()
{
    drop();
    m_runs.clear();
}

void BackgroundJob::start(Work work)
{
    drop();
    Run& run = m_runs.emplace_back();
    m_latest = &run;
    const auto tell = [this](const auto& change) {
        const std::scoped_lock lock(m_mutex);
        change();
        emit stirred(QPrivateSignal());
    };
    const Job job{run.stop.get_token(), [tell, &run](const QString& stage, double fraction) {
                      tell([&] { run.progress.emplace(stage, qRound(100 * fraction)); });
                  }};
    run.result = std::async(std::launch::async, [tell, &run, job, work = std::move(work)] {
        // A click and the display server come first. On Linux this is for this thread and those that it
        // starts.
        setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + 10);
        const auto announce = qScopeGuard([&] { tell([&] { run.isOver = true; }); });
        return work(job);
    });
}

void BackgroundJob::cancel()
{
    if (m_latest != nullptr) {
        m_latest->stop.request_stop();
    }
}

void BackgroundJob::drop()
{
    cancel();
    m_latest = nullptr;
}

void BackgroundJob::settle()
{
    constexpr std::chrono::milliseconds patience{6};
    if (m_latest != nullptr && m_latest->result.wait_for(patience) == std::future_status::ready) {
        collect();
    }
}

void BackgroundJob::collect()
{
    std::unique_lock lock(m_mutex);
    const auto progress = m_latest != nullptr ? std::exchange(m_latest->progress, {}) : std::nullopt;
    std::optional<Run> answered;
    if (m_latest != nullptr && m_latest->isOver) {
        answered = std::move(*std::exchange(m_latest, nullptr));
    }
    m_runs.remove_if([](const Run& run) { return run.isOver; });
    lock.unlock();

    if (progress) {
        emit progressed(progress->first, progress->second);
    }
    if (!answered) {
        return;
    }
    emit ended();
    try {
        answered->result.get()();
    } catch (const Error& error) {
        answered->stop.stop_requested() ? emit cancelled() : emit failed(error.text());
    }
}

} // namespace entree::ui
