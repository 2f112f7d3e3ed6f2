#include "engine/conversation/place_phrases.h"

#include "engine/base/text.h"
#include "engine/conversation/phrases.h"

namespace entree::phrases {

namespace {

/// Each critique that an own city lacks, with the reason.
std::vector<std::pair<QString, QString>> lacksOf(const Guide& guide, CityIndex city)
{
    if (!guide.catalog().cities()[city].isOwn()) {
        return {};
    }
    const Abilities& able = guide.abilitiesOf(city);
    std::vector<std::pair<QString, QString>> lacks;
    const auto note = [&](bool isAble, const QString& name, const QString& reason) {
        if (!isAble) {
            lacks.emplace_back(name, reason);
        }
    };
    for (const Scale scale : everyScale) {
        note(able.has(scale), label(verbOf(scale)), inability(scale));
    }
    note(able.hasPositions, label(Verb::Closer), tr("the data has no positions"));
    note(able.hasHours, tr("Open at"), tr("the data has no opening hours"));
    return lacks;
}

} // namespace

QString distance(double metres)
{
    return metres < 995 ? tr("%1 m").arg(10 * qRound(metres / 10))
                        : tr("%L1 km").arg(metres / 1000, 0, 'f', metres < 9950 ? 1 : 0);
}

QString address(const Details& details)
{
    const bool saysTown = details.address.contains(details.town.section(u',', 0, 0), Qt::CaseInsensitive);
    return details.address.isEmpty() ? details.town
           : saysTown                ? details.address
                                     : details.address + u", "_s + details.town;
}

QString openness(const Description& place, WeekMinute now)
{
    return !place.hours                 ? tr("Hours unknown")
           : place.hours->isOpenAt(now) ? tr("Open now")
                                        : tr("Closed now");
}

QStringList abilities(const Guide& guide, CityIndex city)
{
    const Abilities& able = guide.abilitiesOf(city);
    QStringList names;
    for (const Scale scale : able.scales) {
        names << label(verbOf(scale));
    }
    if (able.hasPositions) {
        names << label(Verb::Closer);
    }
    if (able.hasHours) {
        names << tr("Open at");
    }
    if (std::ranges::any_of(guide.catalog().restaurantsIn(city),
                            [&](auto place) { return !guide.describe(place).cuisines.empty(); })) {
        names << label(Verb::Cuisine);
    }
    return names;
}

QString inability(Scale scale)
{
    return scale == Scale::Cheaper ? tr("the data has no prices that differ")
           : scale == Scale::Nicer ? tr("the data has no ratings that differ")
           : isEstimated(scale)    ? tr("the data does not tell the kinds of places apart")
                                   : tr("the data says too little about style and atmosphere");
}

QStringList inabilities(const Guide& guide, CityIndex city)
{
    QStringList reasons;
    QHash<QString, QStringList> names;
    for (const auto& [name, reason] : lacksOf(guide, city)) {
        reasons << reason;
        names[reason] << name;
    }
    reasons.removeDuplicates();
    for (QString& reason : reasons) {
        reason = tr("No %1: %2.").arg(names[reason].join(tr(" or ")), reason);
    }
    return reasons;
}

QString inabilitiesInBrief(const Guide& guide, CityIndex city)
{
    QStringList names;
    for (const auto& [name, reason] : lacksOf(guide, city)) {
        names << name;
    }
    return names.isEmpty() ? QString() : tr("This city's data says too little for %1.").arg(listed(names));
}

} // namespace entree::phrases
