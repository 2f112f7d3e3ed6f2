#pragma once

#include "engine/lab/report.h"
#include "engine/study/outcomes.h"

namespace entree {

/// Each condition's measures with their intervals, and the tests that fit the design.
Report resultsOf(const StudyData& data);

/// Who took part, in which conditions, and how far they got.
Table rosterOf(const StudyData& data);

} // namespace entree
