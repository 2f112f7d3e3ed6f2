#pragma once

#include "engine/lab/evaluation.h"
#include "engine/lab/report.h"

namespace entree {

/// What a reader of any figure should know about where its log came from.
QStringList caveatsOn(const Log& log);

/// The settings that every report has.
QJsonObject settingsOf(const Log& log, const QString& dataDigest);

/// The tables "results", "overall" (the mean over the conditions, the best first), "comparisons" and,
/// for the rank protocol, "curves".
Report summarise(const Results& results, const Log& log, const Plan& plan, const Job& job);

} // namespace entree
