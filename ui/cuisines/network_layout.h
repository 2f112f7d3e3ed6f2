#pragma once

#include "engine/knowledge/knowledge.h"

#include <QRectF>

#include <span>

namespace entree::ui {

/// Each family is a tree from left to right, and the families are packed side by side.
struct NetworkLayout {
    static constexpr double rowHeight = 19;

    /// Each cuisine's label. No two overlap.
    std::vector<QRectF> boxes;
    /// In its family's tree. A family's head is its own parent.
    std::vector<CuisineIndex> parents;
    /// No two overlap.
    std::vector<QRectF> families;
    QRectF bounds;
};

/// `widths` are the labels', and `aspect` is the view's width over its height. A cuisine belongs to the
/// nearest head of a family, or else heads one itself. Those past the end of the knowledge stand in rows at
/// the foot.
NetworkLayout layOut(const Knowledge& knowledge, std::span<const double> widths, double aspect);

} // namespace entree::ui
