#include "engine/workspace/transfer.h"

#include "engine/base/files.h"
#include "engine/formats/consumers.h"
#include "engine/formats/folder_writer.h"
#include "engine/formats/uci/reader.h"
#include "engine/store/catalog_store.h"
#include "engine/store/knowledge_store.h"
#include "engine/store/people_store.h"
#include "engine/store/withdrawals.h"
#include "engine/workspace/contents.h"
#include "engine/workspace/own_import.h"

namespace entree {
namespace {

Dataset read(const SourceFiles& files, const Job& job)
{
    return files.contents.contains(entreeLandmark) ? uci::read(files, job) : readConsumers(files);
}

/// Its catalog, people and visits. Profiles stay with the computer that they were made on.
Dataset datasetIn(Library& source, const Job& job)
{
    Dataset dataset{readUncorrectedCatalog(source)};
    dataset.people = readPeople(source, dataset.catalog);
    forEachVisit(source, dataset.catalog, {.withSimulated = true}, [&](const Visit& visit) {
        job.throwIfStopped();
        if (isRecorded(visit.origin)) {
            dataset.visits.emplace_back(visit).origin =
                visit.origin == Origin::Local ? Origin::Merged : visit.origin;
        } else {
            dataset.sessions.push_back(sessionOf(visit));
        }
    });
    return dataset;
}

/// Where both libraries have corrected a fact, this one's stays.
void mergeCorrections(Library& library, const std::map<RestaurantIndex, Correction>& theirs,
                      const CatalogMapping& mapping)
{
    std::map<RestaurantIndex, Correction> ours = readCorrections(library);
    for (auto [place, correction] : theirs) {
        const RestaurantIndex own = mapping.restaurants.at(place);
        std::erase_if(correction, [&](const auto& entry) { return ours[own].contains(entry.first); });
        if (!correction.empty()) {
            correctRestaurant(library, own, correction);
        }
    }
}

} // namespace

Imported importFiles(const QString& libraryPath, const QStringList& paths, const Job& job,
                     const ImportChoices& choices)
{
    std::vector<OwnData> own;
    // For each merged library, its dataset and its corrections.
    std::map<std::size_t, std::map<RestaurantIndex, Correction>> corrections;
    std::vector<Dataset> datasets;
    std::vector<std::unique_ptr<Library>> sources;
    for (const QString& path : paths) {
        if (isOwnFile(path)) {
            const std::unique_ptr<Library> library = openLibrary(libraryPath);
            own.push_back(readOwnFile(readFile(path), path, withCitiesOf(readCities(*library), choices),
                                      *readKnowledge(*library), job));
            continue;
        }
        if (!Library::isDatabase(path)) {
            datasets.push_back(read(openSource(path, job), job));
            continue;
        }
        job.advance(tr("Reading the library"), 0);
        Dataset dataset = datasetIn(*sources.emplace_back(Library::copyOf(path)), job);
        // Corrections that cannot be applied are damage.
        readCatalog(*sources.back());
        if (!dataset.catalog.cities().empty()) {
            corrections[datasets.size()] = readCorrections(*sources.back());
            datasets.push_back(std::move(dataset));
        }
    }
    const std::unique_ptr<Library> library = openLibrary(libraryPath);

    Imported imported{{}, !sources.empty()};
    library->write([&](auto&) {
        // Withdrawals first, so that nothing of those people is written.
        for (const auto& source : sources) {
            mergeWithdrawals(*library, *source, imported.studies);
        }
        for (const auto& source : sources) {
            mergeStudies(*library, *source, imported.studies, job);
            for (const QString& digest : listKnowledge(*source)) {
                storeKnowledge(*library, digest, readKnowledgeText(*source, digest), false);
            }
        }
        static_cast<ImportSummary&>(imported) = importDatasets(*library, datasets, job);
        for (const auto& [dataset, theirs] : corrections) {
            mergeCorrections(*library, theirs, imported.mappings[dataset]);
        }
        storeOwnData(*library, own, choices.city, imported, job);
        job.throwIfStopped();
    });
    if (std::ranges::any_of(sources, [](const auto& source) { return !listWithdrawals(*source).empty(); })) {
        sealWithdrawals(*library);
    }
    return imported;
}

Imported importOwn(const QString& libraryPath, const OwnData& data, const QString& city, const Job& job)
{
    const std::unique_ptr<Library> library = openLibrary(libraryPath);
    library->verify();
    Imported imported;
    library->write([&](auto&) {
        storeOwnData(*library, std::span(&data, 1), city, imported, job);
        job.throwIfStopped();
    });
    return imported;
}

Imported importDownload(const QString& libraryPath, const DownloadSource& source, const Job& job)
{
    const std::unique_ptr<Library> library = openLibrary(libraryPath);
    return {importDatasets(*library, std::array{read(fetchSource(source, job), job)}, job)};
}

std::size_t exportSessions(const QString& libraryPath, std::optional<Origin> origin, LogFormat format,
                           const QString& folder, const Job& job)
{
    job.advance(tr("Reading the visits"), 0);
    const std::unique_ptr<Library> library = openLibrary(libraryPath);
    std::size_t count = 0;
    FileSet files;
    library->read([&](auto&) {
        const Contents contents = readRestaurants(*library);
        LogExport log(contents.guide(), format);
        forEachVisit(*library, contents.catalog(), {.origin = origin}, [&](const Visit& visit) {
            job.throwIfStopped();
            log.add(visit);
            ++count;
        });
        files = log.finish(origin ? People() : *contents.snapshot.people);
    });
    writeNewFiles(files, folder, job);
    return count;
}

QString describe(const Imported& summary)
{
    QStringList counts;
    for (const auto& [count, one, many] :
         {std::tuple(summary.restaurants, tr("1 restaurant"), tr("%1 restaurants")),
          std::tuple(summary.sessions, tr("1 session"), tr("%1 sessions")),
          std::tuple(summary.people, tr("1 person"), tr("%1 people")),
          std::tuple(summary.ratings, tr("1 rating"), tr("%1 ratings")),
          std::tuple(summary.studies.versions, tr("1 version of a study"), tr("%1 versions of studies")),
          std::tuple(summary.studies.participants, tr("1 participant"), tr("%1 participants"))}) {
        if (count > 0) {
            counts << counted(count, one, many);
        }
    }
    QString text =
        counts.isEmpty() ? tr("Nothing new was imported.") : tr("Imported %1.").arg(listed(counts));
    if (summary.update.changed > 0) {
        text += u' ' + counted(summary.update.changed, tr("1 restaurant has changed."),
                               tr("%1 restaurants have changed."));
    }
    if (summary.update.gone > 0) {
        text += u' ' + counted(summary.update.gone, tr("1 is gone, and no longer suggested."),
                               tr("%1 are gone, and no longer suggested."));
    }
    if (!summary.notes.empty()) {
        text += u' ' + counted(summary.notes.size(), tr("1 thing was passed over."),
                               tr("%1 things were passed over."));
    }
    if (const std::size_t withdrawn = summary.studies.erased + summary.studies.refused; withdrawn > 0) {
        text += u' ' + counted(withdrawn, tr("1 participant has withdrawn, and is not kept."),
                               tr("%1 participants have withdrawn, and are not kept."));
    }
    if (!summary.skipped.empty()) {
        text += u' ' + counted(summary.skipped.size(), tr("1 line, place or file was left out."),
                               tr("%1 lines, places or files were left out."));
    }
    return text;
}

} // namespace entree
