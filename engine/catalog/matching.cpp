#include "engine/catalog/matching.h"

#include "engine/base/text.h"

#include <QRegularExpression>

#include <map>

namespace entree {
namespace {

/// In metres.
constexpr double sameHouse = 100;
constexpr double sameRegion = 50'000;

class Matcher {
public:
    Matcher(std::span<const Restaurant* const> stored, std::span<const Restaurant* const> incoming)
        : m_stored(stored), m_incoming(incoming), m_matches(incoming.size()), m_isTaken(stored.size())
    {
        for (std::size_t at = 0; at < stored.size(); ++at) {
            m_storedNames << folded(stored[at]->name);
            m_byName[m_storedNames.back()].stored.push_back(at);
        }
        for (std::size_t at = 0; at < incoming.size(); ++at) {
            m_incomingNames << folded(incoming[at]->name);
            m_byName[m_incomingNames.back()].incoming.push_back(at);
        }
    }

    std::vector<std::optional<std::size_t>> run()
    {
        matchIds();
        for (Namesakes& namesakes : m_byName) {
            matchBy(namesakes, [](const Details& details) {
                return details.position ? details.position->text() : QString();
            });
            matchBy(namesakes,
                    [](const Details& details) { return folded(details.address + u' ' + details.town); });
            matchNearby(namesakes);
            matchBy(namesakes, [](const Details& details) {
                return details.position || !details.address.isEmpty() ? QString() : u"nowhere"_s;
            });
            // It may have moved, but another branch across the town is another place.
            constexpr double shortMove = 1000;
            if (namesakes.stored.size() == 1 && namesakes.incoming.size() == 1 &&
                metresBetween(namesakes.stored.front(), namesakes.incoming.front()).value_or(0) < shortMove) {
                pair(namesakes.stored.front(), namesakes.incoming.front());
            }
        }
        return m_matches;
    }

private:
    struct Namesakes {
        std::vector<std::size_t> stored;
        std::vector<std::size_t> incoming;
    };

    void pair(std::size_t stored, std::size_t incoming)
    {
        if (!m_isTaken[stored] && !m_matches[incoming]) {
            m_isTaken[stored] = true;
            m_matches[incoming] = stored;
        }
    }

    std::optional<double> metresBetween(std::size_t stored, std::size_t incoming) const
    {
        const std::optional<Position>& before = m_stored[stored]->details.position;
        const std::optional<Position>& now = m_incoming[incoming]->details.position;
        return before && now ? std::optional(Point(*before).chordTo(Point(*now))) : std::nullopt;
    }

    bool mayBeOneHouse(std::size_t stored, std::size_t incoming) const
    {
        const QString before = folded(m_stored[stored]->details.address);
        const QString now = folded(m_incoming[incoming]->details.address);
        const std::optional<double> metres = metresBetween(stored, incoming);
        return metres ? *metres < sameHouse : before.isEmpty() || now.isEmpty() || before == now;
    }

    void matchIds()
    {
        QHash<QString, std::size_t> byId;
        for (std::size_t at = 0; at < m_stored.size(); ++at) {
            byId.insert(m_stored[at]->sourceId, at);
        }
        std::vector<std::pair<std::size_t, std::size_t>> renamed;
        std::size_t unchanged = 0;
        for (std::size_t at = 0; at < m_incoming.size(); ++at) {
            const auto found = byId.constFind(m_incoming[at]->sourceId);
            if (found == byId.cend()) {
                continue;
            }
            const QString& before = m_storedNames[static_cast<qsizetype>(*found)];
            const QString& now = m_incomingNames[static_cast<qsizetype>(at)];
            if (before == now && metresBetween(*found, at).value_or(0) < sameRegion) {
                pair(*found, at);
                ++unchanged;
            } else if (m_byName[before].incoming.empty() && m_byName[now].stored.empty() &&
                       mayBeOneHouse(*found, at)) {
                renamed.emplace_back(*found, at);
            }
        }
        // Where most ids have another name, they only number the rows.
        if (unchanged >= renamed.size()) {
            for (const auto& [stored, incoming] : renamed) {
                pair(stored, incoming);
            }
        }
    }

    void matchBy(const Namesakes& namesakes, QString (*keyOf)(const Details&))
    {
        std::multimap<QString, std::size_t> free;
        for (const std::size_t at : namesakes.stored) {
            if (!m_isTaken[at]) {
                free.emplace(keyOf(m_stored[at]->details), at);
            }
        }
        free.erase(QString());
        for (const std::size_t at :
             free.empty() ? std::span<const std::size_t>() : std::span(namesakes.incoming)) {
            const QString key = keyOf(m_incoming[at]->details);
            if (const auto found = free.lower_bound(key);
                !m_matches[at] && found != free.end() && found->first == key) {
                pair(found->second, at);
                free.erase(found);
            }
        }
    }

    void matchNearby(Namesakes namesakes)
    {

        constexpr std::size_t mostPairs = 1'000'000;
        std::erase_if(namesakes.stored,
                      [&](auto at) { return m_isTaken[at] || !m_stored[at]->details.position; });
        std::erase_if(namesakes.incoming,
                      [&](auto at) { return m_matches[at] || !m_incoming[at]->details.position; });
        if (namesakes.stored.size() * namesakes.incoming.size() > mostPairs) {
            return;
        }
        for (const std::size_t at : namesakes.incoming) {
            const Point point(*m_incoming[at]->details.position);
            for (const std::size_t other : namesakes.stored) {
                if (point.chordTo(Point(*m_stored[other]->details.position)) < sameHouse) {
                    pair(other, at);
                }
            }
        }
    }

    std::span<const Restaurant* const> m_stored;
    std::span<const Restaurant* const> m_incoming;
    QStringList m_storedNames;
    QStringList m_incomingNames;
    QHash<QString, Namesakes> m_byName;
    std::vector<std::optional<std::size_t>> m_matches;
    std::vector<bool> m_isTaken;
};

} // namespace

std::vector<std::optional<std::size_t>> matchPlaces(std::span<const Restaurant* const> stored,
                                                    std::span<const Restaurant* const> incoming)
{
    return stored.empty() ? std::vector<std::optional<std::size_t>>(incoming.size())
                          : Matcher(stored, incoming).run();
}

QString slugOf(const QString& name)
{
    constexpr qsizetype longest = 48;
    QString slug = folded(name).left(longest).trimmed().replace(u' ', u'-');
    slug.chop(!slug.isEmpty() && slug.back().isHighSurrogate() ? 1 : 0);
    return slug.isEmpty() ? u"x"_s : slug;
}

QString sourceIdOf(const QString& cell)
{
    // A spreadsheet may write 17 as 17.0.
    static const QRegularExpression decimals(uR"((?<=\d)[.,]0+$)"_s);
    constexpr qsizetype longest = 80;
    return cell.left(longest).simplified().toLower().remove(decimals).replace(u' ', u'-').replace(u'/', u'-');
}

} // namespace entree
