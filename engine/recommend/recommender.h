#pragma once

#include "engine/knowledge/request.h"
#include "engine/recommend/trace.h"

#include <cmath>
#include <limits>

namespace entree {

/// All that a recommender may learn from. It is shared and never changes.
struct Snapshot {
    std::shared_ptr<const Guide> guide;
    std::shared_ptr<const Ratings> ratings;
};

/// What this person did, and what they just asked. An offline trial has no request.
struct Context {
    Profile profile;
    std::optional<Request> request;
};

/// A score for each candidate, or none. Higher is better, and equal scores are a bucket.
class Scores {
public:
    explicit Scores(std::size_t candidates) : m_values(candidates, none) {}

    std::size_t size() const { return m_values.size(); }
    std::optional<double> operator[](std::size_t candidate) const
    {
        return m_values[candidate] == none ? std::nullopt : std::optional(m_values[candidate]);
    }
    /// The score, with the unscored below all others.
    double sortKey(std::size_t candidate) const { return m_values[candidate]; }
    void set(std::size_t candidate, double score) { m_values[candidate] = score; }

    /// From 0 to 1 (Burke 2007, §4.2).
    double confidence() const { return m_confidence; }
    void setConfidence(double confidence) { m_confidence = confidence; }

    bool operator==(const Scores&) const = default;

private:
    static constexpr double none = -std::numeric_limits<double>::infinity();

    std::vector<double> m_values;
    double m_confidence = 0;
};

using Candidates = std::span<const RestaurantIndex>;

/// Immutable, so any number of threads may share one.
class Recommender {
public:
    Recommender() = default;
    virtual ~Recommender() = default;
    Q_DISABLE_COPY_MOVE(Recommender)

    /// The candidates are of one city. A trace, if given, changes no score.
    virtual Scores score(const Context& context, Candidates candidates, Trace* trace) const = 0;
};

using RecommenderPtr = std::shared_ptr<const Recommender>;

constexpr Action actionOf(Scale scale)
{
    return static_cast<Action>(static_cast<int>(scale) + static_cast<int>(Action::Cheaper));
}

constexpr std::optional<Scale> scaleOf(Action action)
{
    if (action < Action::Cheaper || action > Action::Quieter) {
        return std::nullopt;
    }
    return static_cast<Scale>(static_cast<int>(action) - static_cast<int>(Action::Cheaper));
}

static_assert(actionOf(Scale::Quieter) == Action::Quieter);

/// Where the trace's subject stands among the candidates, if there is a trace and it does.
inline std::optional<std::size_t> subjectAmong(Candidates candidates, const Trace* trace)
{
    for (std::size_t i = 0; trace != nullptr && i < candidates.size(); ++i) {
        if (candidates[i] == trace->subject) {
            return i;
        }
    }
    return std::nullopt;
}

} // namespace entree
