#pragma once

#include "engine/conversation/offers.h"
#include "engine/study/participant.h"

namespace entree {

/// One version of a study, with its conditions trained on its frozen data.
struct Rig {
    Study study;
    QString version;
    CityIndex city = 0;
    /// Of each condition.
    std::vector<std::shared_ptr<const Advisor>> advisors;

    const Guide& guide() const { return advisors.front()->guide(); }
    std::optional<RestaurantIndex> find(const QString& id) const
    {
        return guide().catalog().findRestaurant(id);
    }
};

/// One participant's way through a study. Its state is a fold of their log, so it goes on after a crash.
/// Each entry is kept before it takes effect: if that fails, the call throws and nothing has changed.
class Sitting {
public:
    using Keeper = std::function<void(const Participant& soFar, const Entry& next)>;
    struct Moment {
        Time utc;
        std::chrono::milliseconds steady;
    };
    using Clock = std::function<Moment()>;
    static Moment now();

    static constexpr qsizetype longestAnswer = 10'000;

    Sitting(std::shared_ptr<const Rig> rig, Participant participant, Keeper keep, Clock clock = now);

    const Rig& rig() const { return *m_rig; }
    const Participant& participant() const { return m_participant; }
    const std::vector<StudyStage>& agenda() const { return m_agenda; }
    /// Null once all is done.
    const StudyStage* stage() const { return m_stage < m_agenda.size() ? &m_agenda[m_stage] : nullptr; }
    /// Whether the stage is a task that has been begun.
    bool isSearching() const { return m_isSearching; }
    /// Null on the first screen.
    const Conversation* conversation() const { return m_conversation ? &*m_conversation : nullptr; }

    /// As the last entry that was kept has them.
    const Offers& offers() const { return m_offers; }

    void beginTask();
    /// A start on the first screen, or else a step.
    void apply(const Move& move);
    /// Back to where the task began.
    void newSearch();
    void choose();
    void giveUp();
    /// Throws on one that is missing or is not among the question's.
    void answer(const Answers& answers);
    /// Notes that the participant is back after a break.
    void resume();

private:
    void replay(const Entry& entry);
    void openTask(Entry::Kind kind);
    Conversation after(const Move& move) const;
    const Conversation& current() const;
    void keep(Entry entry, std::optional<Conversation> next);
    void take(const Entry& entry, std::chrono::milliseconds steady);

    std::shared_ptr<const Rig> m_rig;
    Participant m_participant;
    Keeper m_keep;
    Clock m_clock;
    std::vector<StudyStage> m_agenda;
    std::size_t m_stage = 0;
    bool m_isSearching = false;
    std::optional<Conversation> m_conversation;
    Offers m_offers;
    /// Holds the demographic answers, and nothing of an earlier task.
    std::shared_ptr<const Memory> m_memory = std::make_shared<Memory>();
    std::chrono::milliseconds m_stageBegan;
};

} // namespace entree
