#include "engine/recommend/assembly.h"

#include "engine/recommend/added.h"
#include "engine/recommend/basic/baselines.h"
#include "engine/recommend/basic/demographic.h"
#include "engine/recommend/basic/item_models.h"
#include "engine/recommend/basic/utility.h"
#include "engine/recommend/hybrid/relayed.h"
#include "engine/recommend/language/recipes.h"
#include "engine/recommend/modern/guided.h"
#include "engine/recommend/modern/learned.h"
#include "engine/recommend/transforms/restaurant_terms.h"
#include "engine/recommend/transforms/tastes.h"

namespace entree {
namespace {

std::size_t countOption(const Expression& expression, QStringView name)
{
    return choiceOption(expression, name) == u"all"
               ? Collaborative::everyPeer
               : static_cast<std::size_t>(numberOption(expression, name).value_or(1));
}

RatingScale scaleIn(const Expression& expression)
{
    return choiceOption(expression, u"ratings") == u"scalar" ? RatingScale::Scalar : RatingScale::Binary;
}

Rules rulesOf(const Expression& expression)
{
    return expression.name == u"entree" ? Rules::Original : Rules::Modern;
}

std::shared_ptr<const Collaborative> collaborative(const Expression& cf, const Snapshot& snapshot,
                                                   const Translation& translation = {})
{
    const auto searched =
        translation.apply ? translated(*snapshot.ratings, *snapshot.people, translation) : snapshot.ratings;
    Collaborative::Setup setup{.name = cf.name,
                               .ratings = snapshot.ratings,
                               .translation = translation,
                               .peerCount = countOption(cf, u"peers"),
                               .scale = scaleIn(cf)};
    if (choiceOption(cf, u"vote") == u"nearest") {
        setup.vote = Collaborative::Vote::NearestRating;
    }
    if (cf.name == u"cfp") {
        setup.finder = pearsonPeers(searched, setup.scale);
    } else if (cf.name == u"cfh") {
        setup.finder = heuristicPeers(
            searched, choiceOption(cf, u"divisor") == u"common" ? Divisor::Common : Divisor::Profile,
            choiceOption(cf, u"table") == u"learnt" ? learntAgreement(*searched) : papersAgreement());
    } else if (cf.name == u"cfs") {
        setup.finder = cosinePeers(searched, Dimensions::RestaurantAndAction);
    } else {
        setup.finder = cosinePeers(searched, Dimensions::Restaurant);
        setup.vote = Collaborative::Vote::SumOfSimilarity;
    }
    return std::make_shared<Collaborative>(std::move(setup));
}

std::shared_ptr<const Classifier> classifier(const Expression& cn, const Snapshot& snapshot,
                                             std::shared_ptr<const Features> features)
{
    return choiceOption(cn, u"method") == u"winnow" ? winnow(std::move(features))
                                                    : naiveBayes(std::move(features), *snapshot.ratings);
}

/// The traits that a `dm` states as options.
Traits traitsIn(const Expression& dm)
{
    Traits traits;
    for (const Expression::Option& option : dm.options) {
        if (option.name != u"peers") {
            traits[option.name] = option.value;
        }
    }
    return traits;
}

RecommenderPtr demographic(const Expression& dm, const Snapshot& snapshot, const Translation& added = {})
{
    checkPeople(dm, *snapshot.people);
    return withTraits(traitsIn(dm),
                      std::make_shared<Demographic>(snapshot, countOption(dm, u"peers"), added));
}

RecommenderPtr utility(const Expression& ut, const Snapshot& snapshot)
{
    Utility::Weights weights{.cuisine = *numberOption(ut, u"cuisine")};
    std::ranges::transform(originalScales, weights.scales.begin(),
                           [&](Scale scale) { return *numberOption(ut, scaleNames[scale]); });
    return std::make_shared<Utility>(snapshot.guide, weights);
}

RecommenderPtr baseline(const Expression& expression, const Snapshot& snapshot)
{
    const QString& name = expression.name;
    return name == u"avg"       ? averageRating(*snapshot.ratings, scaleIn(expression))
           : name == u"popular" ? popularity(*snapshot.ratings)
           : name == u"itemknn" ? itemNeighbours(snapshot, *numberOption(expression, u"shrinkage"))
           : name == u"ease"    ? ease(snapshot, *numberOption(expression, u"lambda"))
           : name == u"sknn"    ? collaborative(expression, snapshot)
                                : allTied();
}

/// What the first part of a hybrid can contribute, in each of the forms that the recipes take.
class Contributor {
public:
    Contributor(const Expression& hybrid, Builder& builder)
        : m_hybrid(hybrid),
          m_part(hybrid.parts.front()),
          m_builder(builder),
          m_technique(wordOf(m_part).technique)
    {
    }

