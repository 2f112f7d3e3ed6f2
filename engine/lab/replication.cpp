#include "engine/lab/replication.h"

#include "engine/lab/statistics.h"
#include "engine/lab/summary.h"
#include "engine/recommend/language/recipes.h"

namespace entree {
namespace {

constexpr QLatin1StringView recommenderKey("recommender");
constexpr QLatin1StringView conditionKey("condition");

Report run(const Log& log, const Plan& plan, const Job& job)
{
    return summarise(evaluate(log, plan, job), log, plan, job);
}

Table named(Table table, const QString& id, const QString& title)
{
    table.id = id;
    table.title = title;
    return table;
}

QJsonValue cellOf(const Table& results, const QJsonValue& recommender, const QJsonValue& condition,
                  QStringView key)
{
    const auto row = std::ranges::find_if(results.rows, [&](const QJsonObject& one) {
        return one[recommenderKey] == recommender && one[conditionKey] == condition;
    });
    return row == results.rows.end() ? QJsonValue() : row->value(key);
}

/// Accuracy as the profile grows, in sessions of fifteen ratings.
Table learningCurves(const Table& results, const QStringList& recommenders)
{
    Table table =
        results.where(recommenderKey, recommenders).where(conditionKey, {u"S15P4"_s, u"S15P6"_s, u"S15P8"_s});
    for (QJsonObject& row : table.rows) {
        row[u"profile"] = row.value(conditionKey).toString().section(u'P', 1).toInt();
    }
    table.columns[1] = {u"profile"_s, tr("Ratings in the profile")};
    table.chart = {u"profile"_s, u"accuracy"_s, recommenderKey};
    return table;
}

Table boosts(const Table& results, const QStringList& recommenders)
{
    Table table{u"figure12"_s,
                tr("Figure 12: boost over the average"),
                {{recommenderKey, tr("Recommender")},
                 {u"size"_s, tr("Session size")},
                 {u"boost"_s, tr("Accuracy less that of avg"), 1, true}},
                {u"size"_s, u"boost"_s, recommenderKey}};
    for (const QJsonObject& row : results.where(recommenderKey, recommenders)
                                      .where(conditionKey, {u"S15P8"_s, u"S10P5"_s, u"S5P2"_s})
                                      .rows) {
        table.rows << QJsonObject{
            {recommenderKey, row[recommenderKey]},
            {u"size"_s, static_cast<int>(conditionNamed(row[conditionKey].toString(), Protocol::Pick).size)},
            {u"boost"_s, row[u"accuracy"].toDouble() -
                             cellOf(results, u"avg"_s, row[conditionKey], u"accuracy").toDouble()}};
    }
    return table;
}

void addEntriesOnly(Report& report, const Log& log, Plan plan, const Job& job)
{
    plan.entriesOnly = true;
    const Report side = run(log, plan, job);
    Table table = named(side.tables.front(), u"entries_only"_s, tr("Entry points only (§3.2)"));
    table.columns.insert(table.columns.begin() + 6, {u"arc_with_exits"_s, tr("ARC with Exits"), 1});
    std::vector<double> without;
    std::vector<double> with;
    for (QJsonObject& row : table.rows) {
        row[u"arc_with_exits"] =
            cellOf(*report.table(u"results"), row.value(recommenderKey), row.value(conditionKey), u"arc");
        without.push_back(row[u"arc"].toDouble());
        with.push_back(row[u"arc_with_exits"].toDouble());
    }
    if (const std::optional<double> r = correlation(without, with)) {
        report.notes << tr("With entry points as the only likes, ARC correlates with the full study's at r = "
                           "%1, over %2 cells.")
                            .arg(*r, 0, 'f', 2)
                            .arg(with.size());
    }
    for (const QString& note : side.notes) {
        if (!report.notes.contains(note)) {
            report.notes << tr("Entry points only: %1").arg(note);
        }
    }
    report.tables.push_back(table);
}

} // namespace

Report replicate2002(const Log& log, Plan plan, const Job& job)
{
    const QStringList scales{u"avg"_s, u"avg(ratings=scalar)"_s, u"cfp"_s, u"cfp(ratings=scalar)"_s};
    const QStringList peers{u"cfp"_s, u"cfs"_s, u"cfh(vote=nearest)"_s, u"cfh"_s};
    const QStringList techniques = QStringList{u"random"_s, u"avg"_s} + peers;
    plan.protocol = Protocol::Pick;
    plan.recommenders = techniques + scales;
    for (QString& name : plan.conditions) {
        const Condition condition = conditionNamed(name, plan.protocol);
        name = condition.name.section(u'P', 0, 0) + u'P' + QString::number(condition.told);
    }
    Report report = run(log, plan, job);
    report.title = tr("Burke 2002, Figures 8 to 12");
    report.notes << tr("The paper's “Heuristic” is cfh(vote=nearest).");
    const Table results = report.tables.front();
    for (Table& table : report.tables) {
        table.isDetail = true;
    }
    const auto at = [&](const QString& condition) {
        return results.where(recommenderKey, techniques).where(conditionKey, {condition});
    };
    report.tables.insert(report.tables.begin(),
                         {named(learningCurves(results, scales), u"figure8"_s,
                                tr("Figure 8: binary and scalar ratings, sessions of 15")),
                          named(learningCurves(results, techniques), u"figure9"_s,
                                tr("Figure 9: the techniques, sessions of 15")),
                          named(at(u"S10P5"_s), u"figure10"_s, tr("Figure 10: sessions of 10")),
                          named(at(u"S5P2"_s), u"figure11"_s, tr("Figure 11: sessions of 5")),
                          boosts(results, peers)});
    std::erase_if(report.tables, [](const Table& table) { return table.rows.isEmpty(); });
    // Where no figure has these conditions, the plain results come first.
    report.tables.front().isDetail = false;
    return report;
}

Report replicate2007(const Log& log, Plan plan, SideExperiments sides, const Job& job)
{
    constexpr qsizetype topCount = 10;
    const QStringList basics{u"avg"_s, u"cfp"_s, u"cfh"_s, u"cn"_s, u"kb"_s};
    plan.protocol = Protocol::Rank;
    plan.recommenders = basics + hybridsOf2007();
    Report report = run(log, plan, job);
    report.title = tr("Burke 2007: 5 recommenders and 41 hybrids");
    report.tables.front().isDetail = true;

    Table topTen = named(report.table(u"overall")->where(recommenderKey, hybridsOf2007()), u"top_ten"_s,
                         tr("The top ten hybrids"));
    topTen.rows = topTen.rows.mid(0, topCount);
    Table best = named(
        report.table(u"curves")->where(recommenderKey, topTen.valuesOf(recommenderKey).mid(0, 3) + basics),
        u"best_curves"_s, tr("Accuracy of the best three hybrids and the basic five"));
    Table basic =
        named(report.tables.front().where(recommenderKey, basics), u"basics"_s, tr("The basic five"));
    topTen.isDetail = basic.isDetail = false;
    report.tables.insert(report.tables.begin(), {topTen, basic, best});

    if (sides.entriesOnly) {
        plan.recommenders = basics;
        addEntriesOnly(report, log, plan, job);
    }
    if (sides.precision) {
        plan.recommenders = u"cfp round(cfp) cfh round(cfh) cn round(cn)"_s.split(u' ');
        const Report side = run(log, plan, job);
        report.tables.push_back(named(*side.table(u"overall"), u"precision"_s, tr("Reduced precision")));
        report.tables.push_back(
            named(*side.table(u"curves"), u"figure25"_s, tr("Figure 25: accuracy at reduced precision")));
    }
    return report;
}

} // namespace entree
