#include "ui/lecture/comparison.h"

#include "engine/lecture/cold_start.h"

namespace entree::ui {

Comparison::Comparison(QObject* parent) : QObject(parent)
{

    connect(&m_job, &BackgroundJob::cancelled, this, &Comparison::catchUp);
}

void Comparison::train(Wish wish)
{
    // Quick work is let finish, or a drag would show nothing until it stops.
    if (constexpr int slowMs = 100; isTraining() && wish != m_wanted && m_running.hasExpired(slowMs)) {
        m_job.cancel();
    }
    m_wanted = std::move(wish);
    catchUp();
}

void Comparison::catchUp()
{
    if (!isTraining() && m_wanted != m_trained) {

        m_running.start();
        m_job.start([this, wish = m_wanted](const Job& job) {
            const Snapshot part = earliest(wish.snapshot, wish.city, wish.count);
            std::vector<Entrant> entrants;
            for (const QString& expression : wish.expressions) {
                try {
                    entrants.push_back({std::make_shared<Advisor>(part, expression, job)});
                } catch (const Error& error) {
                    job.throwIfStopped();
                    entrants.push_back({nullptr, error.text()});
                }
            }
            return [this, wish, entrants] {
                m_trained = wish;
                m_entrants = entrants;
                catchUp();
            };
        });
    }
    emit changed();
}

} // namespace entree::ui
