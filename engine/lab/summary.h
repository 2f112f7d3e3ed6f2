#pragma once

#include "engine/lab/evaluation.h"
#include "engine/lab/report.h"

namespace entree {

/// The tables "results", "overall" (the mean over the conditions, the best first), "comparisons" and,
/// for the rank protocol, "curves".
Report summarise(const Results& results, const Log& log, const Plan& plan, const Job& job);

} // namespace entree
