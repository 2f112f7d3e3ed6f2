#include "engine/formats/study_export.h"

namespace entree {
namespace {

using Fields = std::vector<ExportTable::Field>;
using tidy::orNull;

/// The tables of a study. Each row begins by saying whose it is, so that none needs a join to be analysed.
class StudyTables {
public:
    StudyTables(const StudyData& data, TidyFiles& files)
        : m_data(data), m_catalog(data.guide->catalog()), m_files(files)
    {
        for (const ExportTable* table :
             {&m_participants, &m_tasks, &m_actions, &m_screens, &m_offers, &m_answers, &m_scores}) {
            files.declare(*table);
        }
    }

    void add(const StudyData::Member& member)
    {
        const Participant& participant = member.participant;
        m_files.add(m_participants, QJsonArray{member.label, cohortNames[participant.cohort], userOf(member),
                                               member.study->name, participant.version, member.study->digest,
                                               participant.station,
                                               conditionNames(*member.study, participant.number).join(u'|'),
                                               tidy::timeOf(participant.consented), member.hasFinished()});
        addLog(member);
        for (const StageOutcome& outcome : outcomesOf(member)) {
            outcome.stage.questionnaire ? addAnswers(outcome) : addTask(outcome);
        }
    }

    static QString userOf(const StudyData::Member& member)
    {
        const Cohort cohort = member.participant.cohort;
        return (cohort == Cohort::Real ? u"participant"_s : cohortNames[cohort]) + u'-' + member.label;
    }

private:
    static ExportTable tableOf(const QString& name, const Fields& own)
    {
        Fields fields{
            {u"participant"_s, tr("The participant's number. If it was given out twice, four signs follow.")},
            {u"cohort"_s, tr("real, pilot or simulated. Each is numbered apart.")},
            {u"condition"_s,
             tr("Its name. Empty for what is asked at the start or the end within subjects.")},
            {u"period"_s, tr("The place of the condition in the participant's order, from 1.")},
            {u"task"_s, tr("Its name. The one named practice is in no result and no rating.")}};
        std::ranges::copy(own, std::back_inserter(fields));
        return {name, fields};
    }

    void addRow(const ExportTable& table, const StudyData::Member& member, const StudyStage& stage,
                const QJsonArray& own)
    {
        QJsonArray row{member.label, cohortNames[m_data.cohort], orNull(member.conditionOf(stage)),
                       stage.condition ? static_cast<int>(stage.period + 1) : QJsonValue(),
                       stage.task ? member.study->tasks[*stage.task].name : QJsonValue()};
        for (const QJsonValue value : own) {
            row << value;
        }
        m_files.add(table, row);
    }

    void addLog(const StudyData::Member& member)
    {
        QJsonValue showing;
        for (int number = 1; const Entry& entry : member.participant.entries) {
            const StudyStage& stage = member.agenda[entry.stage];
            const Event event = entry.event.value_or(Event());
            const QJsonValue next = event.screen.empty() ? QJsonValue() : number;
            addRow(m_actions, member, stage,
                   {number,
                    entry.kind == Entry::Kind::Step ? verbNames[event.verb] : Entry::kindNames[entry.kind],
                    std::exchange(showing, next), next, tidy::idOf(m_catalog, event.restaurant),
                    orNull(event.detail), tidy::criteriaOf(event), event.deadEnd, entry.isClick(),
                    tidy::timeOf(entry.time), static_cast<qint64>(entry.elapsed.count()),
                    member.participant.station, entry.program});
            for (int position = 0; const RestaurantIndex restaurant : event.screen) {
                addRow(m_screens, member, stage, {number, position++, m_catalog.idOf(restaurant)});
            }
            for (const auto& [critique, count] : entry.offers) {
                addRow(m_offers, member, stage, {number, critique, count});
            }
            ++number;
        }
    }

    void addTask(const StageOutcome& outcome)
    {
        QJsonArray row{outcome.task().isPractice,
                       outcome.clicks(),
                       outcome.seconds(),
                       outcome.isSuccess(m_catalog),
                       tidy::idOf(m_catalog, outcome.chosen()),
                       orNull(outcome.task().target),
                       outcome.deadEnds(),
                       outcome.wasInterrupted(),
                       outcome.compounds()};
        for (const Verb verb : allCritiques) {
            row << outcome.uses(verb);
        }
        addRow(m_tasks, outcome.member, outcome.stage, row);
    }

    void addAnswers(const StageOutcome& outcome)
    {
        const Study::Questionnaire& questionnaire = outcome.questionnaire();
        for (const Study::Question& question : questionnaire.questions) {
            const QString answer = outcome.entries.back().answers.value(question.name);
            const bool isPoint = question.kind == Study::Question::Kind::Likert && !answer.isEmpty();
            addRow(m_answers, outcome.member, outcome.stage,
                   {questionnaire.name, question.name, question.text, isPoint ? answer.toInt() : QJsonValue(),
                    isPoint ? QJsonValue() : orNull(answer)});
        }
        if (const std::optional<double> score = outcome.score()) {
            addRow(m_scores, outcome.member, outcome.stage, {questionnaire.name, *score});
        }
    }

