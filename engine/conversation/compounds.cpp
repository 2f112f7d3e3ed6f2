#include "engine/conversation/compounds.h"

#include <bit>
#include <cmath>

namespace entree {
namespace {

/// A set of scales, one bit each.
using Pattern = unsigned;
constexpr Pattern patternCount = 1U << originalScales.size();
/// For each pattern, the places that beat the main suggestion on just those scales.
using Tally = std::array<int, patternCount>;

std::vector<Scale> scalesIn(Pattern pattern)
{
    std::vector<Scale> scales;
    std::ranges::copy_if(originalScales, std::back_inserter(scales),
                         [&](Scale scale) { return (pattern >> static_cast<unsigned>(scale) & 1U) != 0; });
    return scales;
}

Tally tallyRemaining(const Conversation& conversation)
{
    const Guide& guide = conversation.guide();
    const Page& page = conversation.page();
    Request rest{.city = conversation.city(), .constraints = page.musts};
    for (const Remark& remark : page.remarks()) {
        rest.constraints.push_back(remark.constraint);
    }
    std::vector<bool> isShown(guide.catalog().restaurants().size());
    for (const RestaurantIndex place : conversation.recall().shown) {
        isShown[place] = true;
    }
    const Complaints complaints(guide, conversation.city(), page.main());
    Tally tally{};
    for (const RestaurantIndex place : candidatesFor(guide, rest)) {
        if (!isShown[place]) {
            ++tally[complaints.scalesWonBy(guide.describe(place))];
        }
    }
    return tally;
}

int supportOf(Pattern pattern, const Tally& tally)
{
    int support = 0;
    for (Pattern won = 0; won < patternCount; ++won) {
        support += (won & pattern) == pattern ? tally[won] : 0;
    }
    return support;
}

/// Two or three scales, none the opposite of another, each of which narrows the field by a quarter or more.
bool isWorthOffering(Pattern pattern, const Tally& tally)
{
    const std::vector<Scale> scales = scalesIn(pattern);
    return scales.size() >= 2 && scales.size() <= 3 &&
           std::ranges::find_first_of(scales, scales, areOpposite) == scales.end() &&
           std::ranges::all_of(scales, [&](Scale scale) {
               return 3 * supportOf(pattern & ~(1U << static_cast<unsigned>(scale)), tally) >=
                      4 * supportOf(pattern, tally);
           });
}

Compound compoundOf(Pattern pattern, const Conversation& conversation)
{
    const Guide& guide = conversation.guide();
    Compound compound{scalesIn(pattern)};
    const Page next = conversation.preview(critiqueOf(compound.scales));
    compound.count = next.count;
    compound.leadsTo = next.list.empty() ? 0 : next.main();
    for (const Scale scale : {Scale::Nicer, Scale::Cheaper}) {
        const std::optional<int> then = guide.describe(compound.leadsTo).value(scale);
        if (then && then < guide.describe(conversation.page().main()).value(scale)) {
            compound.concession = scale;
        }
    }
    return compound;
}

} // namespace

std::vector<Compound> compoundsFor(const Conversation& conversation)
{
    std::vector<Compound> compounds;
    if (!conversation.advisor().remembers()) {
        return compounds;
    }
    Tally uncovered = tallyRemaining(conversation);
    const double total = supportOf(0, uncovered);
    std::vector<std::pair<Pattern, double>> patterns;
    for (Pattern pattern = 0; pattern < patternCount; ++pattern) {
        if (const int support = supportOf(pattern, uncovered);
            support > 0 && isWorthOffering(pattern, uncovered)) {
            patterns.emplace_back(pattern, std::log2(total / support));
        }
    }
    // The next is the one that tells the most about the places which the earlier ones leave out.
    const auto gainOf = [&](const auto& entry) { return entry.second * supportOf(entry.first, uncovered); };
    for (std::size_t tries = 0;
         tries < 2 * mostCompounds && compounds.size() < mostCompounds && !patterns.empty(); ++tries) {
        const auto best = std::ranges::max_element(patterns, {}, gainOf);
        if (gainOf(*best) == 0) {
            break;
        }
        const Pattern pattern = best->first;
        patterns.erase(best);
        Compound compound = compoundOf(pattern, conversation);
        if (compound.count == 0 || std::ranges::count(compounds, compound.leadsTo, &Compound::leadsTo) > 0) {
            continue;
        }
        compounds.push_back(std::move(compound));
        std::erase_if(patterns, [&](const auto& other) { return std::popcount(other.first & pattern) > 1; });
        for (Pattern won = 0; won < patternCount; ++won) {
            uncovered[won] = (won & pattern) == pattern ? 0 : uncovered[won];
        }
    }
    return compounds;
}

} // namespace entree
