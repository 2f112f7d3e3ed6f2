#pragma once

#include "engine/ratings/ratings.h"

namespace entree {

/// How far two actions on one restaurant agree, from -1 to 1.
struct Agreement {
    std::array<std::array<double, actionCount>, actionCount> cells{};

    double operator()(Action a, Action b) const
    {
        return cells[static_cast<std::size_t>(a)][static_cast<std::size_t>(b)];
    }
};

/// Table VI of Burke (2002). It has no row for Closer, which agrees only with itself here.
Agreement papersAgreement();

/// Two actions agree as far as those who took them on one restaurant like the same others: the logarithm of
/// that likeness over the usual one, scaled to fit. Where the log has few such pairs, the paper's value
/// stays.
Agreement learntAgreement(const Ratings& ratings);

} // namespace entree
