#include "ui/widgets/background_job.h"

#include <QtConcurrentRun>

namespace entree::ui {

BackgroundJob::BackgroundJob(QObject* parent) : QObject(parent)
{
    connect(&m_watcher, &QFutureWatcherBase::finished, this, [this] {
        emit ended();
        m_watcher.result()();
    });
}

BackgroundJob::~BackgroundJob()
{
    cancel();
    m_watcher.waitForFinished();
}

void BackgroundJob::start(Work work)
{
    m_stop = {};
    const Job job{m_stop.get_token(), [this](const QString& stage, double fraction) {
                      QMetaObject::invokeMethod(
                          this, [this, stage, fraction] { emit progressed(stage, qRound(100 * fraction)); });
                  }};
    m_watcher.setFuture(QtConcurrent::run([this, job, work = std::move(work)]() -> Sequel {
        try {
            return work(job);
        } catch (const Error& error) {
            if (job.stop.stop_requested()) {
                return [this] { emit cancelled(); };
            }
            return [this, message = error.text()] { emit failed(message); };
        }
    }));
}

} // namespace entree::ui
