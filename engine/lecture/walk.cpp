#include "engine/lecture/walk.h"

namespace entree {

Conversation play(std::shared_ptr<const Advisor> advisor, CityIndex city, std::span<const Move> moves)
{
    Conversation conversation(std::move(advisor), city, moves.front());
    for (const Move& move : moves.subspan(1)) {
        conversation.apply(move);
    }
    return conversation;
}

Profiles learntIn(const Walk::Step& step, const std::shared_ptr<const Advisor>& advisor, CityIndex city,
                  Time now)
{
    Profiles profiles;
    for (const std::vector<Move>& moves : step.learnt) {
        profiles.add(profileOf(sessionOf(play(advisor, city, moves).visitEndedAs(Ending::Chose)).steps),
                     {now});
    }
    return profiles;
}

} // namespace entree
