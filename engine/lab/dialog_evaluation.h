#pragma once

#include "engine/base/job.h"
#include "engine/lab/plan.h"
#include "engine/lab/report.h"

namespace entree {

/// The conditions that the names stand for: diners' habits, "logged", or "all" of those. None is "random".
/// Throws on any other name.
QStringList dialogConditions(const QStringList& names);

/// Runs simulated diners against each of the plan's recommenders, or against `entree` and `guided`.
/// The tables are "results" and "curves", the share found by each click.
Report evaluateDialog(const Log& log, Plan plan, const Job& job);

} // namespace entree
