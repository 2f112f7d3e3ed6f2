#include "engine/workspace/transfer.h"

#include "engine/formats/consumers.h"
#include "engine/formats/folder_writer.h"
#include "engine/formats/uci/reader.h"
#include "engine/workspace/contents.h"

namespace entree {
namespace {

Dataset read(const SourceFiles& files, const Job& job)
{
    return files.contents.contains(entreeLandmark) ? uci::read(files, job) : readConsumers(files);
}

} // namespace

ImportSummary importFiles(const QString& libraryPath, const QStringList& paths, const Job& job)
{
    std::vector<Dataset> datasets;
    for (const QString& path : paths) {
        datasets.push_back(read(openSource(path, job), job));
    }
    return importDatasets(*openLibrary(libraryPath), datasets, job);
}

ImportSummary importDownload(const QString& libraryPath, const DownloadSource& source, const Job& job)
{
    const std::unique_ptr<Library> library = openLibrary(libraryPath);
    return importDatasets(*library, std::array{read(fetchSource(source, job), job)}, job);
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

QString describe(const ImportSummary& summary)
{
    QStringList counts;
    for (const auto& [count, one, many] :
         {std::tuple(summary.restaurants, tr("1 restaurant"), tr("%1 restaurants")),
          std::tuple(summary.sessions, tr("1 session"), tr("%1 sessions")),
          std::tuple(summary.people, tr("1 person"), tr("%1 people")),
          std::tuple(summary.ratings, tr("1 rating"), tr("%1 ratings"))}) {
        if (count > 0) {
            counts << counted(count, one, many);
        }
    }
    QString text =
        counts.isEmpty() ? tr("Nothing new was imported.") : tr("Imported %1.").arg(listed(counts));
    if (!summary.skipped.empty()) {
        text +=
            u' ' + counted(summary.skipped.size(), tr("1 line or file could not be read and was left out."),
                           tr("%1 lines or files could not be read and were left out."));
    }
    return text;
}

} // namespace entree
