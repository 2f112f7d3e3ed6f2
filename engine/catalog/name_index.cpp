#include "engine/catalog/name_index.h"

#include "engine/base/error.h"
#include "engine/base/text.h"

#include <QRegularExpression>

#include <algorithm>

namespace entree {
namespace {

using Fit = NameIndex::Fit;

constexpr qsizetype lengthForOneTypo = 4;
constexpr qsizetype lengthForTwoTypos = 9;
constexpr qsizetype longestQuery = 200;

bool startsWord(const QString& name, const QString& part)
{
    for (qsizetype at = name.indexOf(part); at >= 0; at = name.indexOf(part, at + 1)) {
        if (at == 0 || name[at - 1] == u' ') {
            return true;
        }
    }
    return false;
}

std::optional<Fit> exactFit(const QString& name, const QString& query, const QStringList& words)
{
    if (name.startsWith(query)) {
        return name.size() == query.size() ? Fit::Whole : Fit::Start;
    }
    if (name.contains(query)) {
        return startsWord(name, query) ? Fit::WordStart : Fit::Inside;
    }
    if (words.size() > 1 &&
        std::ranges::all_of(words, [&](const auto& word) { return startsWord(name, word); })) {
        return Fit::AllWords;
    }
    return std::nullopt;
}

std::optional<Fit> typoFit(const QString& name, const QString& query)
{
    const int allowed = query.size() >= lengthForTwoTypos ? 2 : 1;
    if (name.size() + allowed < query.size()) {
        return std::nullopt;
    }
    const int typos = typosWithin(query, name);
    if (typos > allowed) {
        return std::nullopt;
    }
    return typos == 1 ? Fit::OneTypo : Fit::TwoTypos;
}

} // namespace

NameIndex::NameIndex(const Catalog& catalog)
{
    m_entries.reserve(catalog.restaurants().size());
    for (const Restaurant& restaurant : catalog.restaurants()) {
        m_entries.push_back(
            {catalog.cities()[restaurant.city].isRemoved ? QString() : folded(restaurant.name),
             restaurant.city});
    }
}

std::vector<NameIndex::Match> NameIndex::search(const QString& text, std::optional<CityIndex> city) const
{
    const QString query = folded(text.left(longestQuery));
    std::vector<Match> matches;
    if (query.isEmpty()) {
        return matches;
    }
    const auto collect = [&](const auto& fitOf) {
        for (RestaurantIndex restaurant = 0; restaurant < m_entries.size(); ++restaurant) {
            const Entry& entry = m_entries[restaurant];
            if (const std::optional<Fit> fit =
                    !city || entry.city == *city ? fitOf(entry.name) : std::nullopt) {
                matches.push_back({restaurant, *fit});
            }
        }
    };
    const QStringList words = query.split(u' ');
    collect([&](const QString& name) { return exactFit(name, query, words); });
    if (matches.empty() && query.size() >= lengthForOneTypo) {
        collect([&](const QString& name) { return typoFit(name, query); });
    }
    std::ranges::sort(matches, {}, [&](const Match& match) {
        return std::tuple(match.fit, m_entries[match.restaurant].name.size(), match.restaurant);
    });
    return matches;
}

RestaurantIndex resolveRestaurant(const Catalog& catalog, const NameIndex& names, const QString& nameOrId,
                                  CityIndex preferred, bool onlyThere)
{
    if (const auto byId = catalog.findRestaurant(nameOrId.trimmed().toLower());
        byId && (!onlyThere || catalog.restaurants()[*byId].city == preferred)) {
        return *byId;
    }
    static const QRegularExpression idShape(uR"(^\s*[A-Za-z][\w-]*/\d+\s*$)"_s);
    std::vector<NameIndex::Match> matches =
        names.search(nameOrId, onlyThere ? std::optional(preferred) : std::nullopt);
    if (matches.empty() || idShape.match(nameOrId).hasMatch()) {
        throw Error(tr("%1 has no restaurant “%2”.")
                        .arg(onlyThere ? catalog.cities()[preferred].name : tr("The library"), nameOrId));
    }
    const Fit best = matches.front().fit;
    std::erase_if(matches, [&](const auto& match) { return match.fit != best; });
    const auto isElsewhere = [&](const auto& match) {
        return catalog.restaurants()[match.restaurant].city != preferred;
    };
    if (best == Fit::Whole && !std::ranges::all_of(matches, isElsewhere)) {
        std::erase_if(matches, isElsewhere);
    }
    if (matches.size() == 1) {
        return matches.front().restaurant;
    }
    constexpr std::size_t listed = 8;
    QStringList choices;
    for (const auto& match : std::span(matches).first(std::min(listed, matches.size()))) {
        choices << u"%1 (%2)"_s.arg(catalog.nameOf(match.restaurant), catalog.idOf(match.restaurant));
    }
    if (matches.size() > listed) {
        choices << u"…"_s;
    }
    throw Error(tr("“%1” fits %2 restaurants. Give the id of one: %3")
                    .arg(nameOrId, QString::number(matches.size()), choices.join(u", ")));
}

} // namespace entree
