#include "engine/study/participant.h"

#include <algorithm>

namespace entree {

bool Entry::isClick() const
{
    return kind == Kind::NewSearch ||
           (kind == Kind::Step && (event->verb != Verb::Back || event->detail != alongTrail));
}

std::size_t Participant::progress() const
{
    return static_cast<std::size_t>(std::ranges::count_if(entries, &Entry::endsStage));
}

} // namespace entree
