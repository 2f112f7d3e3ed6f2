#include "engine/knowledge/musts.h"

#include "engine/base/error.h"
#include "engine/base/text.h"

#include <QRegularExpression>

namespace entree {

namespace {

FeatureIndex featureNamed(const Guide& guide, const QString& label)
{
    for (const FeatureIndex feature : guide.featuresLabelled({folded(label)})) {
        if (guide.roleOf(feature).isShown) {
            return guide.representativeOf(feature);
        }
    }
    QStringList labels;
    for (FeatureIndex feature = 0; feature < guide.catalog().features().size(); ++feature) {
        if (guide.roleOf(feature).isShown) {
            labels << guide.catalog().features()[feature].label;
        }
    }
    labels.removeDuplicates();
    QStringList holding = labels;
    holding.removeIf([&](const QString& other) {
        return folded(label).isEmpty() || !folded(other).contains(folded(label));
    });
    if (holding.size() == 1) {
        return featureNamed(guide, holding.front());
    }
    if (!holding.isEmpty()) {
        throw Error(tr("“%1” could be: %2.").arg(label, holding.mid(0, 8).join(u", ")));
    }
    throw Error(tr("The guide has no feature “%1”.").arg(label) + didYouMean(label, labels));
}

} // namespace

Constraint mustNamed(const Guide& guide, const QString& label)
{
    static const QRegularExpression open(uR"(^\s*open(?: at)? (.*?)(,? or unknown)?\s*$)"_s,
                                         QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = open.match(label);
    if (const std::optional<WeekMinute> minute =
            match.hasMatch() && guide.featuresLabelled({folded(label)}).empty()
                ? weekMinuteIn(match.captured(1), QDateTime::currentDateTime())
                : std::nullopt) {
        return OpenAt{*minute, match.hasCaptured(2)};
    }
    return HasAny{{featureNamed(guide, label)}};
}

QString labelOf(const Catalog& catalog, const Constraint& must)
{
    // Not translated, since a log holds it and mustNamed reads it.
    const auto* open = std::get_if<OpenAt>(&must);
    return open == nullptr ? catalog.features()[std::get<HasAny>(must).features.front()].label
                           : u"Open "_s + weekMinuteText(open->minute) +
                                 (open->orUnknown ? u", or unknown"_s : QString());
}

void pin(Musts& musts, const Constraint& must)
{
    std::erase_if(musts, [&](const Constraint& earlier) {
        return earlier == must ||
               (std::holds_alternative<OpenAt>(earlier) && std::holds_alternative<OpenAt>(must));
    });
    musts.push_back(must);
}

} // namespace entree
