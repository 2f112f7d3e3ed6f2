#pragma once

#include "app/cli/commands.h"
#include "engine/workspace/live_visit.h"

namespace entree::cli {

/// Takes the requests of `dialog` and `walk`, and prints the screens that answer them.
class Diner {
public:
    Diner(const Console& console, Setting setting, bool record);

    const Contents& contents() const { return m_contents; }
    CityIndex city() const { return m_city; }
    const Conversation* conversation() const { return m_visit.conversation(); }

    /// One line of the JSON protocol. Throws, changing nothing, on a bad one.
    void handle(const QJsonObject& request);

    /// What a person typed, as a line of the protocol.
    QJsonObject translate(const QString& typed) const;

    void leave();

private:
    void start(const Move& move);
    void finish(Ending ending);
    Move critiqueIn(const QJsonObject& request) const;
    RestaurantIndex restaurantIn(const QJsonValue& value) const;

    const Console& m_console;
    Setting m_setting;
    std::unique_ptr<Library> m_library;
    Contents m_contents;
    CityIndex m_city;
    std::shared_ptr<const Advisor> m_advisor;
    LiveVisit m_visit;
};

} // namespace entree::cli
