#include "engine/recommend/hybrid/mixed.h"

#include "engine/base/text.h"

namespace entree {
namespace {

struct Queue {
    Scores scores;
    std::vector<std::size_t> order = rankedOrder(scores);
    std::size_t next = 0;
    std::size_t placed = 0;

    bool isEmpty() const { return next == order.size(); }
};

} // namespace

Scores Mixed::score(const Context& context, Candidates candidates, Trace* trace) const
{
    PartsTrace parts(candidates, trace);
    std::array queues{Queue{scorePart(*m_sources[0].recommender, context, candidates, parts.forParts())},
                      Queue{scorePart(*m_sources[1].recommender, context, candidates, parts.forParts())}};
    Scores scores(candidates.size());
    QStringList sources(std::ssize(candidates));
    for (double bucket = 0; !queues[0].isEmpty() || !queues[1].isEmpty(); --bucket) {
        const std::size_t turn =
            queues[0].isEmpty() || (!queues[1].isEmpty() && queues[1].placed < queues[0].placed) ? 1 : 0;
        Queue& queue = queues[turn];
        const double level = queue.scores.sortKey(queue.order[queue.next]);
        for (; !queue.isEmpty() && queue.scores.sortKey(queue.order[queue.next]) == level; ++queue.next) {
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
