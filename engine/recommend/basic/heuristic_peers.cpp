#include "engine/recommend/basic/heuristic_peers.h"

#include <algorithm>

namespace entree {
namespace {

using Halves = std::int16_t;

// Table VI in halves. The paper has no row for Closer, so it agrees only with itself.
// clang-format off
constexpr std::array<std::array<Halves, actionCount>, actionCount> halves{{
    // Br  Ch  Ni  Tr  Cr  Li  Qu  Cu  En  Ex  Cl
    {   2,  0,  0,  0,  0,  0,  0,  0,  0,  0,  0},
    {   0,  2, -2, -1, -1, -1, -1,  0,  0,  0,  0},
    {   0, -2,  2,  1,  1, -1,  1,  0,  0,  0,  0},
    {   0, -1,  1,  2, -2, -1,  1,  0,  0,  0,  0},
    {   0, -1,  1, -2,  2,  1, -1,  0,  0,  0,  0},
    {   0, -1, -1, -1,  1,  2, -2,  0,  0,  0,  0},
    {   0, -1,  1,  1, -1, -2,  2,  0,  0,  0,  0},
    {   0,  0,  0,  0,  0,  0,  0,  2,  0,  0,  0},
    {   0,  0,  0,  0,  0,  0,  0,  0,  2,  2,  0},
    {   0,  0,  0,  0,  0,  0,  0,  0,  2,  2,  0},
    {   0,  0,  0,  0,  0,  0,  0,  0,  0,  0,  2},
}};
// clang-format on

constexpr std::size_t blockSize = 64;

bool isNearer(const Peer& a, const Peer& b)
{
    return std::pair(a.similarity, a.profile) > std::pair(b.similarity, b.profile);
}

/// The highest positive sums. Going from the newest, a later equal never displaces one that is kept,
/// so most blocks are passed over after one vectorised maximum.
std::vector<Peer> highest(const std::vector<Halves>& sums, std::size_t count)
{
    std::vector<Peer> kept;
    Halves toBeat = 0;
    for (std::size_t end = sums.size(); end > 0; end -= blockSize) {
        const Halves* block = &sums[end - blockSize];
        Halves top = 0;
        for (std::size_t i = 0; i < blockSize; ++i) {
            top = std::max(top, block[i]);
        }
        for (std::size_t i = blockSize; top > toBeat && i-- > 0;) {
            if (block[i] <= toBeat) {
                continue;
            }
            if (kept.size() == count) {
                std::ranges::pop_heap(kept, isNearer);
                kept.pop_back();
            }
            kept.push_back({static_cast<ProfileIndex>(end - blockSize + i), static_cast<double>(block[i])});
            std::ranges::push_heap(kept, isNearer);
            if (kept.size() == count) {
                toBeat = static_cast<Halves>(kept.front().similarity);
            }
        }
    }
    std::ranges::sort_heap(kept, isNearer);
    return kept;
}

} // namespace

double agreement(Action a, Action b)
{
    return halves[static_cast<std::size_t>(a)][static_cast<std::size_t>(b)] / 2.0;
}

std::vector<Peer> HeuristicPeers::find(const Profile& profile, std::size_t count) const
{
    const std::size_t blocks = (m_ratings->profiles().size() + blockSize - 1) / blockSize;
    std::vector<Halves> sums(blocks * blockSize, 0);
    for (const Rating& rating : profile) {
        for (std::size_t other = 0; rating.action && other < actionCount; ++other) {
            const Halves worth = halves[static_cast<std::size_t>(*rating.action)][other];
            if (worth == 0) {
                continue;
            }
            for (const ProfileIndex peer : m_ratings->whoDid(static_cast<Action>(other), rating.restaurant)) {
                sums[peer] = static_cast<Halves>(sums[peer] + worth);
            }
        }
    }
    std::vector<Peer> peers = highest(sums, count);
    for (Peer& peer : peers) {
        peer.similarity /= 2.0 * static_cast<double>(profile.size());
    }
    return peers;
}

} // namespace entree
