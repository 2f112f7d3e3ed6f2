#pragma once

#include "engine/lab/folds.h"
#include "engine/recommend/builder.h"

namespace entree {

/// Where one recommender put one target. Every measure follows from this.
struct Placing {
    std::uint32_t ahead = 0;
    /// With the target itself.
    std::uint32_t tied = 0;
    std::uint32_t candidates = 0;
    bool isScored = false;
    /// Figure 5 of Burke (2002) never picks a prediction of -1. None for scores that are not predictions.
    std::optional<bool> isAboveWorst;
};

/// A ranking made elsewhere: the scores of each trial, by its id.
struct OutsideRun {
    QString name;
    QHash<QString, std::vector<std::pair<RestaurantIndex, double>>> scores;
};

struct Contestant {
    QString name;
    /// The two that a hybrid has to beat for synergy.
    std::vector<std::size_t> parts;
    /// False for a part that is measured only for that.
    bool isListed = true;
};

struct ConditionResults {
    Condition condition;
    /// Of each trial, fold after fold.
    std::vector<Subject> subjects;
    /// For each contestant, of each trial.
    std::vector<std::vector<Placing>> placings;
};

struct Results {
    std::vector<Contestant> contestants;
    std::vector<ConditionResults> conditions;
    /// For each contestant, the distinct expressions that tuning gave, by whether the profiles were joined.
    std::vector<std::array<QStringList, 2>> settled;
    QStringList notes;
    QString dataDigest;
};

/// Sees each fold with its conditions, the trial ids' stamp and the trained recommenders. It is called from
/// any thread.
using FoldObserver =
    std::function<void(const Fold&, std::span<const Condition>, const QString&, std::span<const Resolved>)>;

/// Gives every recommender the same trials. Throws, with the counts, where there is too little data.
Results evaluate(const Log& log, const Plan& plan, const Job& job, std::span<const OutsideRun> outside = {},
                 const FoldObserver& observer = {});

} // namespace entree
