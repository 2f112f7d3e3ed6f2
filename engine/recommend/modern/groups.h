#pragma once

#include "engine/base/names_of.h"

namespace entree {

/// The kinds of evidence that `learned` weighs.
enum class Group : std::uint8_t { Collaborative, Sequence, Critique, Content, Knowledge };
inline constexpr NamesOf<Group, 5> groupNames{
    {"collaborative", "sequence", "critique", "content", "knowledge"}};

} // namespace entree
