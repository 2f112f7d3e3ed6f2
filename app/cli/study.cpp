#include "app/cli/study.h"

#include "app/cli/reports.h"
#include "engine/base/files.h"
#include "engine/formats/bundled.h"
#include "engine/formats/study_file.h"
#include "engine/study/codes.h"
#include "engine/study/results.h"
#include "engine/workspace/study/enrolment.h"
#include "engine/workspace/study/freezing.h"
#include "engine/workspace/study/messages.h"
#include "engine/workspace/study/stations.h"

#include <QFileInfo>

namespace entree::cli {
namespace {

/// A file, or else the name of a study that the library has. Only one that is to run needs its city.
Study studyIn(Library& library, const StudyOptions& options, bool isToRun = false)
{
    if (!QFileInfo(options.study).isFile()) {
        return studyNamed(library, options.study);
    }
    const QString text = readTomlText(options.study);
    return isToRun ? checkedStudy(library, text, options.study) : parseStudy(text, options.study);
}

StudyData dataOf(const Console& console, const StudyOptions& options)
{
    const std::unique_ptr<Library> library = openLibrary(console.library);
    return readStudy(*library, {studyIn(*library, options), options.cohort, options.version}, {});
}

void tell(const Console& console, const QJsonObject& object, const QString& sentence)
{
    console.json ? console.print(object) : console.print(sentence);
}

} // namespace

void checkStudy(const Console& console, const StudyOptions& options)
{
    const std::unique_ptr<Library> library = openLibrary(console.library);
    const Study study = studyIn(*library, options, true);
    setUp(*library, study, {}, /*keeps*/ false);
    const QString standing = standingOf(*library, study);
    tell(console,
         {{u"ok"_s, true},
          {u"name"_s, study.name},
          {u"digest"_s, study.digest},
          {u"group"_s, balancedGroupSize(study)},
          {u"summary"_s, outlineOf(study)},
          {u"standing"_s, standing}},
         tr("“%1” has no mistakes. %2 %3").arg(study.name, outlineOf(study), standing));
}

void printExampleStudy(const Console& console)
{
    tell(console, {{u"text"_s, bundled::exampleStudy()}}, bundled::exampleStudy().trimmed());
}

void listStudies(const Console& console)
{
    Table table{.id = u"versions"_s,
                .columns = {{u"study"_s, tr("Study")},
                            {u"label"_s, tr("Version")},
                            {u"id"_s, tr("Id")},
                            {u"real"_s, tr("Real")},
                            {u"pilot"_s, tr("Pilot")},
                            {u"simulated"_s, tr("Simulated")}}};
    QJsonArray array;
    for (const StudyVersion& version : listVersions(*openLibrary(console.library))) {
        const auto [real, pilot, simulated] = version.participants;
        table.rows << QJsonObject{{u"study"_s, version.study},   {u"label"_s, version.label()},
                                  {u"id"_s, version.id},         {u"version"_s, version.number},
                                  {u"digest"_s, version.digest}, {u"real"_s, real},
                                  {u"pilot"_s, pilot},           {u"simulated"_s, simulated}};
        array << table.rows.back();
    }
    console.json ? console.print({{table.id, array}}) : console.printTable(table.cells());
}

void simulateParticipants(const Console& console, const StudyOptions& options)
{
    std::vector<int> numbers;
    try {
        numbers = participantNumbers(options.participants);
    } catch (const Error& error) {
        throw UsageError(error);
    }
    const std::unique_ptr<Library> library = openLibrary(console.library);
    const std::shared_ptr<const Rig> rig = setUp(*library, studyIn(*library, options, true), {}).rig;
    const std::size_t added = simulateStudy(*library, rig, numbers, {});
    tell(console, {{u"participants"_s, static_cast<qint64>(added)}, {u"version"_s, rig->version}},
         describeSimulation(added, numbers.size()));
}

void reportStudy(const Console& console, const StudyOptions& options)
{
    const StudyData data = dataOf(console, options);
    const Report report = resultsOf(data);
    if (!options.table.isEmpty()) {
        printOneTable(console, report, options.table, options.format);
    } else if (console.json) {
        QJsonObject object = toJson(report);
        object[u"participants"] = static_cast<qint64>(data.members.size());
        console.print(object);
    } else {
        printReport(console, report,
                    tr("More tables are on the Studies page, in --json, and under --table NAME: %1."));
    }
}

void withdrawParticipant(const Console& console, const StudyOptions& options)
{
    if (options.code.isEmpty() && options.participant == 0) {
        throw UsageError(Error(tr("Say who withdraws, with --participant or --code.")));
    }
    const std::unique_ptr<Library> library = openLibrary(console.library);
    const QString study = studyIn(*library, options).name;
    const bool wasHere = withdraw(
        *library, study,
        options.code.isEmpty() ? participantNumbered(*library, study, options.cohort, options.participant)
                               : participantKey(options.code));
    tell(console, {{u"withdrawn"_s, true}, {u"erased"_s, wasHere}}, describeWithdrawal(wasHere));
}

void prepareStudy(const Console& console, const StudyOptions& options)
{
    const std::unique_ptr<Library> library = openLibrary(console.library);
    const std::shared_ptr<const Rig> rig = setUp(*library, studyIn(*library, options, true), {}).rig;
    QJsonArray array;
    QStringList lines{tr("Wrote %1. Import it on each station.").arg(options.to)};
    for (const Station& station :
         prepareStations(*library, *rig, options.stations, options.each, options.to)) {
        array << QJsonObject{
            {u"station"_s, station.number}, {u"first"_s, station.first}, {u"last"_s, station.last}};
        lines << station.label();
    }
    tell(console, {{u"pack"_s, options.to}, {u"version"_s, rig->version}, {u"stations"_s, array}},
         lines.join(u'\n'));
}

void handStudyBack(const Console& console, const StudyOptions& options)
{
    const std::unique_ptr<Library> library = openLibrary(console.library);
    const std::size_t count = handBack(*library, studyIn(*library, options).name, options.to, {});
    tell(console, {{u"file"_s, options.to}, {u"participants"_s, static_cast<qint64>(count)}},
         tr("Wrote %1 to %2.").arg(participantCount(count), options.to));
}

void releaseStudy(const Console& console, const StudyOptions& options)
{
    const std::unique_ptr<Library> library = openLibrary(console.library);
    const std::size_t count = release(*library, studyIn(*library, options).name, {});
    tell(console, {{u"sessions"_s, static_cast<qint64>(count)}}, describeRelease(count));
}

void exportStudyData(const Console& console, const StudyOptions& options)
{
    const StudyData data = dataOf(console, options);
    const LogFormat format = *logFormatNames.find(options.format);
    exportStudy(data, format, options.to, {});
    const QString note = (data.notes + QStringList(lossesOfStudy(format))).join(u' ').trimmed();
    tell(console,
         {{u"folder"_s, options.to},
          {u"participants"_s, static_cast<qint64>(data.members.size())},
          {u"note"_s, note}},
         tr("Wrote %1 to %2. %3").arg(participantCount(data.members.size()), options.to, note).trimmed());
}

} // namespace entree::cli
