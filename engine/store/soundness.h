#pragma once

#include "engine/store/library.h"

namespace entree {

/// Checks every index and reads every visit, which takes far longer than `Library::verify`. Throws Damage.
void checkThoroughly(Library& library, const Job& job);

} // namespace entree
