#include "engine/workspace/contents.h"

#include "engine/formats/bundled.h"
#include "engine/store/importer.h"
#include "engine/store/people_store.h"

#include <algorithm>

namespace entree {
namespace {

void setRatings(Contents& contents, Profiles profiles)
{
    profiles.sortByTime();
    contents.snapshot.ratings =
        std::make_shared<Ratings>(std::move(profiles), contents.catalog().restaurants().size());
}

} // namespace

std::unique_ptr<Library> openLibrary(const QString& path, std::chrono::milliseconds patience)
{
    auto library = std::make_unique<Library>(path, patience);
    if (readRevision(*library, currentTime()).restaurants == 0) {
        importDatasets(*library, std::array{bundled::sampleCity()}, {});
    }
    return library;
}

Contents readRestaurants(Library& library)
{
    Contents contents;
    library.read([&](auto&) {
        contents.snapshot.guide = std::make_shared<Guide>(readCatalog(library), bundled::knowledge());
        contents.snapshot.people = std::make_shared<People>(readPeople(library, contents.catalog()));
        contents.visitsByCity = countVisits(library, contents.catalog());
    });
    contents.names = std::make_shared<NameIndex>(contents.catalog());
    setRatings(contents, {});
    return contents;
}

Contents readContents(Library& library, const Contents& known, Time now)
{
    Contents contents = known;
    library.read([&](auto&) {
        const Revision revision = readRevision(library, now);
        if (revision == known.revision) {
            return;
        }
        Profiles profiles;
        const auto add = [&](const Visit& visit) {
            if (const Profile profile = profileOf(sessionOf(visit).steps); !profile.empty()) {
                profiles.add(profile, {visit.started});
            }
        };
        Revision onlyFinishedMore = known.revision;
        onlyFinishedMore.finished = revision.finished;
        if (revision == onlyFinishedMore) {
            profiles = known.snapshot.ratings->profiles();
            contents.visitsByCity = countVisits(library, contents.catalog());
        } else {
            contents = readRestaurants(library);
            profiles = profilesOf(*contents.snapshot.people);
            forEachVisit(library, contents.catalog(), {.silentSince = now - idleLimit}, add);
        }
        forEachVisit(library, contents.catalog(), {.finishedAfter = contents.revision.finished}, add);
        setRatings(contents, std::move(profiles));
        contents.revision = revision;
    });
    return contents;
}

CityIndex defaultCity(const Contents& contents)
{
    const auto& visits = contents.visitsByCity;
    return static_cast<CityIndex>(visits.rend() - std::max_element(visits.rbegin(), visits.rend()) - 1);
}

CityIndex cityNamed(const Catalog& catalog, const QString& idOrName)
{
    if (const std::optional<CityIndex> city = catalog.findCity(idOrName)) {
        return *city;
    }
    QStringList ids;
    for (const City& city : catalog.cities()) {
        ids << city.id;
    }
    throw Error(tr("The library has no city “%1”. It has: %2.").arg(idOrName, ids.join(u", ")));
}

} // namespace entree
