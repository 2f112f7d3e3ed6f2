#include "app/cli/reports.h"
#include "engine/store/run_store.h"

#include <QDateTime>

namespace entree::cli {
namespace {

QString moreTables()
{
    return tr("More tables are in the Lab, in --json, and under “runs latest --table NAME”: %1.");
}

void printRuns(const Console& console, const std::vector<RunEntry>& entries)
{
    QJsonArray array;
    QList<QStringList> table;
    for (const RunEntry& entry : entries) {
        const QString when = dateTimeOf(entry.finished).toString(Qt::ISODate);
        array << QJsonObject{
            {u"id"_s, static_cast<qint64>(entry.id)}, {u"finished"_s, when}, {u"title"_s, entry.title}};
        table << QStringList{QString::number(entry.id), when, entry.title};
    }
    if (console.json) {
        console.print({{u"runs"_s, array}});
    } else {
        console.printTable(table);
    }
}

} // namespace

void evaluate(const Console& console, const Experiment& experiment)
{
    try {
        check(experiment, console.library);
    } catch (const Error& error) {
        throw UsageError(error);
    }
    int announced = 0;
    const Job job{.progress = [&](const QString& stage, double fraction) {
        if (const int fifths = static_cast<int>(5 * fraction);
            !console.json && std::exchange(announced, fifths) != fifths) {
            console.warn(u"%1: %2%"_s.arg(stage).arg(20 * fifths));
        }
    }};
    const FinishedRun run = runExperiment(console.library, experiment, job);
    printReport(console, run.report, moreTables());
    if (!run.keepingFailure.isEmpty()) {
        console.warn(run.keepingFailure);
    }
}

void runs(const Console& console, const RunsOptions& options)
{
    const std::unique_ptr<Library> library = openLibrary(console.library);
    const std::vector<RunEntry> entries = listRuns(*library);
    if (options.run.isEmpty() && options.table.isEmpty() && options.format.isEmpty()) {
        printRuns(console, entries);
        return;
    }
    const auto entry = options.run.isEmpty() || options.run == u"latest"
                           ? entries.begin()
                           : std::ranges::find(entries, options.run.toLongLong(), &RunEntry::id);
    if (entry == entries.end()) {
        throw Error(entries.empty() ? tr("The library has no runs yet.")
                                    : tr("The library has no run “%1”.").arg(options.run));
    }
    const Report report = readRun(*library, entry->id);
    if (options.table.isEmpty() && options.format.isEmpty()) {
        printReport(console, report, moreTables());
        return;
    }
    printOneTable(console, report, options.table.isEmpty() ? u"results"_s : options.table, options.format);
}

} // namespace entree::cli
