#pragma once

#include "engine/recommend/basic/peers.h"

namespace entree {

/// `highest` takes its values in whole blocks of this many.
constexpr std::size_t blockSize = 64;

/// The positions of the `count` highest positive values, the highest first and of equals the later.
/// `factor` turns a value into the peer's similarity.
std::vector<Peer> highest(std::span<const float> values, std::size_t count, double factor);

} // namespace entree
