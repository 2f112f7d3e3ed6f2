#include "app/cli/commands.h"
#include "engine/workspace/contents.h"
#include "engine/workspace/overpass.h"
#include "engine/workspace/transfer.h"

namespace entree::cli {
namespace {

ImportChoices choicesIn(const ImportOptions& options)
{
    ImportChoices choices{options.city.simplified(), options.encoding, options.sheet};
    for (const QString& pair : options.columns) {
        if (!pair.contains(u'=')) {
            throw UsageError(Error(tr("--map takes FIELD=COLUMN, not “%1”.").arg(pair)));
        }
        const QString field = pair.section(u'=', 0, 0).trimmed().toLower();
        choices.columns[field == u"cuisines" ? u"cuisine"_s : field] = pair.section(u'=', 1).trimmed();
    }
    try {
        recogniseColumns({}, choices.columns, {});
    } catch (const Error& error) {
        throw UsageError(error);
    }
    choices.kind = tableKindNames.find(options.kind);
    return choices;
}

Imported importFromMap(const Console& console, const ImportOptions& options, const Job& job)
{
    const std::unique_ptr<Library> library = openLibrary(console.library);
    Overpass overpass(*library,
                      options.server.isEmpty() ? Overpass::usualServer(*library) : QUrl(options.server));
    const std::vector<MapArea> areas = overpass.find(options.place, job);
    if ((areas.size() > 1 && options.pick == 0) || options.pick > std::ssize(areas)) {
        QStringList lines{tr("“%1” could be any of these. Say which with --pick NUMBER.").arg(options.place)};
        for (const MapArea& area : areas) {
            lines << u"  %1  %2: %3"_s.arg(QString::number(lines.size()), area.name, area.about);
        }
        throw Error(lines.join(u'\n'));
    }
    return importOwn(console.library,
                     overpass.fetch(areas[std::max(1, options.pick) - 1], options.city.simplified(),
                                    *readKnowledge(*library), job),
                     {}, job);
}

QJsonArray listProblems(const Console& console, const std::vector<Error>& problems)
{
    constexpr std::size_t mostPrinted = 1000;
    QJsonArray array;
    for (const Error& line : problems) {
        if (array.size() < static_cast<qsizetype>(mostPrinted) || !console.json) {
            console.warn(line.text());
        }
        array << QJsonObject{
            {u"file"_s, line.file()}, {u"line"_s, line.line()}, {u"reason"_s, line.message()}};
    }
    return array;
}

} // namespace

void importData(const Console& console, const ImportOptions& options)
{
    if (options.paths.isEmpty() && options.download.isEmpty() && options.place.isEmpty()) {
        throw UsageError(Error(tr("Name a file or a folder to import, or say --osm CITY or --download.")));
    }
    QString announced;
    const Job job{.progress = [&](const QString& stage, double) {
        if (!console.json && std::exchange(announced, stage) != stage) {
            console.warn(stage + u'…');
        }
    }};
    const Imported summary =
        !options.place.isEmpty() ? importFromMap(console, options, job)
        : !options.download.isEmpty()
            ? importDownload(console.library,
                             options.download == u"entree" ? entreeDownload() : consumersDownload(), job)
            : importFiles(console.library, options.paths, job, choicesIn(options));
    QJsonObject object{{u"restaurants"_s, static_cast<qint64>(summary.restaurants)},
                       {u"sessions"_s, static_cast<qint64>(summary.sessions)},
                       {u"people"_s, static_cast<qint64>(summary.people)},
                       {u"ratings"_s, static_cast<qint64>(summary.ratings)},
                       {u"skipped"_s, listProblems(console, summary.skipped)}};
    if (!summary.update.cities.empty()) {
        object[u"changed"] = static_cast<qint64>(summary.update.changed);
        object[u"gone"] = static_cast<qint64>(summary.update.gone);
    }
    if (!summary.notes.empty()) {
        object[u"notes"] = listProblems(console, summary.notes);
    }
    if (summary.hasLibrary) {
        object[u"participants"] = static_cast<qint64>(summary.studies.participants);
        object[u"withdrawn"] = static_cast<qint64>(summary.studies.erased + summary.studies.refused);
        object[u"clashes"] = QJsonArray::fromStringList(summary.studies.clashes);
    }
    for (const QString& remark : (console.json ? QStringList() : summary.readings) + summary.studies.clashes +
                                     summary.update.remarks) {
        console.warn(remark);
    }
    console.json ? console.print(object) : console.print(describe(summary));
}

} // namespace entree::cli
