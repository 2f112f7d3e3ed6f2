#include "ui/study/task_browser.h"

namespace entree::ui {

TaskBrowser::TaskBrowser(Contents contents, Sitting sitting, QObject* parent)
    : Browsing(parent), m_contents(std::move(contents)), m_sitting(std::move(sitting))
{
}

void TaskBrowser::attempt(const std::function<void(Sitting&)>& step)
{
    const std::size_t length = m_sitting.participant().entries.size();
    std::optional<QString> failure;
    try {
        step(m_sitting);
    } catch (const Error& error) {
        failure = error.text();
    }
    if (m_sitting.participant().entries.size() > length) {
        emit screenChanged();
    }
    if (failure) {
        emit failed(*failure);
    }
}

void TaskBrowser::apply(const Move& move)
{
    attempt([&](Sitting& sitting) { sitting.apply(move); });
}

void TaskBrowser::backTo(std::size_t position)
{
    attempt([&](Sitting& sitting) {
        for (Move back{Verb::Back}; sitting.conversation()->position() > position;
             back.subject = alongTrail) {
            sitting.apply(back);
        }
    });
}

void TaskBrowser::finish(Ending ending)
{
    attempt([&](Sitting& sitting) {
        ending == Ending::Chose ? sitting.choose() : sitting.giveUp();
        emit finished();
    });
}

} // namespace entree::ui
