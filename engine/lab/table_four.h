#pragma once

#include "engine/lab/report.h"

#include <optional>

namespace entree {

/// One cell of Table IV (Burke 2002): a pair of techniques under one method.
struct GridCell {
    /// The best that was measured here, or else a plain one to try.
    QString expression;
    /// How it works, or why it does not.
    QString account;
    bool runs = true;
    /// Its row of the report's table "overall", if it was measured.
    std::optional<QJsonObject> measured;
};

struct Grid {
    QStringList pairs;
    QStringList methods;
    /// By pair, then by method.
    std::vector<std::vector<GridCell>> cells;
};

Grid tableFour(const Report& report);

} // namespace entree
