#include "engine/base/random.h"
#include "engine/recommend/builder.h"
#include "engine/recommend/language/recipes.h"
#include "engine/workspace/contents.h"
#include "tests/bench/bench.h"

#include <numeric>

namespace entree::bench {
namespace {

/// The first ten ratings of sessions that have as many.
std::vector<Context> profilesOfTen(const Profiles& profiles)
{
    constexpr std::size_t length = 10;
    std::vector<Context> contexts;
    for (ProfileIndex at = 0; at < profiles.size(); ++at) {
        if (profiles[at].size() >= length) {
            contexts.push_back({Profile(profiles[at].begin(), profiles[at].begin() + length)});
        }
    }
    Random(1).shuffle(contexts);
    contexts.resize(std::min<std::size_t>(contexts.size(), 1000));
    return contexts;
}

} // namespace

void benchRecommenders(const Subject& subject)
{
    const Contents contents = readContents(*openLibrary(subject.library));
    const std::vector<Context> contexts = profilesOfTen(contents.snapshot.ratings->profiles());
    const Candidates city = contents.catalog().restaurantsIn(defaultCity(contents));
    if (contexts.empty()) {
        return;
    }
    const QStringList study = hybridsOf2007();
    Samples trainings;
    Samples medians;
    for (const QString& expression :
         u"cfp cfs cfh cn kb ut avg itemknn sknn ease entreec guided learned"_s.split(u' ') + study) {
        RecommenderPtr recommender;
        const double training =
            timed([&] { recommender = resolve(expression, contents.snapshot).recommender; });
        Samples samples(contexts.size());
        std::ranges::transform(contexts, samples.begin(), [&](const Context& context) {
            return timed([&] { recommender->score(context, city, nullptr); });
        });
        report(subject, u"%1, trained in %2 ms"_s.arg(expression).arg(training, 0, 'f', 0), samples);
        if (study.contains(expression)) {
            std::ranges::sort(samples);
            trainings.push_back(training);
            medians.push_back(samples[samples.size() / 2]);
        }
    }
    report(subject, u"the 41: training"_s, trainings);
    report(subject, u"the 41: median scoring"_s, medians);
    report(subject, u"the 41: mean of those"_s,
           {std::reduce(medians.begin(), medians.end()) / static_cast<double>(medians.size())});
}

} // namespace entree::bench
