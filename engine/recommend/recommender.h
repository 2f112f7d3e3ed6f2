#pragma once

#include "engine/knowledge/remarks.h"
#include "engine/ratings/memory.h"
#include "engine/recommend/trace.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace entree {

/// Keeps what takes long to train from one start of the program to the next.
struct ModelCache {
    /// Empty if nothing is kept under that key.
    std::function<QByteArray(const QString& key)> load = [](const QString&) { return QByteArray(); };
    std::function<void(const QString& key, const QByteArray& model)> save = [](const QString&,
                                                                               const QByteArray&) {};

    /// For models of other data, which must not be taken for these.
    ModelCache within(const QString& scope) const;
};

/// All that a recommender may learn from. It is shared and never changes.
struct Snapshot {
    std::shared_ptr<const Guide> guide;
    std::shared_ptr<const Ratings> ratings;
    std::shared_ptr<const People> people = std::make_shared<People>();
    ModelCache cache;
};

class ScoreMemo;

/// What a visit has asked for and seen, along the trail that leads to the present request.
struct Recall {
    /// With those of the present request.
    Remarks remarks;
    std::vector<RestaurantIndex> shown;
    /// Of those, the main suggestions.
    std::vector<RestaurantIndex> suggested;
};

/// What this person did, and what they just asked. An offline trial has no request.
struct Context {
    Profile profile;
    std::optional<Request> request;
    Traits person;
    Recall recall;
    /// Null for a guest.
    std::shared_ptr<const Memory> memory;
    /// In a large city, how many of the best are wanted at least.
    std::size_t depth = 400;
    /// If given, it serves this context and one list of candidates only.
    ScoreMemo* memo = nullptr;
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
    /// A score of minus infinity is none, so that a sort key can be set as it is.
    void set(std::size_t candidate, double score) { m_values[candidate] = score; }

    /// The first of the best, if any is scored.
    std::optional<std::size_t> best() const;

    /// How many candidates are ahead of this one, and how many tie with it, itself included. The unscored tie
    /// for last.
    std::pair<std::uint32_t, std::uint32_t> standingOf(std::size_t candidate) const;

    /// The part of a mixed list that suggested each candidate. Empty for any other list.
    const QStringList& sources() const { return m_sources; }
    void setSources(QStringList sources) { m_sources = std::move(sources); }

    /// From 0 to 1 (Burke 2007, §4.2).
    double confidence() const { return m_confidence; }
    void setConfidence(double confidence) { m_confidence = confidence; }

    bool operator==(const Scores&) const = default;

private:
    static constexpr double none = -std::numeric_limits<double>::infinity();

    std::vector<double> m_values;
    QStringList m_sources;
    double m_confidence = 0;
};

/// The positions of the scored candidates, the best first, or of that many of them. Equals keep their order.
std::vector<std::size_t> rankedOrder(const Scores& scores,
                                     std::size_t most = std::numeric_limits<std::size_t>::max());

using Candidates = std::span<const RestaurantIndex>;

/// The city less the profile. The city must be in the catalog's order.
std::vector<RestaurantIndex> unratedIn(Candidates city, ProfileView profile);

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

/// A part of a hybrid, with the expression by which a trace names it.
struct Part {
    QString name;
    RecommenderPtr recommender;
};

/// Lets hybrids that share a part score it once. The caller owns it.
class ScoreMemo : public std::map<const Recommender*, Scores> {};

/// How a hybrid asks a part: through the context's memo, if it has one and no trace is wanted.
Scores scorePart(const Recommender& part, const Context& context, Candidates candidates, Trace* trace);

/// Of the original's six.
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
std::optional<std::size_t> subjectAmong(Candidates candidates, const Trace* trace);

/// Gathers the evidence of a hybrid's parts, to hang it under the hybrid's own.
class PartsTrace {
public:
    PartsTrace(Candidates candidates, Trace* trace)
        : m_trace(trace),
          m_subject(subjectAmong(candidates, trace)),
          m_parts{.subject = m_subject ? trace->subject : 0}
    {
    }

    std::optional<std::size_t> subject() const { return m_subject; }
    Trace* forParts() { return m_subject ? &m_parts : nullptr; }
    void finish(const QString& name, Evidence evidence)
    {
        m_trace->nodes.push_back({name, std::move(evidence), std::move(m_parts.nodes)});
    }

private:
    Trace* m_trace;
    std::optional<std::size_t> m_subject;
    Trace m_parts;
};

} // namespace entree
