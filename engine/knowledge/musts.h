#pragma once

#include "engine/knowledge/request.h"

/// Must-haves, as a person types them and a log holds them.
namespace entree {

/// A feature that is shown, by its label or a part that no other has; or "Open Fri 19:30", "Open now" or
/// "Open now, or unknown". Throws, with a suggestion, on any other name.
Constraint mustNamed(const Guide& guide, const QString& label);
QString labelOf(const Catalog& catalog, const Constraint& must);
/// A later time to be open at takes the place of an earlier one.
void pin(Musts& musts, const Constraint& must);

} // namespace entree
