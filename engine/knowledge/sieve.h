#pragma once

#include "engine/knowledge/request.h"

#include <list>
#include <mutex>

namespace entree {

/// Remembers which of a large city's places meet a constraint. One screen asks a dozen requests, and most of
/// their constraints were asked before.
class Sieve {
public:
    /// Smaller cities need none.
    static constexpr std::size_t smallestCity = 1500;

    /// 1 or 0 for each place, in the city's order.
    using Marks = std::vector<std::uint8_t>;

    std::shared_ptr<const Marks> meeting(const Guide& guide, CityIndex city, const Constraint& constraint);
    Marks admitted(const Guide& guide, const Request& request);

private:
    std::mutex m_mutex;
    /// The latest first.
    std::list<std::pair<Constraint, std::shared_ptr<const Marks>>> m_known;
};

} // namespace entree
