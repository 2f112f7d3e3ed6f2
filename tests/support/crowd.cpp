#include "tests/support/crowd.h"

#include "engine/base/random.h"
#include "engine/formats/bundled.h"
#include "engine/store/importer.h"
#include "engine/workspace/contents.h"
#include "tests/support/checks.h"

namespace entree::test {
namespace {

Snapshot makeCrowd()
{
    Snapshot snapshot = snapshotOf(bundled::sampleCity().catalog);
    const std::size_t size = snapshot.ratings->restaurantCount();
    Random random(7);
    // The catalog lists a cuisine's places together, so staying near one number is a taste.
    const auto near = [&](std::size_t centre) {
        return static_cast<RestaurantIndex>((centre + random.below(16)) % size);
    };
    People people(60);
    for (Person& person : people) {
        const std::size_t kind = random.below(4);
        person.traits = {{u"budget"_s, kind < 2 ? u"low"_s : u"high"_s},
                         {u"smoker"_s, kind % 2 == 0 ? u"true"_s : u"false"_s}};
        for (RestaurantIndex place = near(70 * kind), left = 8; left > 0; --left, place += 2) {
            person.ratings.push_back({place, static_cast<double>(random.below(3)), 0, 2});
        }
    }
    Profiles profiles = profilesOf(people);
    for (int visit = 0; visit < 400; ++visit) {
        const std::size_t centre = random.below(size);
        std::vector<Step> steps{{near(centre), Action::Entry}};
        for (std::size_t left = random.below(6); left > 0; --left) {
            steps.push_back(
                {near(centre), static_cast<Action>(random.below(static_cast<std::size_t>(Action::Entry)))});
        }
        steps.push_back({near(centre), Action::Exit});
        profiles.add(profileOf(steps));
    }
    return {snapshot.guide, std::make_shared<Ratings>(std::move(profiles), size),
            std::make_shared<People>(std::move(people))};
}

} // namespace

std::vector<Step> anySteps(std::size_t restaurants)
{
    std::vector<Step> steps(below(8));
    std::ranges::generate(steps,
                          [&] { return Step{below(restaurants), static_cast<Action>(below(actionCount))}; });
    return steps;
}

Sessions anySessions(std::size_t restaurants, std::size_t most)
{
    Sessions sessions(below(most));
    std::ranges::generate(sessions, [&] { return anySteps(restaurants); });
    return sessions;
}

const Snapshot& crowdedCity()
{
    static const Snapshot snapshot = makeCrowd();
    return snapshot;
}

Log crowdedLog()
{
    Log log{.snapshot = crowdedCity(), .name = u"all"_s, .withPeople = false};
    const Profiles& profiles = crowdedCity().ratings->profiles();
    for (ProfileIndex at = 0; at < profiles.size(); ++at) {
        if (!profiles.ownerOf(at).person) {
            Session& session = log.sessions.emplace_back(Session{{.key = QUuid::createUuid(),
                                                                  .origin = Origin::Imported,
                                                                  .visitor = static_cast<int>(1 + at % 133),
                                                                  .started = Time(std::chrono::hours(at)),
                                                                  .ending = Ending::Idle},
                                                                 {}});
            std::ranges::transform(profiles[at], std::back_inserter(session.steps), [](const Rating& rating) {
                return Step{rating.restaurant, actionOf(rating)};
            });
        }
    }
    return log;
}

QString crowdedLibrary(const Scratch& scratch)
{
    importDatasets(*openLibrary(scratch.library()),
                   std::array{Dataset{crowdedCity().guide->catalog(), crowdedLog().sessions}}, {});
    return scratch.library();
}

Scores scoreCity(const Recommender& recommender, const Context& context, Trace* trace)
{
    return recommender.score(context, crowdedCity().guide->catalog().restaurantsIn(0), trace);
}

std::vector<std::vector<std::size_t>> bucketsOf(const Scores& scores)
{
    std::vector<std::vector<std::size_t>> buckets;
    for (const std::size_t candidate : rankedOrder(scores)) {
        if (buckets.empty() || scores[buckets.back().front()] != scores[candidate]) {
            buckets.emplace_back();
        }
        buckets.back().push_back(candidate);
    }
    return buckets;
}

} // namespace entree::test
