#pragma once

#include "engine/lab/report.h"
#include "engine/ratings/profile.h"
#include "engine/store/library.h"

namespace entree {

struct RunEntry {
    std::int64_t id;
    Time finished;
    QString title;
};

std::int64_t keepRun(Library& library, const Report& report, Time finished);
/// The newest first.
std::vector<RunEntry> listRuns(Library& library);
/// Throws if it has been deleted.
Report readRun(Library& library, std::int64_t id);
void deleteRun(Library& library, std::int64_t id);

} // namespace entree
