#include "engine/recommend/basic/highest.h"

#include "engine/base/vectorised.h"

#include <algorithm>
#include <bit>

// The answers lie in the blocks with the highest maxima, so one pass leaves few values to look at.
// Positive floats order as their bits do, and integers can be compared without a branch.
namespace entree {
namespace {

using Bits = std::int32_t;

ENTREE_VECTORISED void findMaxima(std::span<const float> values, std::span<Bits> maxima)
{
    for (std::size_t block = 0; block < maxima.size(); ++block) {
        Bits top = 0;
        for (std::size_t i = 0; i < blockSize; ++i) {
            top = std::max(top, std::bit_cast<Bits>(values[block * blockSize + i]));
        }
        maxima[block] = top;
    }
}

/// The highest bar that `count` of the maxima reach, found a bit at a time, and how many are above it.
ENTREE_VECTORISED std::pair<Bits, std::size_t> findBar(std::span<const Bits> maxima, std::size_t count)
{
    Bits bar = 0;
    std::uint32_t above = 0;
    for (Bits bit = 1 << 30; bit > 0; bit /= 2) {
        std::uint32_t reaching = 0;
        for (const Bits top : maxima) {
            reaching += top >= bar + bit ? 1 : 0;
        }
        bar += reaching >= count ? bit : 0;
        above = reaching >= count ? above : reaching;
    }
    return {bar, above};
}

ENTREE_VECTORISED std::uint64_t maskReaching(const float* block, Bits bar)
{
    std::array<std::uint32_t, 2> halves{};
    for (std::uint32_t i = 0; i < blockSize / 2; ++i) {
        halves[0] |= static_cast<std::uint32_t>(std::bit_cast<Bits>(block[i]) >= bar) << i;
        halves[1] |= static_cast<std::uint32_t>(std::bit_cast<Bits>(block[i + blockSize / 2]) >= bar) << i;
    }
    return std::uint64_t{halves[1]} << 32U | halves[0];
}

} // namespace

std::vector<Peer> highest(std::span<const float> values, std::size_t count, double factor)
{
    std::vector<Bits> maxima(values.size() / blockSize);
    findMaxima(values, maxima);
    const auto [bar, blocksAbove] = findBar(maxima, count);

    // A key is a value's bits and then its position. Of the values that just reach the bar, only the latest
    // can matter.
    std::vector<std::uint64_t> keys;
    keys.reserve(2 * std::min(count, maxima.size()));
    std::size_t levelWanted = bar > 0 ? count - blocksAbove : 0;
    for (std::size_t block = maxima.size(); block-- > 0;) {
        const Bits least = levelWanted > 0 ? bar : bar + 1;
        for (std::uint64_t mask = maxima[block] >= least ? maskReaching(&values[block * blockSize], least)
                                                         : 0;
             mask != 0; mask &= mask - 1) {
            const std::size_t at = block * blockSize + static_cast<std::size_t>(std::countr_zero(mask));
            const auto bits = std::bit_cast<Bits>(values[at]);
            levelWanted -= bits == bar && levelWanted > 0 ? 1 : 0;
            keys.push_back(static_cast<std::uint64_t>(bits) << 32U | at);
        }
    }
    std::ranges::sort(keys, std::greater());
    std::vector<Peer> peers(std::min(count, keys.size()));
    std::ranges::transform(std::span(keys).first(peers.size()), peers.begin(), [&](std::uint64_t key) {
        return Peer{static_cast<ProfileIndex>(key),
                    std::min(1.0, std::bit_cast<float>(static_cast<Bits>(key >> 32U)) * factor)};
    });
    return peers;
}

} // namespace entree
