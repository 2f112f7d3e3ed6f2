#include "engine/workspace/experiment.h"

#include "engine/base/files.h"
#include "engine/formats/bundled.h"
#include "engine/formats/folder_writer.h"
#include "engine/formats/trec.h"
#include "engine/lab/dialog_evaluation.h"
#include "engine/lab/fidelity.h"
#include "engine/lab/summary.h"
#include "engine/store/run_store.h"
#include "engine/study/codes.h"
#include "engine/workspace/contents.h"
#include "engine/workspace/study/analysis.h"

#include <QDir>

namespace entree {
namespace {

using Kind = Experiment::Kind;

bool isOnPapersData(const Experiment& experiment)
{
    return experiment.kind != Kind::Own && experiment.kind != Kind::Dialog;
}

const QMap<QString, VisitFilter>& logsByName()
{
    static const QMap<QString, VisitFilter> logs{{u"uci"_s, {Origin::Imported}},
                                                 {u"local"_s, {Origin::Local}},
                                                 {u"all"_s, {}},
                                                 {u"simulated"_s, {Origin::Simulated}},
                                                 {u"both"_s, {.withSimulated = true}}};
    return logs;
}

CityIndex cityFor(const Experiment& experiment, const Contents& contents)
{
    if (isOnPapersData(experiment)) {
        const std::optional<CityIndex> chicago = contents.catalog().chicago();
        if (!chicago) {
            throw Error(tr("This needs the 1996 system's log. Import the UCI Entree data first."));
        }
        return *chicago;
    }
    if (!experiment.city.isEmpty()) {
        return cityNamed(contents.catalog(), experiment.city);
    }
    const People& people = *contents.snapshot.people;
    const CityIndex busiest = defaultCity(contents);
    return contents.visitsByCity[busiest].real < people.size() ? people.front().city : busiest;
}

std::vector<Session> releasedSessions(Library& library, const Catalog& catalog, const QString& study)
{
    const std::set<QUuid> participants = participantKeys(library, study);
    std::vector<Session> sessions = readSessions(library, catalog, {Origin::Study});
    std::erase_if(sessions,
                  [&](const Session& session) { return !participants.contains(ownerKey(session.key)); });
    if (sessions.empty()) {
        throw Error(tr("No visits of the study “%1” have been released.").arg(study));
    }
    return sessions;
}

Log readLog(Library& library, const Experiment& experiment)
{
    Log log{.name = isOnPapersData(experiment) ? u"uci"_s : experiment.sessions};
    library.read([&](auto&) {
        const Contents contents = readRestaurants(library);
        log.snapshot = contents.snapshot;
        log.city = cityFor(experiment, contents);
        if (log.name.isEmpty()) {
            log.name = contents.usualSource(log.city) == Source::Simulated ? u"simulated"_s : u"all"_s;
        }
        log.sessions = logsByName().contains(log.name)
                           ? readSessions(library, contents.catalog(), logsByName()[log.name])
                           : releasedSessions(library, contents.catalog(), log.name);
    });
    if (!logsByName().contains(log.name) && experiment.city.isEmpty()) {
        log.city = log.sessions.back().city;
    }
    log.withPeople = log.name == u"uci" || log.name == u"all" || log.name == u"both";
    for (Session& session : log.sessions) {
        std::erase_if(session.steps, [&](const Step& step) {
            return log.snapshot.guide->catalog().restaurants()[step.restaurant].isGone;
        });
    }
    // A visit that is still going on is no evidence yet.
    const Time lately = currentTime() - idleLimit;
    std::erase_if(log.sessions, [&](const Session& session) {
        return session.city != log.city || (session.ending == Ending::Open && session.started > lately);
    });
    return log;
}

Report runOwn(const Log& log, const Experiment& experiment, const Job& job)
{
    const std::vector<OutsideRun> outside =
        trec::readRuns(experiment.runFiles, log.snapshot.guide->catalog(), job);
    const QString& folder = experiment.exportFolder;
    if (folder.isEmpty()) {
        return summarise(evaluate(log, experiment.plan, job, outside), log, experiment.plan, job);
    }
    const QFileInfo target(QDir::cleanPath(folder));
    QStringList present = QDir(folder).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    // An interrupted export leaves its draft behind.
    present.removeIf([](const QString& name) { return name.startsWith(u".export-"); });
    if (!target.isDir() || !present.isEmpty()) {
        requireNew(folder);
    }
    Results results;
    writeThroughDraft(folder, [&](const QString& draft) {
        results = evaluate(log, experiment.plan, job, outside,
                           trec::exporter(log, draft, experiment.exportDepth, job));
        if (log.hasSimulated()) {
            writeFile(QDir(draft).filePath(u"SIMULATED.txt"_s), caveatsOn(log).front().toUtf8() + '\n');
        }
    });
    return summarise(results, log, experiment.plan, job);
}

} // namespace

void check(const Experiment& experiment, const QString& libraryPath)
{
    if (const QString& log = experiment.sessions; !log.isEmpty() && !logsByName().contains(log) &&
                                                  listVersions(*openLibrary(libraryPath), log).empty()) {
        throw Error(
            tr("There is no log or study “%1”. The logs are: %2.").arg(log, logsByName().keys().join(u", ")));
    }
    const Plan& plan = experiment.plan;
    for (const QString& expression : plan.recommenders) {
        checkedExpression(expression);
    }
    const bool isDialog = experiment.kind == Kind::Dialog;
    if (isDialog) {
        dialogConditions(plan.conditions);
    }
    for (const QString& condition : isDialog ? QStringList() : plan.conditions) {
        conditionNamed(condition, experiment.kind == Kind::Paper2002 ? Protocol::Pick : plan.protocol);
    }
    if (experiment.kind == Kind::Own && plan.recommenders.isEmpty() && experiment.runFiles.isEmpty()) {
        throw Error(tr("Name at least one recommender to evaluate."));
    }
    if (std::isnan(plan.fraction) || plan.fraction < 0 || plan.fraction > 1 ||
        (plan.fraction == 0 && !isDialog)) {
        throw Error(isDialog ? tr("The fraction of the training data must be from 0 to 1.")
                             : tr("The fraction of the training data must be above 0, and at most 1."));
    }
}

FinishedRun runExperiment(const QString& libraryPath, const Experiment& experiment, const Job& job)
{
    check(experiment, libraryPath);
    job.advance(tr("Reading the log"), 0);
    const std::unique_ptr<Library> library = openLibrary(libraryPath);
    const Log log = readLog(*library, experiment);
    FinishedRun run;
    switch (experiment.kind) {
    case Kind::Own: run.report = runOwn(log, experiment, job); break;
    case Kind::Paper2002: run.report = replicate2002(log, experiment.plan, job); break;
    case Kind::Paper2007: run.report = replicate2007(log, experiment.plan, experiment.sides, job); break;
    case Kind::Dialog: run.report = evaluateDialog(log, experiment.plan, job); break;
    case Kind::Fidelity: run.report = reportFidelity(log, experiment.plan.recommenders, job); break;
    }
    if (log.snapshot.guide->knowledge().digest != bundled::knowledge()->digest) {
        run.report.notes.prepend(tr("This run used edited knowledge, not the built-in one."));
    }
    job.throwIfStopped();
    try {
        keepRun(*library, run.report, currentTime());
    } catch (const Error& error) {
        run.keepingFailure = tr("This run was not kept. %1").arg(error.text());
    }
    return run;
}

} // namespace entree
