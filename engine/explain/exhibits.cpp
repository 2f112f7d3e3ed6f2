#include "engine/explain/exhibits.h"

#include "engine/base/text.h"
#include "engine/conversation/phrases.h"

namespace entree {
namespace {

QString signedNumber(double value)
{
    const double size = std::abs(value);
    return (value < 0 ? u'−' : u'+') + QString::number(size, 'f',
                                                       size >= 100              ? 0
                                                       : size < 0.1 && size > 0 ? 3
                                                                                : 2);
}

/// "chose it", "said Less $$".
QString deedOf(const Rating& rating)
{
    if (!rating.action) {
        return rating.value > 0   ? tr("liked it")
               : rating.value < 0 ? tr("disliked it")
                                  : tr("found it middling");
    }
    switch (*rating.action) {
    case Action::Entry: return tr("started from it");
    case Action::Exit: return tr("ended there");
    case Action::Browse: return tr("moved on");
    default: return tr("said %1").arg(phrases::label(verbOf(*rating.action)));
    }
}

struct Exhibitor {
    const TraceNode& node;
    const Guide& guide;
    ProfileView profile;

    Exhibit operator()(const Funnel& /*funnel*/) const { return {}; }

    Exhibit operator()(const CuisinePath& path) const
    {
        const QStringList names = guide.network().namesOf(path.cuisines);
        Exhibit exhibit{names.isEmpty() ? QString() : tr("Cuisine network"),
                        names.size() == 1 ? tr("%1, as wanted.").arg(names.front()) : names.join(u" → ")};
        for (const CuisineIndex cuisine : path.cuisines) {
            QStringList others = guide.network().namesOf(guide.network().linksOf(cuisine));
            others.removeIf([&](const QString& name) { return names.contains(name); });
            exhibit.path.push_back(
                {guide.network().nameOf(cuisine), others.mid(0, std::max<qsizetype>(1, 4 - names.size()))});
        }
        return exhibit;
    }

    Exhibit operator()(const Choice& choice) const
    {
        const QString part = phrases::source(choice.chosen);
        if (const auto test = choice.confidenceAndThreshold) {
            const QString pattern =
                test->first > test->second
                    ? tr("The first part's confidence, %1, is above %2, so it answers: %3.")
                    : tr("The first part's confidence, %1, is not above %2, so the second answers: %3.");
            return {tr("The switch"), pattern.arg(QString::number(test->first, 'f', 2),
                                                  QString::number(test->second, 'f', 2), part)};
        }
        if (node.recommender == u"augment") {
            return {tr("Guessed ratings"),
                    tr("The first part added its guesses to your ratings: %1.").arg(choice.chosen)};
        }
        return node.recommender == u"mixed"
                   ? Exhibit{tr("Whose turn"),
                             tr("The two parts take turns. This place came from: %1.").arg(part)}
                   : Exhibit{tr("The query"),
                             tr("The first part's model asked the second for: %1.").arg(choice.chosen)};
    }

    /// The largest terms, and the rest as one, so that the rows still add up.
    Exhibit operator()(Sum sum) const
    {
        constexpr std::size_t mostRows = 7;
        const bool isBlend = node.recommender == u"weighted";
        const bool hasParts = isBlend || node.recommender == u"round";
        std::erase_if(sum.terms, [&](const Sum::Term& term) { return term.value == 0 && !isBlend; });
        std::ranges::stable_sort(sum.terms, std::greater(),
                                 [](const Sum::Term& term) { return std::abs(term.value); });
        Exhibit exhibit{isBlend ? tr("Each part's share")
                                : tr("What counted for “%1”")
                                      .arg(node.recommender == u"log" ? tr("Liked after the same places")
                                                                      : phrases::source(node.recommender))};
        double total = 0;
        for (const auto& [name, value] : sum.terms) {
            if (exhibit.rows.size() < mostRows) {
                exhibit.rows.push_back({hasParts ? phrases::source(name) : capitalised(name), {}, 0});
            } else {
                exhibit.rows.back().label = tr("%1 others").arg(sum.terms.size() - mostRows + 1);
            }
            Exhibit::Row& row = exhibit.rows.back();
            row.value = *row.value + value;
            row.text = signedNumber(*row.value);
            total += value;
        }
        exhibit.note = sum.isLogOdds ? tr("Together %1, which is a chance of %2% that you like it.")
                                           .arg(signedNumber(total))
                                           .arg(100 / (1 + std::exp(-total)), 0, 'f', 0)
                                     : tr("Together %1.").arg(signedNumber(total));
        return exhibit;
    }

    Exhibit operator()(const PeerRatings& peers) const
    {
        constexpr std::size_t mostRows = 4;
        const auto likes = std::ranges::count_if(
            peers.votes, [](const PeerRatings::Vote& vote) { return vote.rating.value > 0; });
        Exhibit exhibit{tr("People like you"),
                        peers.consulted == 0
                            ? tr("No one in the log is like you yet.")
                            : tr("Peers consulted: %1. Of those, %2 rated this place, and %3 liked it.")
                                  .arg(peers.consulted)
                                  .arg(peers.votes.size())
                                  .arg(likes)};
        if (likes == 0 && !peers.votes.empty()) {
            exhibit.note += tr(" Even so it goes before a place that none of them came to.");
        }
        if (peers.madeUp > 0) {
            exhibit.note += tr(" Made-up raters among the peers: %1.").arg(peers.madeUp);
        }
        for (const PeerRatings::Vote& vote :
             std::span(peers.votes).first(std::min(mostRows, peers.votes.size()))) {
            exhibit.rows.push_back({vote.who, deedOf(vote.rating), {}, inCommonWith(vote)});
        }
        return exhibit;
    }

    QString inCommonWith(const PeerRatings::Vote& vote) const
    {
        constexpr qsizetype most = 2;
        QStringList steps;
        for (const Rating& step : vote.steps) {
            if (std::ranges::count(profile, step.restaurant, &Rating::restaurant) > 0) {
                steps << tr("%1: %2").arg(guide.catalog().nameOf(step.restaurant), deedOf(step));
            }
        }
        const QString rest =
            steps.size() > most ? tr(" and %1 more in common").arg(steps.size() - most) : QString();
        return (QStringList(tr("%1 alike").arg(vote.similarity, 0, 'f', 2)) + steps.mid(0, most))
                   .join(u" · ") +
               rest;
    }
};

} // namespace

Exhibit exhibitOf(const TraceNode& node, const Guide& guide, ProfileView profile)
{
    return std::visit(Exhibitor{node, guide, profile}, node.evidence);
}

} // namespace entree
