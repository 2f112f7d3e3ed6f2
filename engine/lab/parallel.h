#pragma once

#include "engine/lab/plan.h"

namespace entree {

/// Runs `task(0)` to `task(count - 1)` on the plan's threads. Of several failures it throws the first task's.
void inParallel(std::size_t count, const Plan& plan, const std::function<void(std::size_t)>& task);

} // namespace entree
