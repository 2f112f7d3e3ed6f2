#include "engine/recommend/basic/baselines.h"

#include "engine/base/text.h"

namespace entree {
namespace {

struct Standing {
    double score = -std::numeric_limits<double>::infinity();
    double confidence = 0;
};

class Fixed final : public Recommender {
public:
    /// `standings` are by restaurant; those past their end get `others`.
    Fixed(QString name, QString meaning, std::vector<Standing> standings, Standing others)
        : m_name(std::move(name)),
          m_meaning(std::move(meaning)),
          m_standings(std::move(standings)),
          m_others(others)
    {
    }

    Scores score(const Context& /*context*/, Candidates candidates, Trace* trace) const override
    {
        Scores scores(candidates.size());
        for (std::size_t i = 0; i < candidates.size(); ++i) {
            scores.set(i, standingOf(candidates[i]).score);
        }
        if (const std::optional<std::size_t> best = scores.best()) {
            scores.setConfidence(standingOf(candidates[*best]).confidence);
        }
        if (const std::optional<std::size_t> subject = subjectAmong(candidates, trace);
            subject && scores[*subject]) {
            trace->nodes.push_back({m_name, Sum{{{m_meaning, scores.sortKey(*subject)}}}});
        }
        return scores;
    }

private:
    const Standing& standingOf(RestaurantIndex restaurant) const
    {
        return restaurant < m_standings.size() ? m_standings[restaurant] : m_others;
    }

    QString m_name;
    QString m_meaning;
    std::vector<Standing> m_standings;
    Standing m_others;
};

/// Each restaurant's sum of `worth`, over its ratings or per rating. Ten ratings give a confidence of a half.
template <typename Worth>
std::vector<Standing> tally(const Ratings& ratings, bool perRating, Worth worth)
{
    std::vector<Standing> standings(ratings.restaurantCount());
    for (RestaurantIndex restaurant = 0; restaurant < standings.size(); ++restaurant) {
        double sum = 0;
        ratings.forEachGroup(restaurant, [&](const Rating& rating, auto raters) {
            sum += worth(rating) * static_cast<double>(raters.size());
        });
        const auto count = static_cast<double>(ratings.raterCount(restaurant));
        if (count > 0 || !perRating) {
            standings[restaurant] = {perRating ? sum / count : sum, count / (count + 10)};
        }
    }
    return standings;
}

} // namespace

RecommenderPtr averageRating(const Ratings& ratings, RatingScale scale)
{
    return std::make_shared<Fixed>(
        u"avg"_s, tr("mean rating"),
        tally(ratings, true, [&](const Rating& rating) { return valueOf(rating, scale); }), Standing{});
}

RecommenderPtr popularity(const Ratings& ratings)
{
    return std::make_shared<Fixed>(
        u"popular"_s, tr("likes"),
        tally(ratings, false, [](const Rating& rating) { return rating.value > 0 ? 1 : 0; }), Standing{0.0});
}

RecommenderPtr allTied()
{
    return std::make_shared<Fixed>(u"random"_s, tr("the same for all"), std::vector<Standing>(),
                                   Standing{0.0});
}

} // namespace entree
