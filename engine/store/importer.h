#pragma once

#include "engine/base/job.h"
#include "engine/ratings/dataset.h"
#include "engine/store/catalog_store.h"

namespace entree {

/// Counts what was new.
struct ImportSummary {
    std::size_t restaurants = 0;
    std::size_t sessions = 0;
    std::size_t people = 0;
    std::size_t ratings = 0;
    /// Where the last data is set: the city of its sessions, or else its first.
    CityIndex city = 0;
    std::vector<Error> skipped;
    /// Of each dataset.
    std::vector<CatalogMapping> mappings;
};

/// All or nothing. What the library already has is not added again.
ImportSummary importDatasets(Library& library, std::span<const Dataset> datasets, const Job& job);

} // namespace entree
