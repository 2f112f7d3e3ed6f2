#include "engine/knowledge/remarks.h"

#include <bit>

namespace entree {
namespace {

bool contradicts(const Remark& later, const Remark& earlier, const Guide& guide, CityIndex city)
{
    const auto* laterScale = std::get_if<Scale>(&later.topic);
    const auto* earlierScale = std::get_if<Scale>(&earlier.topic);
    if (later.topic == earlier.topic ||
        (laterScale != nullptr && earlierScale != nullptr && areOpposite(*laterScale, *earlierScale))) {
        return true;
    }
    return !std::holds_alternative<ServesAny>(earlier.constraint) &&
           !hasCandidates(guide, {.city = city, .constraints = {later.constraint, earlier.constraint}});
}

} // namespace

QString Remark::name() const
{
    const auto* scale = std::get_if<Scale>(&topic);
    return scale != nullptr ? scaleNames[*scale] : wishNames[std::get<Wish>(topic)];
}

Remark remarkOf(const Guide& guide, CityIndex city, RestaurantIndex source, Scale scale)
{
    return {scale, exceeding(guide, city, source, scale, Rules::Modern), source};
}

Remark remarkOf(const Guide& guide, Wish wish, const QString& value, std::optional<RestaurantIndex> source)
{
    return {wish, constraintOf(guide, wish, value), source, value};
}

bool areOpposite(Scale a, Scale b)
{
    const auto [low, high] = std::minmax(a, b);
    return (low == Scale::Livelier && high == Scale::Quieter) ||
           (low == Scale::Traditional && high == Scale::Creative) ||
           (low == Scale::Casual && high == Scale::Dressier);
}

void remember(Remarks& remarks, const Remarks& said, const Guide& guide, CityIndex city)
{
    for (const Remark& latest : said) {
        // A request that is answered again was said only once.
        std::erase_if(remarks, [&](const Remark& earlier) {
            return earlier.topic == latest.topic && earlier.source == latest.source;
        });
        for (Remark& earlier : remarks) {
            earlier.isOverridden = earlier.isOverridden || contradicts(latest, earlier, guide, city);
        }
    }
    remarks.insert(remarks.end(), said.begin(), said.end());
}

void drop(Remarks& remarks, std::variant<Scale, Wish> topic)
{
    std::erase_if(remarks,
                  [&](const Remark& remark) { return remark.isOverridden || remark.topic == topic; });
}

Complaints::Complaints(const Guide& guide, CityIndex city, RestaurantIndex critiqued)
    : m_critiqued(guide.describe(critiqued))
{
    std::ranges::transform(originalScales, m_values.begin(), [&](Scale scale) {
        return exceeding(guide, city, critiqued, scale, Rules::Modern)
            .value.value_or(std::numeric_limits<int>::max());
    });
}

unsigned Complaints::scalesWonBy(const Description& other) const
{
    unsigned won = 0;
    for (std::size_t at = 0; at < originalScales.size(); ++at) {
        won |= other.value(originalScales[at]) > m_values[at] ? 1U << at : 0;
    }
    return won;
}

bool Complaints::lacksCuisineOf(const Description& other) const
{
    return !other.cuisines.empty() && !shareCuisine(other, m_critiqued);
}

int Complaints::countFor(const Description& other) const
{
    return std::popcount(scalesWonBy(other)) + (lacksCuisineOf(other) ? 1 : 0);
}

} // namespace entree
