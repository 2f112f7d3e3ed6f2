#pragma once

#include "engine/formats/log_export.h"
#include "engine/study/outcomes.h"

namespace entree {

/// The study's tables in that format. No participant's code is among them.
FileSet studyFiles(const StudyData& data, LogFormat format, const Job& job);

} // namespace entree
