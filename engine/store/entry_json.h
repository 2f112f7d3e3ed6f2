#pragma once

#include "engine/study/participant.h"

/// How the library keeps a line of a participant's log. Users' files hold this, so keys are only ever added.
namespace entree {

QString entryJson(const Entry& entry, const Catalog& catalog);
/// None if it is damaged.
std::optional<Entry> entryFromJson(std::string_view json, const Catalog& catalog);

} // namespace entree
