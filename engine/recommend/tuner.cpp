#include "engine/recommend/tuner.h"

#include "engine/ratings/hiding.h"
#include "engine/recommend/basic/items.h"
#include "engine/recommend/hybrid/switching.h"
#include "engine/recommend/hybrid/weighted.h"

namespace entree {
namespace {

constexpr std::size_t fewestTrials = 20;
constexpr std::size_t mostTrials = 2000;

} // namespace

double meanRank(const Scores& scores, std::size_t candidate)
{
    const auto [ahead, tied] = scores.standingOf(candidate);
    return ahead + (tied + 1) / 2.0;
}

Tuner::Tuner(const Snapshot& snapshot, const Job& job, Unscored unscored)
    : m_builder(setAside(snapshot), job, unscored)
{
}

Snapshot Tuner::setAside(const Snapshot& snapshot)
{
    const Catalog& catalog = snapshot.guide->catalog();
    const Profiles& all = snapshot.ratings->profiles();
    std::vector<ProfileIndex> chosen;
    for (ProfileIndex profile = 0; profile < all.size(); ++profile) {
        if (!hideable(catalog, all[profile]).empty()) {
            chosen.push_back(profile);
        }
    }
    Random random(1);
    random.shuffle(chosen);
    chosen.resize(chosen.size() / 3 < fewestTrials ? 0 : std::min(chosen.size() / 3, mostTrials));
    std::ranges::sort(chosen);

    Profiles rest;
    for (ProfileIndex profile = 0; profile < all.size(); ++profile) {
        const Profiles::Owner& owner = all.ownerOf(profile);
        if (!std::ranges::binary_search(chosen, profile)) {
            rest.add(all[profile], owner);
            continue;
        }
        const std::vector<std::size_t> likes = hideable(catalog, all[profile]);
        const RestaurantIndex hidden = all[profile][likes[random.below(likes.size())]].restaurant;
        Trial& trial = m_trials.emplace_back();
        trial.context.person = traitsOfOwner(owner, *snapshot.people);
        std::ranges::copy_if(all[profile], std::back_inserter(trial.context.profile),
                             [&](const Rating& rating) { return rating.restaurant != hidden; });
        const Candidates city = catalog.restaurantsIn(catalog.restaurants()[hidden].city);
        // In a huge city every nth restaurant stands for the rest.
        const std::size_t stride = city.size() / mostItems + 1;
        for (const RestaurantIndex place : city) {
            if (place == hidden) {
                trial.target = trial.candidates.size();
            }
            if (place == hidden ||
                (place % stride == 0 && std::ranges::count(all[profile], place, &Rating::restaurant) == 0)) {
                trial.candidates.push_back(place);
            }
        }
    }
    return {snapshot.guide, std::make_shared<Ratings>(std::move(rest), snapshot.ratings->restaurantCount()),
            snapshot.people, snapshot.cache.within(u"tuning"_s)};
}

const std::vector<Scores>& Tuner::scoresOf(const Expression& part)
{
    const QString text = part.text();
    if (!m_scores.contains(text)) {
        const RecommenderPtr recommender =
            m_trials.empty() ? nullptr : m_builder.asPart(m_builder.build(part)).recommender;
        std::vector<Scores> scores;
        for (const Trial& trial : m_trials) {
            m_builder.job().throwIfStopped();
            scores.push_back(recommender->score(trial.context, trial.candidates, nullptr));
        }
        m_scores.emplace(text, std::move(scores));
    }
    return m_scores.at(text);
}

double Tuner::bestWeight(const Expression& a, const Expression& b, double missing)
{
    const std::vector<Scores>& first = scoresOf(a);
    const std::vector<Scores>& second = scoresOf(b);
    Ranks totals{};
    for (std::size_t trial = 0; trial < m_trials.size(); ++trial) {
        const Scores scaledFirst = rescaled(first[trial]);
        const Scores scaledSecond = rescaled(second[trial]);
        for (std::size_t step = 0; step < steps; ++step) {
            totals[step] +=
                meanRank(blended(scaledFirst, scaledSecond, valueAt(step), missing), m_trials[trial].target);
        }
    }
    return bestOf(totals);
}

double Tuner::bestThreshold(const Expression& a, const Expression& b)
{
    const std::vector<Scores>& first = scoresOf(a);
    const std::vector<Scores>& second = scoresOf(b);
    Ranks totals{};
    for (std::size_t trial = 0; trial < m_trials.size(); ++trial) {
        const double trusting = meanRank(first[trial], m_trials[trial].target);
        const double fallingBack = meanRank(second[trial], m_trials[trial].target);
        for (std::size_t step = 0; step < steps; ++step) {
            totals[step] += Switching::trusts(first[trial], valueAt(step)) ? trusting : fallingBack;
        }
    }
    return bestOf(totals);
}

/// Of equals, the nearest to a half.
double Tuner::bestOf(const Ranks& totals)
{
    const auto cost = [&](std::size_t step) {
        return std::pair(totals[step], std::abs(valueAt(step) - 0.5));
    };
    std::size_t best = 0;
    for (std::size_t step = 1; step < steps; ++step) {
        best = cost(step) < cost(best) ? step : best;
    }
    return valueAt(best);
}

} // namespace entree
