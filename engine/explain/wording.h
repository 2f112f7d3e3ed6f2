#pragma once

#include <QString>

namespace entree {

/// How a stage of the funnel is put to a diner.
struct Wording {
    /// "Closest cuisine".
    QString name;
    /// Of the place that wins there: "comes closest in cuisine".
    QString wins;
    /// Of those that beat another: "closer in cuisine".
    QString better;
};

/// The key is a metric, a step of `guided` or of the screen, or a recommender's expression.
Wording wordingOf(const QString& key);

} // namespace entree
