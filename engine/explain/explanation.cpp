#include "engine/explain/explanation.h"

#include "engine/base/text.h"
#include "engine/conversation/phrases.h"
#include "engine/explain/exhibits.h"
#include "engine/explain/wording.h"

namespace entree {
namespace {

/// "the places cheaper than Yoshi's Cafe".
QString fieldOf(const Guide& guide, const Page& page)
{
    const Move& asked = page.asked;
    if (scaleOf(asked.verb)) {
        return tr("the places %1 than %2")
            .arg(phrases::comparative(asked.scales()), guide.catalog().nameOf(*asked.restaurant));
    }
    if (asked.verb == Verb::Cuisine) {
        return tr("the %1 places").arg(asked.criteria.at(Wish::Cuisine));
    }
    if (asked.verb == Verb::Closer) {
        return tr("the closer places");
    }
    return asked.restaurant ? tr("the places like %1").arg(guide.catalog().nameOf(*asked.restaurant))
                            : tr("the places that match");
}

QString whyItWon(const Guide& guide, const Page& page, const std::vector<Stage>& stages)
{
    const Stage& last = stages.back();
    if (last.kind != Stage::Kind::Order) {
        return tr("Of %1, it is the only one%2.")
            .arg(fieldOf(guide, page), page.musts.empty() ? QString() : tr(" with your must-haves"));
    }
    const Stage& before = stages[stages.size() - 2];
    const QString wins = wordingOf(last.key).wins;
    if (before.key == u"unscored") {
        return tr("This recommender has no opinion of %1, and this one %2.").arg(fieldOf(guide, page), wins);
    }
    if (before.key == u"shortlist" || before.key == u"telling") {
        return tr("Of %1, it is among the %2 likeliest to suit you, and it %3.")
            .arg(fieldOf(guide, page), QString::number(before.remaining), wins);
    }
    const auto filtered = std::ranges::find(stages, Stage::Kind::Order, &Stage::kind) - 1;
    const bool isTieBreak = before.remaining < filtered->remaining && last.key != u"cuisine";
    return isTieBreak ? tr("Of %1, %2 fit equally well, and this one %3.")
                            .arg(fieldOf(guide, page), QString::number(before.remaining), wins)
                      : tr("Of %1, it %2.").arg(fieldOf(guide, page), wins);
}

QString whyItLost(const Guide& guide, const Stage& stage, RestaurantIndex subject)
{
    const QString name = guide.catalog().nameOf(subject);
    if (stage.key == u"source") {
        return tr("%1 is the place that this step started from.").arg(name);
    }
    if (stage.isFailed) {
        return tr("%1 (%2) is ruled out at “%3”.").arg(name, phrases::outline(guide, subject), stage.name);
    }
    return tr("%1 loses at “%2”: %3 %4.")
        .arg(name, stage.name, counted(stage.ahead, tr("1 place is"), tr("%1 places are")),
             wordingOf(stage.key).better);
}

} // namespace

Explanation explain(const Advisor& advisor, const Page& page, RestaurantIndex subject)
{
    const Guide& guide = advisor.guide();
    const Catalog& catalog = guide.catalog();
    if (catalog.restaurants()[subject].city != page.request().city) {
        return {tr("%1 is in %2, not in %3.")
                    .arg(catalog.nameOf(subject), catalog.cityOf(subject).name,
                         catalog.cities()[page.request().city].name),
                {},
                {},
                true};
    }
    if (page.asked.verb == Verb::Show && subject == page.asked.restaurant &&
        hasAll(guide.describe(subject), page.musts)) {
        return {tr("This is its own page, so nothing chose it. The others are the places most like it.")};
    }
    const Account account = accountOf(advisor, page, subject);
    Explanation explanation{account.hasLost() ? whyItLost(guide, account.stages.back(), subject)
                                              : whyItWon(guide, page, account.stages),
                            account.stages,
                            {},
                            account.hasLost()};
    for (const TraceNode& node : account.evidence) {
        if (Exhibit exhibit = exhibitOf(node, guide, page.context.profile); !exhibit.title.isEmpty()) {
            explanation.exhibits.push_back(std::move(exhibit));
        }
    }
    return explanation;
}

} // namespace entree