    static Fields taskFields()
    {
        Fields fields{{u"practice"_s, tr("Whether it is the practice task.")},
                      {u"clicks"_s, tr("The actions that count as a click.")},
                      {u"seconds"_s, tr("From beginning the task to ending it.")},
                      {u"success"_s, tr("They chose the target or, where there is none, any place.")},
                      {u"chosen"_s, tr("The restaurant's id. Empty if they gave up.")},
                      {u"target"_s, tr("The restaurant that was to be found.")},
                      {u"dead_ends"_s, tr("The clicks that found nothing.")},
                      {u"interrupted"_s, tr("Whether the task was resumed after a crash or a break.")},
                      {u"compound"_s, tr("The compound critiques that were used.")}};
        for (const Verb verb : allCritiques) {
            fields.push_back({verbNames[verb], tr("The uses of this critique, also within a compound one.")});
        }
        return fields;
    }

    const StudyData& m_data;
    const Catalog& m_catalog;
    TidyFiles& m_files;
    const ExportTable::Field m_screen{u"screen"_s, tr("The number of the action that this screen answered.")};
    const ExportTable::Field m_station{u"station"_s,
                                       tr("Its number, or 0 for a computer that is no station.")};
    const ExportTable::Field m_questionnaire{u"questionnaire"_s, tr("Its name.")};
    const ExportTable m_participants{
        u"participants"_s,
        {tableOf({}, {}).fields[0],
         tableOf({}, {}).fields[1],
         {u"user_id"_s, tr("As in ratings.")},
         {u"study"_s, tr("Its name.")},
         {u"version"_s, tr("The id of the study's file together with its frozen data.")},
         {u"digest"_s, tr("Of the study's file.")},
         m_station,
         {u"conditions"_s, tr("In the participant's order, joined by |.")},
         {u"consented"_s, tr("UTC.")},
         {u"finished"_s, tr("Whether they came to the end.")}}};
    const ExportTable m_tasks = tableOf(u"tasks"_s, taskFields());
    const ExportTable m_actions = tableOf(
        u"actions"_s,
        {{u"number"_s, tr("Within the participant's whole log, from 1.")},
         {u"action"_s,
          tr("begin, new_search, choose, give_up, answer, resume, or one that docs/data.md lists.")},
         {u"on_screen"_s, tr("The screen on which it was taken. Empty if that showed no restaurants.")},
         {u"to_screen"_s, tr("The screen that answered it. Empty if that showed no restaurants.")},
         {u"restaurant"_s, tr("The start, or else the main suggestion that was acted on.")},
         {u"detail"_s,
          tr("The further scales of a compound critique, or what was pinned, unpinned or dropped.")},
         {u"criteria"_s, tr("The query or the chosen cuisine, as JSON.")},
         {u"dead_end"_s, tr("Whether it found nothing.")},
         {u"is_click"_s,
          tr("Every step and new search is. A click on the trail is several backs, and counts once.")},
         {u"time"_s, tr("UTC.")},
         {u"elapsed_ms"_s,
          tr("Since the task or the questionnaire began, without the time that the program was down.")},
         m_station,
         {u"program"_s, tr("The version of Entree.")}});
    const ExportTable m_screens =
        tableOf(u"screens"_s, {m_screen, tidy::screens().fields[2], tidy::screens().fields[3]});
    const ExportTable m_offers =
        tableOf(u"offers"_s,
                {m_screen,
                 {u"critique"_s, tr("A critique that the screen offered. A compound one has several words. "
                                    "Every screen also offers cuisine.")},
                 {u"count"_s, tr("The places that it would find. The Classic view does not show this.")}});
    const ExportTable m_answers =
        tableOf(u"answers"_s,
                {m_questionnaire,
                 {u"question"_s, tr("Its name.")},
                 {u"wording"_s, tr("As it was asked.")},
                 {u"point"_s, tr("A Likert answer as it was given, from 1.")},
                 {u"text"_s, tr("A choice or free text. If both are empty, the question was skipped.")}});
    const ExportTable m_scores = tableOf(
        u"scores"_s,
        {m_questionnaire,
         {u"score"_s, tr("The mean of its Likert answers, with the reversed ones turned. For the System "
                         "Usability Scale, 0 to 100.")}});
};

} // namespace

FileSet studyFiles(const StudyData& data, LogFormat format, const Job& job)
{
    LogExport log(*data.guide, format);
    StudyTables tables(data, log.tidyFiles());
    for (double done = 0; const StudyData::Member& member : data.members) {
        job.advance(tr("Exporting"), done++ / static_cast<double>(data.members.size()));
        if (format == LogFormat::Csv || format == LogFormat::Jsonl) {
            tables.add(member);
        }
        for (const Visit& visit : visitsOf(data, member)) {
            log.addRatings(visit, StudyTables::userOf(member));
        }
    }
    FileSet files = log.finishRatings({});
    if (data.cohort != Cohort::Real) {
        files[cohortNames[data.cohort].toUpper() + u".txt"_s] =
            tr("These are %1 participants, not the study's real ones.\n")
                .arg(cohortNames[data.cohort])
                .toUtf8();
    }
    return files;
}

} // namespace entree