    Judge judge() const { return {m_builder.build(m_part).recommender, m_builder.build(m_part).neutral}; }

    std::shared_ptr<const Classifier> learner() const
    {
        return std::static_pointer_cast<const Classifier>(judge().recommender);
    }

    Translation taste() const
    {
        return m_technique == Technique::Content     ? contentTaste(learner(), m_builder.content()->count())
               : m_technique == Technique::Knowledge ? cuisineTaste(m_builder.snapshot().guide)
                                                     : ratingsAsTheyAre(*m_builder.snapshot().ratings);
    }

    /// The collaborative and the demographic technique lend their raw data; any other, what it retrieves.
    Features terms() const
    {
        const Snapshot& snapshot = m_builder.snapshot();
        return m_technique == Technique::Collaborative ? raterTerms(*snapshot.ratings)
               : m_technique == Technique::Demographic
                   ? traitTerms(snapshot)
                   : retrievalTerms(snapshot, *judge().recommender, m_builder.job());
    }

    std::shared_ptr<const Features> clusters() const
    {
        const std::size_t k = countOption(m_hybrid, u"clusters");
        const bool lendsData =
            m_technique == Technique::Collaborative || m_technique == Technique::Demographic;
        const QString source = m_technique == Technique::Collaborative ? u"raters"_s : m_part.text();
        return m_builder.features(u"%1 clusters by %2"_s.arg(QString::number(k), source), [&] {
            return clusterTerms(m_builder.snapshot(), terms(), lendsData, k, m_builder.job());
        });
    }

private:
    const Expression& m_hybrid;
    const Expression& m_part;
    Builder& m_builder;
    Technique m_technique;
};

} // namespace

void checkPeople(const Expression& expression, const People& people)
{
    for (const Expression& part : expression.parts) {
        checkPeople(part, people);
    }
    if (expression.name != u"dm") {
        return;
    }
    if (people.empty()) {
        throw Error(
            tr("“dm” needs people with demographic data and their ratings, and this library has none. "
               "Import UCI's Restaurant & consumer data: from the File menu, or with “entree-cli import "
               "--download consumers”."));
    }
    for (const auto& [name, value] : traitsIn(expression)) {
        try {
            checkTrait(people, name, value);
        } catch (const Error& error) {
            const QString option = didYouMean(name, {u"peers"_s});
            const QString text = expression.text();
            throw expressionError(option.isEmpty() ? error.message()
                                                   : tr("“dm” has no option “%1”.").arg(name) + option,
                                  text, text.indexOf(name + u'='));
        }
    }
}

QString missingPeople(const Expression& expression, const Snapshot& snapshot, CityIndex city)
{
    const People& people = *snapshot.people;
    if (expression.name == u"dm" && !people.empty() && std::ranges::count(people, city, &Person::city) == 0) {
        const std::vector<City>& cities = snapshot.guide->catalog().cities();
        return tr("Recommending by age and budget needs people who rated places in %1, and the library has "
                  "none. It has some in %2.")
            .arg(cities[city].name, cities[people.front().city].name);
    }
    for (const Expression& part : expression.parts) {
        if (const QString gap = missingPeople(part, snapshot, city); !gap.isEmpty()) {
            return gap;
        }
    }
    return {};
}

Resolved buildBasic(const Expression& expression, Builder& builder)
{
    const Snapshot& snapshot = builder.snapshot();
    switch (wordOf(expression).technique) {
    case Technique::Collaborative: return {.recommender = collaborative(expression, snapshot), .neutral = 0};
    case Technique::Content:
        return {.recommender = classifier(expression, snapshot, builder.content()),
                .neutral = Classifier::neutral};
    case Technique::Demographic: return {.recommender = demographic(expression, snapshot), .neutral = 0};
    case Technique::Knowledge:
        if (expression.name == u"ut") {
            return {.recommender = utility(expression, snapshot)};
        }
        return {.recommender = std::make_shared<KnowledgeBased>(snapshot.guide, rulesOf(expression)),
                .rules = rulesOf(expression)};
    case Technique::Other: break;
    }
    if (const Training* train = addedRecommender(expression.name)) {
        return {.recommender = (*train)(snapshot)};
    }
    if (expression.name == u"guided") {
        return {.recommender = guided(snapshot, builder.build({u"cfh"_s}).recommender), .remembers = true};
    }
    if (expression.name == u"learned") {
        return {.recommender =
                    learned(snapshot, groupNames.find(choiceOption(expression, u"without")), builder.job())};
    }
    return {.recommender = baseline(expression, snapshot),
            .neutral = expression.name == u"avg" ? std::optional(0.0) : std::nullopt};
}

RecommenderPtr buildByRecipe(const Expression& hybrid, Builder& builder)
{
    const Snapshot& snapshot = builder.snapshot();
    const Contributor first(hybrid, builder);
    const Expression& b = hybrid.parts.back();
    const RecommenderPtr second = builder.build(b).recommender;
    const auto learning = [&](const Expression& cn, Features features) {
        return classifier(cn, snapshot, std::make_shared<Features>(std::move(features)));
    };
    const auto knowing = [&](AddedMetric metric) {
        return std::make_shared<KnowledgeBased>(snapshot.guide, rulesOf(b), std::move(metric));
    };

    switch (cellOf(hybrid).recipe) {
    case Recipe::PseudoUsers:
        return collaborative(b, {snapshot.guide, withPseudoUsers(*snapshot.ratings, *builder.content())});
    case Recipe::RaterTerms:
        return learning(b.options.empty() ? checkedExpression(u"cn(method=winnow)"_s) : b,
                        builder.content()->plus(first.terms()));
    case Recipe::TraitTerms: return learning(b, builder.content()->plus(first.terms()));
    case Recipe::TraitsAsRatings: {
        const bool isDmFirst = hybrid.parts.front().name == u"dm";
        return withTraits(
            traitsIn(hybrid.parts[isDmFirst ? 0 : 1]),
            collaborative(hybrid.parts[isDmFirst ? 1 : 0], snapshot,
                          joined(ratingsAsTheyAre(*snapshot.ratings), traitsOf(*snapshot.people))));
    }
    case Recipe::TasteAsTraits: return demographic(b, snapshot, first.taste());
    case Recipe::Boosted:
        return boosted(first.judge(), std::static_pointer_cast<const Collaborative>(second));
    case Recipe::ClusterTerm: return learning(b, builder.content()->plus(*first.clusters()));
    case Recipe::ClusterMetric: return knowing(clusterMetric(first.clusters()));
    case Recipe::VerdictMetric: return knowing(verdictMetric(first.judge()));
    case Recipe::Niche: return demographic(b, snapshot, niche(snapshot, first.taste(), builder.job()));
    case Recipe::PeersByTaste: return collaborative(b, snapshot, first.taste());
    case Recipe::Impersonated:
        return impersonated(first.judge(), std::static_pointer_cast<const Collaborative>(second));
    case Recipe::ClusterContent: return learning(b, clusterContent(*builder.content(), *first.clusters()));
    case Recipe::QueryByContent: return queryByContent(snapshot.guide, first.learner(), second);
    case Recipe::QueryByExample: return queryByExample(snapshot.guide, first.judge().recommender, second);
    case Recipe::PapersExclusion:
    case Recipe::OurExclusion: break;
    }
    throw Error(refusalOf(hybrid));
}

} // namespace entree
