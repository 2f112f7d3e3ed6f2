#include "engine/recommend/recommender.h"

namespace entree {

std::vector<std::size_t> rankedOrder(const Scores& scores, std::size_t most)
{
    std::vector<std::pair<double, std::size_t>> keys;
    keys.reserve(scores.size());
    for (std::size_t i = 0; i < scores.size(); ++i) {
        if (scores[i]) {
            keys.emplace_back(-scores.sortKey(i), i);
        }
    }
    if (most < keys.size()) {
        std::ranges::partial_sort(keys, keys.begin() + static_cast<std::ptrdiff_t>(most));
        keys.resize(most);
    } else {
        std::ranges::sort(keys);
    }
    std::vector<std::size_t> order(keys.size());
    std::ranges::transform(keys, order.begin(), [](const auto& key) { return key.second; });
    return order;
}

Scores scorePart(const Recommender& part, const Context& context, Candidates candidates, Trace* trace)
{
    if (context.memo == nullptr || trace != nullptr) {
        return part.score(context, candidates, trace);
    }
    if (const auto known = context.memo->find(&part); known != context.memo->end()) {
        return known->second;
    }
    return context.memo->emplace(&part, part.score(context, candidates, nullptr)).first->second;
}

std::optional<std::size_t> subjectAmong(Candidates candidates, const Trace* trace)
{
    for (std::size_t i = 0; trace != nullptr && i < candidates.size(); ++i) {
        if (candidates[i] == trace->subject) {
            return i;
        }
    }
    return std::nullopt;
}

} // namespace entree
