#pragma once

#include "engine/lab/report.h"
#include "engine/ratings/visit.h"

namespace entree {

/// Counts a log, a visit at a time.
class LogTally {
public:
    void add(const Visit& visit);

    std::size_t visits() const { return m_visits; }
    /// The visits that met at least one dead end.
    std::size_t stranded() const { return m_stranded; }
    /// Those that ended at one.
    std::size_t lost() const { return m_lost; }

    /// Each with its chart: "time", "lengths", "critiques" and "dead_ends". None for an empty log.
    std::vector<Table> tables() const;

private:
    Table overTime() const;

    /// Longer visits are counted with these.
    static constexpr std::size_t longest = 20;

    std::size_t m_visits = 0;
    std::size_t m_stranded = 0;
    std::size_t m_lost = 0;
    std::map<std::chrono::sys_days, int> m_byDay;
    std::array<int, longest + 1> m_byLength{};
    std::array<int, verbNames.names.size()> m_presses{};
    std::array<int, verbNames.names.size()> m_deadEnds{};
};

} // namespace entree
