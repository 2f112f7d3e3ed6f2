#pragma once

#include "engine/recommend/language/vocabulary.h"

/// Which pairs `combine`, `augment` and `meta` join, and how: Table IV of Burke (2002).
/// The other four hybrids take any two recommenders.
namespace entree {

enum class Recipe : std::uint8_t {
    PseudoUsers,
    RaterTerms,
    TraitTerms,
    TraitsAsRatings,
    TasteAsTraits,
    Boosted,
    ClusterTerm,
    ClusterMetric,
    VerdictMetric,
    Niche,
    PeersByTaste,
    Impersonated,
    ClusterContent,
    QueryByContent,
    QueryByExample,
    /// The paper's text says that the cell is not possible.
    PapersExclusion,
    OurExclusion
};

struct Cell {
    Recipe recipe;
    /// How it works, or why it does not.
    QString account;

    bool runs() const { return recipe < Recipe::PapersExclusion; }
};

/// Whether it is a `combine`, an `augment` or a `meta`.
bool hasRecipe(const Expression& expression);

/// For a `combine`, `augment` or `meta` whose parts were checked.
Cell cellOf(const Expression& hybrid);

/// What the expression's own node does, in a phrase.
QString meaningOf(const Expression& expression);

/// Why the expression's own node has no meaning, or nothing if it has one.
QString refusalOf(const Expression& expression);

/// The 41 hybrids of Burke (2007).
QStringList hybridsOf2007();

} // namespace entree
