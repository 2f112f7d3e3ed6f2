#include "app/cli/commands.h"
#include "engine/workspace/transfer.h"

namespace entree::cli {

void importData(const Console& console, const ImportOptions& options)
{
    if (options.paths.isEmpty() && options.download.isEmpty()) {
        throw UsageError(Error(tr("Name a file or a folder to import, or say --download.")));
    }
    QString announced;
    const Job job{.progress = [&](const QString& stage, double) {
        if (!console.json && std::exchange(announced, stage) != stage) {
            console.warn(stage + u'…');
        }
    }};
    const Imported summary =
        !options.download.isEmpty()
            ? importDownload(console.library,
                             options.download == u"entree" ? entreeDownload() : consumersDownload(), job)
            : importFiles(console.library, options.paths, job);
    QJsonArray skipped;
    for (const Error& line : summary.skipped) {
        console.warn(line.text());
        skipped << QJsonObject{
            {u"file"_s, line.file()}, {u"line"_s, line.line()}, {u"reason"_s, line.message()}};
    }
    for (const QString& clash : summary.studies.clashes) {
        console.warn(clash);
    }
    if (console.json) {
        QJsonObject object{{u"restaurants"_s, static_cast<qint64>(summary.restaurants)},
                           {u"sessions"_s, static_cast<qint64>(summary.sessions)},
                           {u"people"_s, static_cast<qint64>(summary.people)},
                           {u"ratings"_s, static_cast<qint64>(summary.ratings)},
                           {u"skipped"_s, skipped}};
        if (summary.hasLibrary) {
            object[u"participants"] = static_cast<qint64>(summary.studies.participants);
            object[u"withdrawn"] = static_cast<qint64>(summary.studies.erased + summary.studies.refused);
            object[u"clashes"] = QJsonArray::fromStringList(summary.studies.clashes);
        }
        console.print(object);
    } else {
        console.print(describe(summary));
    }
}

} // namespace entree::cli
