#include "engine/study/results.h"

#include "engine/base/text.h"
#include "engine/conversation/page.h"
#include "engine/study/inference.h"

#include <QDateTime>
#include <QTimeZone>

namespace entree {
namespace {

using inference::Values;

/// One thing that was measured: each participant's values of it, by condition.
class Measure {
public:
    QString name;
    bool isShare = false;

    void add(const QString& condition, const StudyData::Member& member, double value)
    {
        m_values[condition][&member].push_back(value);
    }

    /// One for each participant who has any in this condition, and in those others too.
    Values in(const QString& condition, const QStringList& others = {}) const
    {
        Values means;
        for (const auto& [member, values] : m_values.value(condition)) {
            if (std::ranges::all_of(others, [&, who = member](const QString& other) {
                    return m_values.contains(other) && m_values.constFind(other)->contains(who);
                })) {
                means.push_back(std::reduce(values.begin(), values.end()) /
                                static_cast<double>(values.size()));
            }
        }
        return means;
    }

private:
    QMap<QString, std::map<const StudyData::Member*, Values>> m_values;
};

/// In the order in which they first occur.
class Measures : public std::vector<Measure> {
public:
    Measure& operator[](const QString& name)
    {
        const auto found = std::ranges::find(*this, name, &Measure::name);
        if (found != end()) {
            return *found;
        }
        emplace_back().name = name;
        return back();
    }
};

struct Findings {
    Measures main;
    Measures critiques;
    Measures questions;
    /// By question, condition and answer.
    std::map<std::array<QString, 3>, int> choices;
    QList<QJsonObject> comments;
    QMap<QString, int> tasks;
};

void addTask(Findings& findings, const StageOutcome& outcome, const Guide& guide, CityIndex city)
{
    const QString condition = outcome.member.conditionOf(outcome.stage);
    ++findings.tasks[condition];
    findings.main[u"clicks"_s].add(condition, outcome.member, outcome.clicks());
    findings.main[u"seconds"_s].add(condition, outcome.member, outcome.seconds());
    findings.main[u"success"_s].add(condition, outcome.member, outcome.isSuccess(guide.catalog()) ? 1 : 0);
    findings.main[u"success"_s].isShare = true;
    findings.main[u"dead_ends"_s].add(condition, outcome.member, outcome.deadEnds());
    for (const Verb verb : allCritiques) {
        const Abilities& able = guide.abilitiesOf(city);
        if (scaleOf(verb) ? !able.has(*scaleOf(verb)) : verb == Verb::Closer && !able.hasPositions) {
            continue;
        }
        findings.critiques[verbNames[verb]].add(condition, outcome.member, outcome.uses(verb));
    }
    findings.critiques[u"compound"_s].add(condition, outcome.member, outcome.compounds());
}

void addAnswers(Findings& findings, const StageOutcome& outcome)
{
    const QString condition = outcome.member.conditionOf(outcome.stage);
    const Study::Questionnaire& questionnaire = outcome.questionnaire();
    if (const std::optional<double> score = outcome.score()) {
        findings.main[questionnaire.name + u"_score"_s].add(condition, outcome.member, *score);
    }
    for (const Study::Question& question : questionnaire.questions) {
        const QString name = questionnaire.name + u'.' + question.name;
        const QString answer = outcome.entries.back().answers.value(question.name);
        if (answer.isEmpty()) {
            continue;
        }
        if (question.kind == Study::Question::Kind::Likert) {
            findings.questions[name].add(condition, outcome.member, answer.toInt());
        } else if (question.kind == Study::Question::Kind::Choice) {
            ++findings.choices[{name, condition, answer}];
        } else {
            findings.comments << QJsonObject{{u"question"_s, name},
                                             {u"participant"_s, outcome.member.label},
                                             {u"condition"_s, condition},
                                             {u"answer"_s, answer}};
        }
    }
}

Findings findingsOf(const StudyData& data)
{
    Findings findings;
    for (const bool isTask : {true, false}) {
        for (const StudyData::Member& member : data.members) {
            for (const StageOutcome& outcome : outcomesOf(member)) {
                if (isTask && !outcome.stage.questionnaire && !outcome.task().isPractice) {
                    addTask(findings, outcome, *data.guide, data.city);
                } else if (!isTask && outcome.stage.questionnaire) {
                    addAnswers(findings, outcome);
                }
            }
        }
    }
    return findings;
}

void put(QJsonObject& row, const QString& key, const inference::Estimate& estimate)
{
    row[key] = estimate.mean;
    if (estimate.interval) {
        row[key + u"_low"_s] = estimate.interval->first;
        row[key + u"_high"_s] = estimate.interval->second;
    }
}

void put(QJsonObject& row, const QString& key, const Measure& measure, const Values& values)
{
    if (!values.empty()) {
        inference::Estimate estimate =
            measure.isShare ? inference::shareOf(values) : inference::meanOf(values);
        // No measure can be negative.
        if (estimate.interval) {
            estimate.interval->first = std::max(0.0, estimate.interval->first);
        }
        put(row, key, estimate);
    }
}

std::vector<Study::Condition> conditionsOf(const StudyData& data)
{
    std::vector<Study::Condition> all;
    for (const auto& study : data.studies) {
        std::ranges::copy_if(study->conditions, std::back_inserter(all), [&](const auto& condition) {
            return std::ranges::count(all, condition.name, &Study::Condition::name) == 0;
        });
    }
    return all;
}

Table overviewTable(const StudyData& data, Findings& findings)
{
    Table table{.id = u"conditions"_s,
                .title = tr("Conditions"),
                .columns = {{u"name"_s, tr("Condition")},
                            {u"participants"_s, tr("Assigned")},
                            {u"measured"_s, tr("Measured")},

                            {u"clicks"_s, tr("Clicks a task"), 2},
                            {u"seconds"_s, tr("Seconds"), 1},
                            {u"success"_s, tr("Success"), 0, true},
                            {u"tasks"_s, tr("Tasks")},
                            {u"recommender"_s, tr("Recommender")}},
                .chart = {u"name"_s, u"clicks"_s}};
    for (const Study::Condition& condition : conditionsOf(data)) {
        const auto isAssigned = [&](const StudyData::Member& member) {
            return std::ranges::any_of(member.agenda, [&](const StudyStage& stage) {
                return member.conditionOf(stage) == condition.name;
            });
        };
        QJsonObject row{
            {u"name"_s, condition.name},
            {u"recommender"_s, condition.recommender},
            {u"participants"_s, static_cast<int>(std::ranges::count_if(data.members, isAssigned))},
            {u"measured"_s, static_cast<int>(findings.main[u"clicks"_s].in(condition.name).size())},
            {u"tasks"_s, findings.tasks.value(condition.name)}};
        for (const QString& key : {u"clicks"_s, u"seconds"_s, u"success"_s}) {
            put(row, key, findings.main[key], findings.main[key].in(condition.name));
        }
        table.rows << row;
    }
    return table;
}

/// What belongs to no condition stands under "(all)".
Table meansTable(Table table, const Column& subject, const Measures& measures, QStringList conditions)
{
    table.columns = {subject,
                     {u"condition"_s, tr("Condition")},
                     {u"participants"_s, tr("Participants")},
                     {u"mean"_s, tr("Mean"), 2},
                     {u"mean_low"_s, tr("95% from"), 2},
                     {u"mean_high"_s, tr("to"), 2}};
    conditions << QString();
    for (const Measure& measure : measures) {
        for (const QString& condition : conditions) {
            if (const Values values = measure.in(condition); !values.empty()) {
                QJsonObject row{{subject.key, measure.name},
                                {u"condition"_s, condition.isEmpty() ? tr("(all)") : condition},
                                {u"participants"_s, static_cast<int>(values.size())}};
                put(row, u"mean"_s, measure, values);
                table.rows << row;
            }
        }
    }
    return table;
}

/// Within subjects, only those count who have a value in each of the conditions.
QJsonObject testRow(const Measure& measure, const QStringList& conditions, bool isWithin)
{
    std::vector<Values> groups;
    std::size_t count = 0;
    bool isYesOrNo = measure.isShare;
    for (const QString& condition : conditions) {
        const Values& group =
            groups.emplace_back(measure.in(condition, isWithin ? conditions : QStringList()));
        count = isWithin ? group.size() : count + group.size();
        isYesOrNo &= std::ranges::all_of(group, [](double value) { return value == 0 || value == 1; });
    }
    using namespace inference;
    const auto pairTest = isYesOrNo ? (isWithin ? mcNemar : fisherExact) : (isWithin ? pairedT : welchT);
    const Test test = groups.size() == 2 ? pairTest(groups[0], groups[1])
                      : isWithin         ? repeatedAnova(groups)
                                         : welchAnova(groups);
    QJsonObject row{{u"measure"_s, measure.name},
                    {u"comparison"_s, groups.size() == 2 ? conditions.join(u" − ") : tr("(all)")},
                    {u"test"_s, test.name},
                    {u"participants"_s, static_cast<int>(count)}};
    for (const auto& [key, value] :
         {std::pair(u"p"_s, test.p), std::pair(u"statistic"_s, test.statistic),
          std::pair(u"df"_s, test.freedom), std::pair(u"df_error"_s, test.errorFreedom)}) {
        row[key] = value ? *value : QJsonValue();
    }
    if (test.difference) {
        put(row, u"difference"_s, *test.difference);
    }
    return row;
}

Table testsTable(const Measures& measures, const QStringList& conditions, bool isWithin)
{
    Table table{.id = u"tests"_s,
                .title = tr("Tests"),
                .columns = {{u"measure"_s, tr("Measure")},
                            {u"comparison"_s, tr("Comparison")},
                            {u"test"_s, tr("Test")},
                            {u"participants"_s, tr("N")},
                            {u"difference"_s, tr("Difference"), 2},
                            {u"difference_low"_s, tr("95% from"), 2},
                            {u"difference_high"_s, tr("to"), 2},
                            {u"statistic"_s, tr("t or F"), 2},
                            {u"df"_s, tr("df"), 1},
                            {u"p"_s, tr("p"), 4}}};
    if (conditions.size() > 2) {
        table.columns.insert(table.columns.end() - 1, {u"df_error"_s, tr("df of error"), 1});
        table.columns.push_back({u"p_holm"_s, tr("p, Holm"), 4});
    }
    for (const Measure& measure : measures) {
        if (std::ranges::all_of(conditions, [&](const QString& name) { return measure.in(name).empty(); })) {
            continue;
        }
        if (conditions.size() > 2) {
            table.rows << testRow(measure, conditions, isWithin);
        }
        const qsizetype firstPair = table.rows.size();
        Values ps;
        for (qsizetype a = 0; a < conditions.size(); ++a) {
            for (qsizetype b = a + 1; b < conditions.size(); ++b) {
                table.rows << testRow(measure, {conditions[a], conditions[b]}, isWithin);
                ps.push_back(table.rows.back().value(u"p").toDouble(1));
            }
        }
        for (qsizetype at = firstPair; const double corrected : inference::holm(ps)) {
            QJsonObject& row = table.rows[at++];
            row[u"p_holm"] = row.value(u"p").isDouble() ? corrected : QJsonValue();
        }
    }
    return table;
}

std::vector<Table> answerTables(const Findings& findings)
{
    const Column question{u"question"_s, tr("Question")};
    const Column condition{u"condition"_s, tr("Condition")};
    const Column answer{u"answer"_s, tr("Answer")};
    Table choices{
        u"choices"_s, tr("Choices"), {question, condition, answer, {u"count"_s, tr("Count")}}, {}, true};
    for (const auto& [key, count] : findings.choices) {
        choices.rows << QJsonObject{
            {question.key, key[0]}, {condition.key, key[1]}, {answer.key, key[2]}, {u"count"_s, count}};
    }
    return {choices,
            {u"comments"_s,
             tr("Free text"),
             {question, {u"participant"_s, tr("Participant")}, condition, answer},
             {},
             true,
             findings.comments}};
}

} // namespace

Table rosterOf(const StudyData& data)
{
    Table table{.id = u"roster"_s,
                .title = tr("Participants"),
                .columns = {{u"participant"_s, tr("Number")},
                            {u"station"_s, tr("Station")},
                            {u"conditions"_s, tr("Conditions")},
                            {u"progress"_s, tr("Progress")},
                            {u"consented"_s, tr("Consented, UTC")}},
                .isDetail = true};
    for (const StudyData::Member& member : data.members) {
        const Participant& participant = member.participant;
        table.rows << QJsonObject{
            {u"participant"_s, member.label},
            {u"station"_s, participant.station > 0 ? participant.station : QJsonValue()},
            {u"conditions"_s, conditionNames(*member.study, participant.number).join(u" → ")},
            {u"progress"_s, member.hasFinished()
                                ? tr("finished")
                                : tr("%1 of %2 parts").arg(participant.progress()).arg(member.agenda.size())},
            {u"consented"_s, dateTimeOf(participant.consented).toString(u"yyyy-MM-dd HH:mm")}};
    }
    return table;
}

Report resultsOf(const StudyData& data)
{
    const Study& study = *data.studies.front();
    Findings findings = findingsOf(data);
    QStringList conditions;
    std::ranges::transform(conditionsOf(data), std::back_inserter(conditions), &Study::Condition::name);
    const auto finished = std::ranges::count_if(data.members, &StudyData::Member::hasFinished);
    Report report{
        .title = data.cohort == Cohort::Real ? study.title
                                             : u"%1 (%2)"_s.arg(study.title, cohortNames[data.cohort]),
        .settings = {{u"study"_s, study.name},
                     {u"version"_s, data.versions.isEmpty() ? tr("none yet") : data.versions.join(u' ')},
                     {u"digest"_s, study.digest},
                     {u"cohort"_s, cohortNames[data.cohort]},
                     {u"design"_s, Study::designNames[study.design]},
                     {u"participants"_s, static_cast<int>(data.members.size())},
                     {u"finished"_s, static_cast<int>(finished)}},
        .notes = data.notes};
    if (data.cohort == Cohort::Simulated) {
        report.notes.prepend(tr("These participants are simulated. Their times and answers are made up."));
    }
    report.notes << tr("Each participant counts once in a condition, with the mean of their finished tasks. "
                       "The practice is left out.");
    report.tables = {overviewTable(data, findings),
                     meansTable({.id = u"measures"_s,
                                 .title = tr("Measures"),
                                 .chart = {.x = u"condition"_s, .y = u"mean"_s, .facet = u"measure"_s}},
                                {u"measure"_s, tr("Measure")}, findings.main, conditions),
                     testsTable(findings.main, conditions, study.design == Study::Design::Within),
                     meansTable({.id = u"critiques"_s,
                                 .title = tr("Uses of each critique in a task"),
                                 .chart = {.x = u"critique"_s, .y = u"mean"_s, .facet = u"condition"_s}},
                                {u"critique"_s, tr("Critique")}, findings.critiques, conditions),
                     meansTable({.id = u"questions"_s,
                                 .title = tr("Likert questions, as answered"),
                                 .chart = {.x = u"condition"_s, .y = u"mean"_s, .facet = u"question"_s},
                                 .isDetail = true},
                                {u"question"_s, tr("Question")}, findings.questions, conditions)};
    std::ranges::move(answerTables(findings), std::back_inserter(report.tables));
    report.tables.push_back(rosterOf(data));
    return report;
}

} // namespace entree
