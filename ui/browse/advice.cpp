#include "ui/browse/advice.h"

#include "engine/base/error.h"
#include "engine/recommend/language/vocabulary.h"

namespace entree::ui {

Advice::Advice(Snapshot snapshot, Adopter adopt)
    : m_snapshot(std::move(snapshot)),
      m_advisor(std::make_shared<Advisor>(m_snapshot, m_wanted)),
      m_adopt(std::move(adopt))
{
    connect(&m_job, &BackgroundJob::failed, this, [this](const QString& message) {
        cancel();
        emit settled();
        emit failed(message);
    });
}

void Advice::want(const QString& expression)
{
    try {
        m_wanted = checkedExpression(expression).text();
        retrain();
        hurry();
    } catch (const Error& error) {
        emit failed(error.text());
    }
}

void Advice::cancel()
{
    m_job.drop();
    m_wanted = m_advisor->expression();
}

void Advice::retrain()
{
    m_job.drop();
    if (isTraining() || m_advisor->isOutdatedBy(m_snapshot)) {
        m_job.start([this, expression = m_wanted, snapshot = m_snapshot](const Job& job) {
            return [this, advisor = std::make_shared<const Advisor>(snapshot, expression, Job{job.stop})] {
                take(advisor);
            };
        });
    }
}

void Advice::take(const std::shared_ptr<const Advisor>& advisor)
{
    const bool wasTraining = isTraining();
    if (m_adopt(advisor)) {
        m_advisor = advisor;
    }
    if (wasTraining) {
        m_wanted = m_advisor->expression();
        emit settled();
    }
}

void Advice::standIn()
{
    const Expression own = checkedExpression(m_advisor->expression());
    // The people that `dm` needs may be gone.
    const bool isQuick = own.parts.empty() && own.name != u"learned" && own.name != u"dm";
    m_advisor = std::make_shared<Advisor>(m_snapshot, isQuick ? own.text() : defaultRecommender);
}

void Advice::trainNow(const QString& expression)
{
    m_job.drop();
    m_advisor = std::make_shared<Advisor>(m_snapshot, expression);
    m_wanted = m_advisor->expression();
}

} // namespace entree::ui
