#include "ui/browse/advice.h"

#include "engine/base/error.h"
#include "engine/recommend/language/vocabulary.h"

namespace entree::ui {

Advice::Advice(Snapshot snapshot, Adopter adopt)
    : m_snapshot(std::move(snapshot)), m_advisor(std::make_shared<Advisor>(m_snapshot, m_wanted))
{
    connect(&m_trainer, &Trainer::trained, this,
            [this, adopt = std::move(adopt)](const std::shared_ptr<const Advisor>& advisor) {
                const bool wasTraining = isTraining();
                if (adopt(advisor)) {
                    m_advisor = advisor;
                }
                if (wasTraining) {
                    m_wanted = m_advisor->expression();
                    emit settled();
                }
            });
    connect(&m_trainer, &Trainer::failed, this, [this](const QString& message) {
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
    m_trainer.cancel();
    m_wanted = m_advisor->expression();
}

void Advice::retrain()
{
    m_trainer.cancel();
    if (isTraining() || m_advisor->isOutdatedBy(m_snapshot)) {
        m_trainer.train(m_wanted, m_snapshot);
    }
}

void Advice::standIn()
{
    const Expression own = checkedExpression(m_advisor->expression());
    const bool isQuick = own.parts.empty() && own.name != u"learned";
    m_advisor = std::make_shared<Advisor>(m_snapshot, isQuick ? own.text() : defaultRecommender);
}

void Advice::trainNow(const QString& expression)
{
    m_trainer.cancel();
    m_advisor = std::make_shared<Advisor>(m_snapshot, expression);
    m_wanted = m_advisor->expression();
}

} // namespace entree::ui
