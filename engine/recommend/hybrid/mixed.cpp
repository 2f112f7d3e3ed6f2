#include "engine/recommend/hybrid/mixed.h"

#include "engine/base/text.h"

namespace entree {
namespace {

/// One part's list. The other part breaks its ties, or one large tie would fill the screen.
struct Queue {
    const Scores& scores;
    const Scores& other;
    std::vector<std::size_t> order = rankedOrder(scores);
    std::size_t next = 0;
    std::size_t placed = 0;

    Queue(const Scores& own, const Scores& tieBreaker) : scores(own), other(tieBreaker)
    {
        std::ranges::stable_sort(order, std::greater(),
                                 [&](std::size_t candidate) { return levelOf(candidate); });
    }

    std::pair<double, double> levelOf(std::size_t candidate) const
    {
        return {scores.sortKey(candidate), other.sortKey(candidate)};
    }
    bool isEmpty() const { return next == order.size(); }
};

} // namespace

Scores Mixed::score(const Context& context, Candidates candidates, Trace* trace) const
{
    PartsTrace parts(candidates, trace);
    const Scores first = scorePart(*m_sources[0].recommender, context, candidates, parts.forParts());
    const Scores second = scorePart(*m_sources[1].recommender, context, candidates, parts.forParts());
    std::array queues{Queue(first, second), Queue(second, first)};
    Scores scores(candidates.size());
    QStringList sources(std::ssize(candidates));
    for (double bucket = 0; !queues[0].isEmpty() || !queues[1].isEmpty(); --bucket) {
        const std::size_t turn =
            queues[0].isEmpty() || (!queues[1].isEmpty() && queues[1].placed < queues[0].placed) ? 1 : 0;
        Queue& queue = queues[turn];
        const auto level = queue.levelOf(queue.order[queue.next]);
        for (; !queue.isEmpty() && queue.levelOf(queue.order[queue.next]) == level; ++queue.next) {
            if (const std::size_t candidate = queue.order[queue.next]; !scores[candidate]) {
                const auto at = static_cast<qsizetype>(candidate);
                scores.set(candidate, bucket);
                sources[at] = queue.scores.sources().value(at, m_sources[turn].name);
                ++queue.placed;
            }
        }
    }
    if (const std::optional<std::size_t> subject = parts.subject(); subject && scores[*subject]) {
        parts.finish(u"mixed"_s, Choice{sources[static_cast<qsizetype>(*subject)]});
    }
    scores.setSources(std::move(sources));
    scores.setConfidence(std::max(queues[0].scores.confidence(), queues[1].scores.confidence()));
    return scores;
}

} // namespace entree
