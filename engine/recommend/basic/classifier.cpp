#include "engine/recommend/basic/classifier.h"

namespace entree {

std::vector<Lesson> strongest(std::vector<Lesson> all, std::size_t count)
{
    std::erase_if(all, [](const Lesson& lesson) { return lesson.weight == 0; });
    const auto kept = all.begin() + static_cast<std::ptrdiff_t>(std::min(count, all.size()));
    std::ranges::partial_sort(
        all, kept, {}, [](const Lesson& lesson) { return std::pair(-std::abs(lesson.weight), lesson.term); });
    all.erase(kept, all.end());
    return all;
}

void Classifier::setConfidence(Scores& scores)
{
    if (const std::optional<std::size_t> best = scores.best()) {
        scores.setConfidence(2 * std::abs(scores.sortKey(*best) - neutral));
    }
}

} // namespace entree
