#include "engine/explain/wording.h"

#include "engine/base/text.h"
#include "engine/conversation/phrases.h"

#include <QHash>

namespace entree {

namespace {

QHash<QString, Wording> ofSteps()
{
    return {
        {u"cuisine"_s, {tr("Closest cuisine"), tr("comes closest in cuisine"), tr("closer in cuisine")}},
        {u"price"_s, {tr("Closest price"), tr("comes closest in price"), tr("closer in price")}},
        {u"quality"_s, {tr("Closest quality"), tr("comes closest in quality"), tr("closer in quality")}},
        {u"atmosphere"_s,
         {tr("Closest atmosphere"), tr("comes closest in atmosphere"), tr("closer in atmosphere")}},
        {u"cheapness"_s, {tr("Lowest price"), tr("is the cheapest"), tr("cheaper")}},
        {u"features"_s,
         {tr("Most features in common"), tr("has the most features in common"),
          tr("more alike in features")}},
        {u"niceness"_s, {tr("Nicest"), tr("is the nicest"), tr("nicer")}},
        {u"number"_s,
         {tr("First in the guide"), tr("simply stands first in the guide"),
          tr("earlier in the guide, and otherwise equal")}},
        {u"cluster"_s, {tr("In the same cluster"), tr("is in the same cluster"), tr("in the same cluster")}},
        {u"verdict"_s,
         {tr("Liked by the first part"), tr("is the one that the hybrid's first part likes"),
          tr("better liked by the hybrid's first part")}},
        {u"unsuggested"_s,
         {tr("Not suggested before"), tr("is the only one not suggested before"), tr("new to this visit")}},
        {u"remarks"_s,
         {tr("Fit your earlier wishes"), tr("best fits what you asked for before"),
          tr("a better fit for what you asked for before")}},
        {u"same_cuisine"_s, {tr("Share a cuisine"), tr("stays in the cuisine"), tr("in the same cuisine")}},
        {u"related"_s, {tr("A related cuisine"), tr("has a related cuisine"), tr("of a related cuisine")}},
        {u"unshown"_s,
         {tr("Not shown yet"), tr("is the one that you have not seen yet"), tr("still unseen")}},
        {u"shortlist"_s,
         {tr("The likeliest few"), tr("is among the likeliest"), tr("likelier to be what you are after")}},
        {u"telling"_s,
         {tr("Best to steer from"), tr("is the one from which your next click will tell us the most"),
          tr("better to steer on from")}},
        {u"likely"_s,
         {tr("Likeliest"), tr("differs least in what you did not ask to change"),
          tr("likelier to be what you are after")}},
        {u"memory"_s,
         {tr("Like what you liked before"), tr("is most like the places that you saved or liked"),
          tr("more like the places that you saved or liked")}},
        {u"log"_s,
         {tr("Liked after the same places"), tr("is what others liked most after the same places"),
          tr("better liked after the same places")}},
        {u"unscored"_s,
         {tr("The recommender has no opinion"), tr("is the only one left"),
          tr("known to the recommender, which has no opinion of this one")}},
    };
}

QHash<QString, Wording> ofRecommenders()
{
    // A peer's critique counts for more than no rating at all, so none of this may claim a like.
    const Wording byPeers{tr("Best with people like you"), tr("does best with people like you"),
                          tr("ahead with people like you")};
    const Wording byHybrid{tr("Highest score"),
                           tr("scores highest once the hybrid's first part has had its say"),
                           tr("scored higher by the hybrid")};
    const Wording bySimilarity{tr("Most alike"),
                               tr("is the most alike in cuisine, price, quality and atmosphere"),
                               tr("more alike")};
    return {
        {u"kb"_s, bySimilarity},
        {u"entree"_s, bySimilarity},
        {u"cfh"_s, byPeers},
        {u"cfp"_s, byPeers},
        {u"cfs"_s, byPeers},
        {u"dm"_s, byPeers},
        {u"cn"_s,
         {tr("Features you like"), tr("has the features that you seem to like best"),
          tr("richer in features that you seem to like")}},
        {u"ut"_s,
         {tr("Your priorities"), tr("does best on your priorities"), tr("better on your priorities")}},
        {u"avg"_s, {tr("Best rated"), tr("has the best mean rating"), tr("better rated")}},
        {u"popular"_s, {tr("Most liked"), tr("is liked most often"), tr("liked more often")}},
        {u"itemknn"_s,
         {tr("Often seen together"), tr("comes up most often with the places of this visit"),
          tr("more often seen with the places of this visit")}},
        {u"weighted"_s,
         {tr("Highest sum"), tr("has the highest sum of the two parts' scores"),
          tr("higher in the sum of the two parts' scores")}},
        {u"mixed"_s,
         {tr("First in line"), tr("comes first as the two parts take turns"),
          tr("earlier as the two parts take turns")}},
        {u"combine"_s, byHybrid},
        {u"augment"_s, byHybrid},
        {u"meta"_s, byHybrid},
        {u"random"_s, {tr("All tie"), {}, {}}},
    };
}

} // namespace

Wording wordingOf(const QString& key)
{
    static const QHash<QString, Wording> steps = ofSteps();
    static const QHash<QString, Wording> recommenders = ofRecommenders();
    if (steps.contains(key)) {
        return steps[key];
    }
    const QString title = phrases::source(key);
    return recommenders.value(key.section(u'(', 0, 0),
                              {tr("Highest score"), tr("has the highest score by “%1”").arg(title),
                               tr("scored higher by “%1”").arg(title)});
}

} // namespace entree
