#pragma once

#include "engine/base/job.h"
#include "engine/recommend/basic/features.h"
#include "engine/recommend/language/vocabulary.h"
#include "engine/recommend/recommender.h"

namespace entree {

inline constexpr QLatin1StringView defaultRecommender("guided");

/// What an expression means: who orders the candidates, and by which rules they are found.
struct Resolved {
    QString expression;
    RecommenderPtr recommender;
    Rules rules = Rules::Modern;
    /// It heeds the visit's remarks.
    bool remembers = false;
    /// The score between liked and disliked, where the scores have such a meaning.
    std::optional<double> neutral;
    /// The expression with the values that were tuned written in.
    Expression settled;
};

class Tuner;

/// What a hybrid makes of a candidate that a part did not score.
enum class Unscored : std::uint8_t { Last, Neutral };

/// Trains recommenders on one snapshot. Equal subexpressions, and what several recipes need, are built once.
class Builder {
public:
    explicit Builder(Snapshot snapshot, Job job = {}, Unscored unscored = Unscored::Last);
    ~Builder();
    Q_DISABLE_COPY_MOVE(Builder)

    /// The expression must have been checked. Throws if the data lacks what it needs, or the job is stopped.
    const Resolved& build(const Expression& expression);

    /// As a hybrid sees it.
    Part asPart(const Resolved& resolved) const;

    const Snapshot& snapshot() const { return m_snapshot; }
    const Job& job() const { return m_job; }

    /// The guide's own terms.
    std::shared_ptr<const Features> content();
    /// Calls `make` only the first time that the name is asked for.
    std::shared_ptr<const Features> features(const QString& name, const std::function<Features()>& make);

private:
    Resolved buildHybrid(const Expression& expression);

    Tuner& tuner();

    Snapshot m_snapshot;
    Job m_job;
    Unscored m_unscored;
    std::map<QString, Resolved> m_built;
    std::map<QString, std::shared_ptr<const Features>> m_features;
    std::unique_ptr<Tuner> m_tuner;
};

/// Checks and trains one expression.
Resolved resolve(const QString& expression, const Snapshot& snapshot, const Job& job = {});

} // namespace entree
