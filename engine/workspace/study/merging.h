#pragma once

#include "engine/store/study_store.h"

/// Takes another library's studies into this one.
namespace entree {

struct StudiesMerged {
    /// What was new. A participant who has got further counts too.
    std::size_t versions = 0;
    std::size_t participants = 0;
    /// Erased here, since they have withdrawn there.
    std::size_t erased = 0;
    /// Not taken in, since they have withdrawn here.
    std::size_t refused = 0;
    /// Both sides are kept wherever they can be, and nothing is overwritten.
    QStringList clashes;
};

/// Each adds to `merged`. The withdrawals must be merged first.
void mergeWithdrawals(Library& library, Library& source, StudiesMerged& merged,
                      const QString& onlyStudy = {});
/// The result does not depend on the order of merges, or on how often one is done.
void mergeStudies(Library& library, Library& source, StudiesMerged& merged, const Job& job,
                  const QString& onlyStudy = {});

/// The real participant numbers that were given out twice, in a sentence, or nothing.
QString numberClash(Library& library, const QString& study);

} // namespace entree
