#include "engine/recommend/language/recipes.h"

#include "engine/base/text.h"

namespace entree {
namespace {

using enum Recipe;
using enum Technique;

Cell combination(Technique a, Technique b)
{
    if (a == Knowledge || b == Knowledge) {
        return {PapersExclusion, tr("A knowledge-based recommender may already use any kind of data, so "
                                    "there is nothing to combine")};
    }
    if (a == Other) {
        return {OurExclusion, tr("The first part lends its raw data, so it must be collaborative, "
                                 "content-based or demographic")};
    }
    if (b == Content) {
        return a == Collaborative
                   ? Cell{RaterTerms, tr("Each rater's like or dislike is a feature, learnt by Winnow")}
                   : Cell{TraitTerms, tr("Being liked by people with a trait is a feature")};
    }
    if (a == Content) {
        return b == Collaborative
                   ? Cell{PseudoUsers,
                          tr("A pseudo-user for each feature likes every restaurant that has it")}
                   : Cell{TasteAsTraits,
                          tr("The features that a person likes and dislikes count among their traits")};
    }
    return {TraitsAsRatings, tr("Peers are found by traits and ratings together")};
}

Cell augmentation(Technique a, Technique b)
{
    if (b == Collaborative) {
        return {Boosted, tr("The first part rates what the peers suggest, and peers are found again for the "
                            "fuller profile")};
    }
    if (b == Content) {
        return {ClusterTerm, tr("The first part's cluster of each restaurant is a feature")};
    }
    if (b == Knowledge) {
        return a == Collaborative ? Cell{ClusterMetric, tr("A metric prefers the source's cluster")}
                                  : Cell{VerdictMetric, tr("A metric prefers what the first part likes")};
    }
    if (a == Other) {
        return {OurExclusion,
                tr("A niche comes from a model of the person, which only a basic technique has")};
    }
    return {Niche, tr("The person's niche, by the first part's view of their taste, is a trait")};
}

Cell metaLevel(Technique a, Technique b)
{
    if (b == Demographic) {
        return {a == Content ? PapersExclusion : OurExclusion,
                tr("With a learnt model in place of the traits, nothing demographic is left: it is a "
                   "collaborative recommender")};
    }
    if (b == Content) {
        return {ClusterContent, tr("Each restaurant is replaced by its cluster's features")};
    }
    if (b == Knowledge) {
        return a == Content
                   ? Cell{QueryByContent, tr("The features that were learnt to be liked are the query")}
                   : Cell{QueryByExample, tr("The first part's top recommendation is the query")};
    }
    if (a == Content || a == Knowledge) {
        return {PeersByTaste, tr("Peers are found by their learnt tastes, not their ratings")};
    }
    return {Impersonated, tr("Peers are found for the first part's predictions, not the person's ratings")};
}

} // namespace

bool hasRecipe(const Expression& expression)
{
    return expression.name == u"combine" || expression.name == u"augment" || expression.name == u"meta";
}

Cell cellOf(const Expression& hybrid)
{
    const Expression& second = hybrid.parts.at(1);
    const Technique a = wordOf(hybrid.parts.at(0)).technique;
    const Technique b = wordOf(second).technique;
    if (b == Other) {
        return {OurExclusion,
                tr("The second part's input is changed, so it cannot be a baseline or a hybrid")};
    }
    if (a == b) {
        return {OurExclusion,
                tr("Both parts are of one technique, so the first knows nothing that the second does not")};
    }
    if (hybrid.name == u"combine") {
        return combination(a, b);
    }
    if (hybrid.name == u"augment") {
        return second.name == u"ut"
                   ? Cell{OurExclusion,
                          tr("A utility function is the person's own, so nothing may add to it; use kb")}
                   : augmentation(a, b);
    }
    if (second.name == u"cfh") {
        return {PapersExclusion,
                tr("cfh compares the reasons for ratings, which a learnt model lacks; use cfp")};
    }
    return metaLevel(a, b);
}

QString meaningOf(const Expression& expression)
{
    return hasRecipe(expression) ? cellOf(expression).account : wordOf(expression).meaning;
}

QString refusalOf(const Expression& expression)
{
    if (!hasRecipe(expression)) {
        return {};
    }
    const Cell cell = cellOf(expression);
    if (cell.runs()) {
        return {};
    }
    const QString whose = cell.recipe == PapersExclusion ? tr("Burke rules it out.")
                                                         : tr("This exclusion is ours, not Burke's.");
    return tr("“%1” cannot join %2 to %3. %4. %5")
        .arg(expression.name, expression.parts[0].name, expression.parts[1].name, cell.account, whose);
}

QStringList hybridsOf2007()
{
    const std::array<std::pair<QString, QString>, 5> pairs{{{u"cn"_s, u"cfp"_s},
                                                            {u"cn"_s, u"cfh"_s},
                                                            {u"kb"_s, u"cfp"_s},
                                                            {u"kb"_s, u"cfh"_s},
                                                            {u"kb"_s, u"cn"_s}}};
    // The scores of kb are whole numbers already.
    const auto coarse = [](const QString& name) { return name == u"kb" ? name : u"round(%1)"_s.arg(name); };
    QStringList weighted;
    QStringList switching;
    QStringList cascades;
    for (const auto& [a, b] : pairs) {
        weighted << u"weighted(%1, %2)"_s.arg(a, b);
        switching << u"switch(%1, %2)"_s.arg(a, b) << u"switch(%1, %2)"_s.arg(b, a);
        cascades << u"cascade(%1, %2)"_s.arg(coarse(a), b) << u"cascade(%1, %2)"_s.arg(coarse(b), a);
    }
    return weighted + switching + cascades +
           u"combine(cn, cfp);combine(cn, cfh);combine(cfp, cn);"
           "augment(cn, cfp);augment(cn, cfh);augment(kb, cfp);augment(kb, cfh);augment(cfp, "
           "cn);augment(cfp, kb);augment(kb, cn);"
           "meta(cn, cfp);meta(cn, kb);meta(cfp, kb);meta(cfh, kb);meta(cfp, cn);meta(kb, cn)"_s.split(u';');
}

} // namespace entree
