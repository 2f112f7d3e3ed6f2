#include "engine/conversation/move.h"

namespace entree {

std::vector<Scale> Move::scales() const
{
    std::vector<Scale> all;
    if (const std::optional<Scale> first = scaleOf(verb)) {
        all.push_back(*first);
        std::ranges::copy(also, std::back_inserter(all));
    }
    return all;
}

Move critiqueOf(std::span<const Scale> scales)
{
    return {.verb = verbOf(scales.front()), .also = {scales.begin() + 1, scales.end()}};
}

QString wordsFor(std::span<const Scale> scales)
{
    QStringList words;
    for (const Scale scale : scales) {
        words << scaleNames[scale];
    }
    return words.join(u' ');
}

Move moveOf(const Event& event)
{
    Move move{event.verb, event.restaurant, event.criteria,
              event.widened ? Reach::RelatedCuisines : Reach::SameCuisine};
    if (event.verb == Verb::Browse && !event.screen.empty()) {
        move.restaurant = event.screen.front();
    }
    if (!isCritique(event.verb)) {
        move.subject = event.detail;
        return move;
    }
    for (const QString& name : event.detail.split(u' ')) {
        if (const std::optional<Scale> further = scaleNames.find(name)) {
            move.also.push_back(*further);
        }
    }
    return move;
}

std::optional<Move> lessOne(Move asked, const Remark& part)
{
    std::vector<Scale> scales = asked.scales();
    if (const auto* wish = std::get_if<Wish>(&part.topic)) {
        const bool isEmptied = asked.criteria.erase(*wish) > 0 && isCritique(asked.verb);
        return isEmptied ? std::nullopt : std::optional(asked);
    }
    if (std::erase(scales, std::get<Scale>(part.topic)) == 0) {
        return asked;
    }
    if (scales.empty()) {
        return std::nullopt;
    }
    Move rest = critiqueOf(scales);
    rest.restaurant = asked.restaurant;
    return rest;
}

CityIndex cityOf(const Move& start, const Catalog& catalog, CityIndex chosen)
{
    return start.verb == Verb::Show && start.restaurant ? catalog.restaurants()[*start.restaurant].city
                                                        : chosen;
}

} // namespace entree
