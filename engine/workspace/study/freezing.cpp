#include "engine/workspace/study/freezing.h"

#include "engine/formats/knowledge_file.h"
#include "engine/formats/study_file.h"
#include "engine/lab/plan.h"
#include "engine/store/importer.h"
#include "engine/store/knowledge_store.h"
#include "engine/store/model_store.h"

#include <QCryptographicHash>

namespace entree {
namespace {

struct Frozen {
    std::shared_ptr<Library> library;
    QString digest;
};

std::shared_ptr<Library> thaw(Library& library, const QString& version)
{
    return Library::inMemory(tr("The frozen data in %1").arg(library.path()),
                             readFrozenData(library, version));
}

std::vector<Session> trainingLog(Library& library, const Contents& contents, const Study& study,
                                 CityIndex city)
{
    using enum Study::Training;
    const Study::Training training =
        study.training.value_or(contents.visitsByCity[city].simulated > 0 ? Simulated : Imported);
    if (training == Nothing) {
        return {};
    }
    std::vector<Session> sessions =
        readSessions(library, contents.catalog(),
                     {.origin = training == Simulated ? Origin::Simulated : Origin::Imported, .city = city});
    if (sessions.empty() && study.training && (training == Simulated || contents.snapshot.people->empty())) {
        throw Error(tr("The study is to learn from %1 visits, but %2 has none.")
                        .arg(Study::trainingNames[training], contents.catalog().cities()[city].name));
    }
    return sessions;
}

/// The study's city and what it refers to, in an order that does not depend on what else the library holds.
Dataset excerptFor(Library& library, const Contents& contents, const Study& study)
{
    const Catalog& all = contents.catalog();
    const CityIndex city = cityNamed(all, study.city);
    Dataset dataset{.sessions = trainingLog(library, contents, study, city)};
    std::ranges::copy_if(*contents.snapshot.people, std::back_inserter(dataset.people),
                         [&](const Person& person) {
                             return person.city == city && study.training != Study::Training::Nothing;
                         });
    std::vector<RestaurantIndex*> references;
    QHash<int, int> visitors;
    for (Session& session : dataset.sessions) {
        session.city = 0;
        if (session.visitor && session.origin != Origin::Simulated) {
            session.visitor = visitors[*session.visitor] =
                visitors.value(*session.visitor, visitors.size() + 1);
        }
        std::ranges::transform(session.steps, std::back_inserter(references),
                               [](Step& step) { return &step.restaurant; });
    }
    for (Person& person : dataset.people) {
        person.city = 0;
        std::ranges::transform(person.ratings, std::back_inserter(references),
                               [](ExplicitRating& rating) { return &rating.restaurant; });
    }
    std::vector<bool> isNeeded(all.cities().size());
    for (const RestaurantIndex* place : references) {
        isNeeded[all.restaurants()[*place].city] = true;
    }
    for (const Study::Task& task : study.tasks) {
        const std::optional<RestaurantIndex> start = all.findRestaurant(task.start);
        isNeeded[start ? all.restaurants()[*start].city : city] = true;
    }
    std::vector<CityIndex> cities{city};
    for (CityIndex other = 0; other < isNeeded.size(); ++other) {
        if (isNeeded[other] && other != city) {
            cities.push_back(other);
        }
    }
    std::ranges::sort(std::span(cities).subspan(1), {},
                      [&](CityIndex other) { return all.cities()[other].id; });
    std::vector<RestaurantIndex> places;
    dataset.catalog = all.excerpt(cities, places);
    for (RestaurantIndex* place : references) {
        *place = places[*place];
    }
    return dataset;
}

Frozen freeze(Library& library, const Study& study, const Job& job)
{
    job.advance(tr("Freezing the study's data"), 0);
    Dataset dataset;
    std::shared_ptr<const Knowledge> knowledge;
    library.read([&](auto&) {
        dataset = excerptFor(library, readRestaurants(library), study);
        knowledge = readKnowledge(library);
    });
    Frozen frozen{Library::inMemory(library.path())};
    importDatasets(*frozen.library, std::span(&dataset, 1), job);
    // Also the built-in one, which another version of the program may have changed.
    storeKnowledge(*frozen.library, knowledge->digest, knowledgeText(*knowledge));
    frozen.digest =
        Log{.snapshot = readRestaurants(*frozen.library).snapshot, .sessions = dataset.sessions}.digest();
    return frozen;
}

/// The data of the latest version in the field, if this one asks for the same.
std::optional<Frozen> inheritance(Library& library, const Study& study)
{
    std::vector<StudyVersion> versions = listVersions(library, study.name);
    std::erase_if(versions, std::not_fn(&StudyVersion::isInField));
    if (versions.empty()) {
        return std::nullopt;
    }
    const Study earlier = parseStudy(versions.back().text, study.name);
    const Frozen frozen{thaw(library, versions.back().id), versions.back().dataDigest};
    const Catalog catalog = readRestaurants(*frozen.library).catalog();
    const auto isThere = [&](const QString& id) { return id.isEmpty() || catalog.findRestaurant(id); };
    const bool fits = catalog.findCity(study.city) == 0U && earlier.training == study.training &&
                      std::ranges::all_of(study.tasks, isThere, &Study::Task::start) &&
                      std::ranges::all_of(study.tasks, isThere, &Study::Task::target);
    return fits ? std::optional(frozen) : std::nullopt;
}

Setup train(const std::shared_ptr<Library>& frozen, const Study& study, const QString& version,
            const Job& job)
{
    Contents contents = readContents(*frozen);
    contents.snapshot.cache = {
        [frozen](const QString& key) { return readModel(*frozen, key); },
        [frozen](const QString& key, const QByteArray& model) { keepModel(*frozen, key, model, 0); }};
    Rig rig{study, version, cityNamed(contents.catalog(), study.city)};
    const Snapshot snapshot = contents.snapshotOf(contents.usualSource(rig.city));
    for (const Study::Condition& condition : study.conditions) {
        // The stage's name is seen by whoever sits there, so it names no condition.
        job.advance(tr("Getting the study ready"),
                    static_cast<double>(rig.advisors.size()) / static_cast<double>(study.conditions.size()));
        rig.advisors.push_back(std::make_shared<Advisor>(snapshot, condition.recommender, Job{job.stop}));
    }
    return {std::make_shared<Rig>(std::move(rig)), std::move(contents)};
}

} // namespace

std::optional<StudyVersion> findVersion(Library& library, const Study& study)
{
    std::vector<StudyVersion> versions = listVersions(library, study.name);
    std::erase_if(versions, [&](const StudyVersion& version) { return version.digest != study.digest; });
    if (versions.empty()) {
        return std::nullopt;
    }
    // One file has several versions only if it was frozen apart, on computers with other data.
    return std::ranges::max(versions, {}, [](const StudyVersion& version) {
        return std::tuple(version.isPacked, version.participants, version.id);
    });
}

Study checkedStudy(Library& library, const QString& text, const QString& name, const Contents* known)
{
    Study study = parseStudy(text, name);
    if (findVersion(library, study)) {
        return study;
    }
    const std::optional<Frozen> inherited = inheritance(library, study);
    const Contents contents = inherited          ? readRestaurants(*inherited->library)
                              : known != nullptr ? *known
                                                 : readRestaurants(library);
    return parseStudy(text, name, &contents.snapshot);
}

Contents frozenRestaurants(Library& library, const QString& version)
{
    return readRestaurants(*thaw(library, version));
}

Setup setUp(Library& library, const Study& study, const Job& job, bool keeps)
{
    if (const std::optional<StudyVersion> known = findVersion(library, study)) {
        return setUp(library, known->id, job);
    }
    const std::optional<Frozen> inherited = inheritance(library, study);
    const Frozen frozen = inherited ? *inherited : freeze(library, study, job);
    const QByteArray hash =
        QCryptographicHash::hash((study.digest + frozen.digest).toLatin1(), QCryptographicHash::Sha256);
    const StudyVersion version{QString::fromLatin1(hash.toHex().left(12)),
                               study.name,
                               study.digest,
                               frozen.digest,
                               study.text,
                               currentTime()};
    Setup setup = train(frozen.library, study, version.id, job);
    job.throwIfStopped();
    if (keeps) {
        library.write([&](auto&) {
            storeVersion(library, version, frozen.library->bytes());
            dropUnusedVersions(library, version);
        });
    }
    return setup;
}

Setup setUp(Library& library, const QString& version, const Job& job)
{
    const std::shared_ptr<Library> frozen = thaw(library, version);
    const std::vector<StudyVersion> versions = listVersions(library);
    const StudyVersion& own = *std::ranges::find(versions, version, &StudyVersion::id);
    return train(frozen, parseStudy(own.text, own.study), version, job);
}

} // namespace entree
