#pragma once

#include "engine/recommend/builder.h"

namespace entree {

class Shortlister;

struct Suggestion {
    RestaurantIndex restaurant;
    /// False if the recommender had no score for it, and it stands here by similarity alone.
    bool isScored = true;
    /// In a mixed list, the expression of the part that suggested it.
    QString source;

    bool operator==(const Suggestion&) const = default;
};

/// Answers requests with one recommender: filters, scores, and puts the result in an order for the screen.
class Advisor {
public:
    /// Trains the recommender. Throws on a wrong expression, or one that needs data which is not there.
    Advisor(Snapshot snapshot, const QString& expression, const Job& job = {});

    const Guide& guide() const { return *m_snapshot.guide; }
    const QString& expression() const { return m_resolved.expression; }
    /// With the values that were tuned written in.
    QString settledExpression() const { return m_resolved.settled.text(); }
    const Recommender& recommender() const { return *m_resolved.recommender; }
    Rules rules() const { return m_resolved.rules; }
    bool remembers() const { return m_resolved.remembers; }

    /// Errs towards yes: every hybrid is taken to read them, since most tune or cluster.
    bool readsRatings() const;
    /// Whether something that it learnt from is different there.
    bool isOutdatedBy(const Snapshot& snapshot) const;

    /// Those that meet the request. In a large city, a recommender that is led by similarity gets only the
    /// best.
    std::vector<RestaurantIndex> candidatesOf(const Context& context) const;

    /// Every candidate that meets the context's request, the best first. Ties and unscored places go by
    /// `kb`, then by the person's memory, then the nicer first, then by the catalog's order.
    std::vector<Suggestion> advise(const Context& context) const;

    struct Reasons {
        Trace trace;
        bool isScored;
        /// The score, then the screen's four ways to break a tie.
        Funnel order;
    };
    /// The evidence about one candidate of the same request.
    Reasons explain(const Context& context, RestaurantIndex subject) const;

private:
    using Key = std::array<double, 5>;
    std::vector<Key> keysOf(const Context& context, Candidates candidates, const Scores& scores) const;

    Snapshot m_snapshot;
    Resolved m_resolved;
    RecommenderPtr m_similarity;
    std::shared_ptr<const Shortlister> m_shortlister;
};

} // namespace entree
