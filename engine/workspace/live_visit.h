#pragma once

#include "engine/conversation/conversation.h"
#include "engine/store/library.h"

namespace entree {

/// The conversation that is going on, and its record. A step is stored before it takes effect:
/// if it cannot be stored, the call throws and the conversation stays as it was.
class LiveVisit {
public:
    using Clock = std::function<Time()>;

    LiveVisit(Library& library, bool isRecording, Clock clock = currentTime);

    /// Null before the first start and after an end.
    const Conversation* conversation() const { return m_conversation ? &*m_conversation : nullptr; }
    /// Throws if no visit is going on.
    const Conversation& current() const;

    /// A visit that is still going on ends as left.
    void start(std::shared_ptr<const Advisor> advisor, CityIndex city, const Move& move);
    void apply(const Move& move);
    void switchTo(std::shared_ptr<const Advisor> advisor);
    /// For one with other knowledge. A stored visit has one knowledge, so it stops, and the next step resumes
    /// in a new one.
    void relearn(std::shared_ptr<const Advisor> advisor, bool staysHere = false);
    /// Chose, GaveUp or Left.
    void end(Ending ending);

    /// Ends the stored visit as idle. The screen stays, and the next step resumes from it in a new visit.
    void timeOut();

    /// Empty for a guest.
    const QString& diner() const { return m_diner; }
    /// Of one who keeps a profile, or empty. A guest's visit goes on as theirs; anyone else's ends as left.
    void setDiner(const QString& name);

    bool isRecording() const { return m_isRecording; }
    /// Switching off ends the stored visit with no Exit. It never fails: if the library cannot be written
    /// now, that is tried again when the conversation ends.
    void setRecording(bool isRecording);

private:
    void keep(Conversation next, const std::function<void()>& storeToo = {});
    void save(Conversation next, bool isSaved);
    QUuid begin(const Conversation& conversation, Event first, Time now);
    QUuid openVisit(Time now);
    void closeVisit(Time now);
    void stop();
    void markStopped();

    Library& m_library;
    bool m_isRecording;
    Clock m_clock;
    QString m_diner;
    std::optional<Conversation> m_conversation;
    /// Of the stored visit that is open; null if there is none.
    QUuid m_key;
    /// Of a stored visit that is still to be marked as stopped.
    QUuid m_stoppedKey;
    Time m_lastStep;
};

} // namespace entree
