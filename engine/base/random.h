#pragma once

#include <cstdint>
#include <random>
#include <span>

namespace entree {

/// Gives the same numbers everywhere, which the standard's distributions and shuffle do not promise.
class Random {
public:
    explicit Random(std::uint64_t seed) : m_engine(seed) {}

    /// From 0 to below 1.
    double fraction() { return static_cast<double>(m_engine() >> 11U) * 0x1p-53; }
    /// For a limit below 2³².
    std::size_t below(std::size_t limit) { return (m_engine() >> 32U) * limit >> 32U; }

    template <typename Item>
    void shuffle(std::vector<Item>& items)
    {
        for (std::size_t left = items.size(); left > 1; --left) {
            std::swap(items[left - 1], items[below(left)]);
        }
    }

private:
    std::mt19937_64 m_engine;
};

} // namespace entree
