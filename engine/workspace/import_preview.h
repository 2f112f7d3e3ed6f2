#pragma once

#include "engine/formats/own/own_file.h"
#include "engine/lab/report.h"

namespace entree {

/// The first restaurants as they would be stored; and a few sentences on what there is, which critiques will
/// work, and what is left out.
std::pair<Table, QString> describeImport(const OwnData& data,
                                         const std::shared_ptr<const Knowledge>& knowledge);

/// The first rows as the file has them.
Table rawRows(const FileLayout& layout);

} // namespace entree
