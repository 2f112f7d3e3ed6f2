// Evaluates a recommender of its own beside Entree's: own-recommender LIBRARY

#include "engine/formats/tables.h"
#include "engine/recommend/added.h"
#include "engine/workspace/experiment.h"

#include <QCoreApplication>

#include <iostream>

using namespace entree;

namespace {

/// Prefers the places that the latest visits liked.
class Trending final : public Recommender {
public:
    explicit Trending(const Ratings& ratings) : m_heat(ratings.restaurantCount())
    {
        const Profiles& oldestFirst = ratings.profiles();
        for (std::size_t at = 0; at < oldestFirst.size(); ++at) {
            for (const Rating& rating : oldestFirst[at]) {
                m_heat[rating.restaurant] += rating.value > 0 ? static_cast<double>(at + 1) : 0;
            }
        }
    }

    Scores score(const Context& /*context*/, Candidates candidates, Trace* /*trace*/) const override
    {
        Scores scores(candidates.size());
        for (std::size_t at = 0; at < candidates.size(); ++at) {
            scores.set(at, m_heat[candidates[at]]);
        }
        return scores;
    }

private:
    std::vector<double> m_heat;
};

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    try {
        addRecommender(u"trending"_s, [](const Snapshot& training) {
            return std::make_shared<Trending>(*training.ratings);
        });
        const Experiment experiment{
            .plan = {.recommenders = {u"trending"_s, u"cascade(kb, trending)"_s, u"random"_s},
                     .conditions = {u"S3"_s},
                     .folds = 1,
                     .split = Split::Time}};
        const Report report = runExperiment(QCoreApplication::arguments().value(1), experiment, {}).report;
        std::cout << toCsv(*report.table(u"results"_s)).toStdString();
    } catch (const Error& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
    return 0;
}
