#include "engine/workspace/contents.h"

#include "engine/formats/bundled.h"
#include "engine/formats/knowledge_file.h"
#include "engine/lab/simulated_log.h"
#include "engine/store/finished_log.h"
#include "engine/store/importer.h"
#include "engine/store/knowledge_store.h"
#include "engine/store/model_store.h"
#include "engine/store/people_store.h"
#include "engine/store/withdrawals.h"

#include <algorithm>
#include <thread>

namespace entree {
namespace {

std::shared_ptr<const Ratings> ratingsOf(Profiles profiles, const Catalog& catalog)
{
    profiles.sortByTime();
    // Giving back a long log's memory takes a third of a frame, and the window is often its last user.
    const auto release = [](const Ratings* ratings) {
        std::unique_ptr<const Ratings> last(ratings);
        if (constexpr std::size_t many = 100'000; ratings->profiles().size() > many) {
            std::thread([last = std::move(last)] {}).detach();
        }
    };
    return {new Ratings(std::move(profiles), catalog.restaurants().size()), release};
}

void readInto(FinishedLog& log, Library& library, const Catalog& catalog, const VisitFilter& filter)
{
    forEachVisit(library, catalog, filter, [&](const Visit& visit) {
        if (const Profile profile = profileOf(sessionOf(visit).steps); !profile.empty()) {
            (visit.origin == Origin::Simulated ? log.simulated : log.real)
                .add(profile, {.started = visit.started, .visitor = visit.visitor});
        }
    });
}

/// Without their ratings of places that are gone.
void addStanding(Profiles& profiles, const Profiles& more, const Catalog& catalog)
{
    if (std::ranges::none_of(catalog.restaurants(), &Restaurant::isGone)) {
        profiles.addAll(more);
        return;
    }
    for (std::size_t at = 0; at < more.size(); ++at) {
        Profile profile(more[at].begin(), more[at].end());
        std::erase_if(profile,
                      [&](const Rating& rating) { return catalog.restaurants()[rating.restaurant].isGone; });
        if (!profile.empty()) {
            profiles.add(profile, more.ownerOf(at));
        }
    }
}

} // namespace

Source Contents::usualSource(CityIndex city) const
{
    constexpr std::size_t enough = 100;
    return visitsByCity[city].simulated > 0 && visitsByCity[city].real < enough ? Source::Simulated
                                                                                : Source::Real;
}

Snapshot Contents::snapshotOf(Source source, const Profiles& added) const
{
    Snapshot chosen = snapshot;
    chosen.cache = snapshot.cache.within(sourceNames[source]);
    chosen.ratings = source == Source::Real ? snapshot.ratings : simulated;
    if (source == Source::Both || added.size() > 0) {
        Profiles all = chosen.ratings->profiles();
        all.addAll(source == Source::Both ? snapshot.ratings->profiles() : Profiles());
        all.addAll(added);
        chosen.ratings = ratingsOf(std::move(all), catalog());
    }
    // Nothing may be kept of what is not in the library.
    if (added.size() > 0) {
        chosen.cache.save = ModelCache().save;
    }
    return chosen;
}

std::unique_ptr<Library> openLibrary(const QString& path, std::chrono::milliseconds patience)
{
    auto library = std::make_unique<Library>(path, patience);
    honourWithdrawals(*library);
    if (readRevision(*library, currentTime()).restaurants == 0) {
        Dataset sample = bundled::sampleCity();
        sample.sessions = simulateLog(std::make_shared<Guide>(sample.catalog, bundled::knowledge()), 0);
        importDatasets(*library, std::span(&sample, 1), {});
    }
    return library;
}

std::shared_ptr<const Knowledge> readKnowledge(Library& library, const QString& digest)
{
    const QString wanted = digest.isEmpty() ? knowledgeInUse(library) : digest;
    if (wanted.isEmpty() || wanted == bundled::knowledge()->digest) {
        return bundled::knowledge();
    }
    const QString text = readKnowledgeText(library, wanted);
    if (text.isEmpty()) {
        throw Error(tr("The library has no knowledge “%1”.").arg(wanted));
    }
    return parseKnowledge(text, tr("The knowledge in %1").arg(library.path()));
}

void useKnowledge(Library& library, const Knowledge& knowledge)
{
    storeKnowledge(library, knowledge.digest == bundled::knowledge()->digest ? QString() : knowledge.digest,
                   knowledgeText(knowledge));
}

Contents readRestaurants(Library& library)
{
    Contents contents;
    library.read([&](auto&) {
        contents.snapshot.guide = std::make_shared<Guide>(readCatalog(library), readKnowledge(library));
        People people = readPeople(library, contents.catalog());
        for (Person& person : people) {
            std::erase_if(person.ratings, [&](const ExplicitRating& rating) {
                return contents.catalog().restaurants()[rating.restaurant].isGone;
            });
        }
        contents.snapshot.people = std::make_shared<People>(std::move(people));
        contents.visitsByCity = countVisits(library, contents.catalog());
    });
    contents.names = std::make_shared<NameIndex>(contents.catalog());
    contents.snapshot.ratings = contents.simulated = ratingsOf({}, contents.catalog());
    return contents;
}

Contents readContents(Library& library, const Contents& known, Time now)
{
    constexpr std::int64_t worthKeeping = 10'000;
    Contents contents = known;
    FinishedLog log;
    bool keepsLog = false;
    library.read([&](auto&) {
        const Revision revision = readRevision(library, now);
        if (known.snapshot.guide && revision.knowledge != known.revision.knowledge) {
            contents.snapshot.guide = std::make_shared<Guide>(known.catalog(), readKnowledge(library));
            contents.revision.knowledge = revision.knowledge;
        }
        if (revision == contents.revision) {
            return;
        }
        Profiles profiles;
        Revision onlyFinishedMore = contents.revision;
        onlyFinishedMore.finished = revision.finished;
        if (revision == onlyFinishedMore) {
            profiles = known.snapshot.ratings->profiles().withRoomToGrow();
            contents.visitsByCity = countVisits(library, contents.catalog());
            log.upTo = contents.revision.finished;
        } else {
            contents = readRestaurants(library);
            profiles = profilesOf(*contents.snapshot.people);
            FinishedLog interrupted;
            readInto(interrupted, library, contents.catalog(), {.silentSince = now - idleLimit});
            addStanding(profiles, interrupted.real, contents.catalog());
            log = readKeptLog(library, revision.removals, contents.catalog().restaurants().size());
            keepsLog = revision.finished - log.upTo >= worthKeeping;
        }
        readInto(log, library, contents.catalog(), {.withSimulated = true, .finishedAfter = log.upTo});
        log.upTo = revision.finished;
        addStanding(profiles, log.real, contents.catalog());
        contents.snapshot.ratings = ratingsOf(std::move(profiles), contents.catalog());
        if (log.simulated.size() > 0) {
            Profiles simulated;
            addStanding(simulated, log.simulated, contents.catalog());
            simulated.addAll(contents.simulated->profiles());
            contents.simulated = ratingsOf(std::move(simulated), contents.catalog());
        }
        contents.snapshot.cache = modelsIn(library.path(), revision.removals);
        contents.revision = revision;
    });
    if (keepsLog) {
        keepLog(library, contents.revision.removals, log);
    }
    return contents;
}

CityIndex defaultCity(const Contents& contents)
{
    return std::ranges::max(contents.catalog().listedCities(), {}, [&](CityIndex city) {
        return std::pair(contents.visitsByCity[city].real, city);
    });
}

} // namespace entree
