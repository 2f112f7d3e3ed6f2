#include "ui/browse/trainer.h"

#include <QScopeGuard>

namespace entree::ui {

Trainer::~Trainer()
{
    cancel();
    m_runs.clear();
}

void Trainer::train(const QString& expression, const Snapshot& snapshot)
{
    cancel();
    Run& run = m_runs[++m_latest];
    run.result = std::async(
        std::launch::async, [this, expression, snapshot, number = m_latest, stop = run.stop.get_token()] {
            const auto announce = qScopeGuard([&] {
                QMetaObject::invokeMethod(this, [this, number] { collect(number); }, Qt::QueuedConnection);
            });
            return std::make_shared<const Advisor>(snapshot, expression, Job{stop});
        });
}

void Trainer::cancel()
{
    for (auto& [number, run] : m_runs) {
        run.stop.request_stop();
    }
}

void Trainer::settle()
{
    constexpr std::chrono::milliseconds patience{6};
    const auto run = m_runs.find(m_latest);
    if (run != m_runs.end() && run->second.result.wait_for(patience) == std::future_status::ready) {
        collect(m_latest);
    }
}

void Trainer::collect(int number)
{
    auto run = m_runs.extract(number);
    if (run.empty() || run.mapped().stop.stop_requested()) {
        return;
    }
    try {
        emit trained(run.mapped().result.get());
    } catch (const Error& error) {
        emit failed(error.text());
    }
}

} // namespace entree::ui
