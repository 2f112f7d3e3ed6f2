#pragma once

#include "engine/base/job.h"
#include "engine/lab/plan.h"
#include "engine/lab/report.h"

/// The papers' whole studies. The plan gives the folds, the seed and the threads.
namespace entree {

/// Figures 8 to 12 of Burke (2002).
Report replicate2002(const Log& log, Plan plan, const Job& job);

struct SideExperiments {
    /// Only entry points are likes (§3.2).
    bool entriesOnly = false;
    /// Scores with two decimals (Figure 25).
    bool precision = false;
};

/// The five basic recommenders and 41 hybrids of Burke (2007), with its top ten and its curves.
Report replicate2007(const Log& log, Plan plan, SideExperiments sides, const Job& job);

} // namespace entree
