#include "engine/lab/summary.h"

#include "engine/lab/measures.h"
#include "engine/lab/statistics.h"
#include "engine/recommend/basic/agreement.h"

#include <numeric>

namespace entree {
namespace {

using Placings = std::vector<Placing>;

template <typename Measure>
double meanOf(const Placings& placings, Measure measure)
{
    return std::accumulate(placings.begin(), placings.end(), 0.0,
                           [&](double sum, const Placing& one) { return sum + measure(one); }) /
           static_cast<double>(placings.size());
}

std::vector<Column> rankColumns()
{
    return {{u"hit10"_s, tr("Hit@10"), 1, true},
            {u"mrr"_s, tr("MRR"), 3},
            {u"ndcg10"_s, tr("NDCG@10"), 3},
            {u"scored"_s, tr("Scored"), 1, true},
            {u"arc_when_scored"_s, tr("ARC when scored"), 1},
            {u"arc_ties_won"_s, tr("ARC, ties won"), 1}};
}

std::vector<Column> pickColumns()
{
    return {{u"as_in_figure_5"_s, tr("As in Figure 5"), 1, true},
            {u"every_tie_won"_s, tr("Every tie won"), 1, true},
            {u"scored"_s, tr("Scored"), 1, true}};
}

void addRankMeasures(QJsonObject& row, const Placings& placings)
{
    const double scored = row[u"scored"].toDouble();
    const double rankIfScored =
        meanOf(placings, [](const Placing& one) { return one.isScored ? measures::rank(one) : 0; });
    row[u"hit10"] = meanOf(placings, [](const Placing& one) { return measures::hit(one, 10); });
    row[u"mrr"] = meanOf(placings, measures::reciprocalRank);
    row[u"ndcg10"] = meanOf(placings, measures::ndcgAtTen);
    row[u"arc_when_scored"] = scored > 0 ? QJsonValue(rankIfScored / scored) : QJsonValue();
    row[u"arc_ties_won"] = meanOf(placings, [](const Placing& one) { return one.ahead + 1; });
}

void addPickMeasures(QJsonObject& row, const Placings& placings)
{
    const double asPrinted =
        meanOf(placings, [](const Placing& one) { return one.ahead == 0 && one.isAboveWorst == true; });
    row[u"as_in_figure_5"] = placings.front().isAboveWorst.has_value() ? QJsonValue(asPrinted) : QJsonValue();
    row[u"every_tie_won"] = meanOf(placings, [](const Placing& one) { return one.ahead == 0; });
    row[u"chance"] = 1.0 / placings.front().candidates;
}

class Summary {
public:
    Summary(const Results& results, const Plan& plan, const Job& job)
        : m_results(results),
          m_isRank(plan.protocol == Protocol::Rank),
          m_main(m_isRank ? Column{u"arc"_s, tr("ARC"), 1} : Column{u"accuracy"_s, tr("Accuracy"), 1, true})
    {
        for (std::size_t who = 0; who < results.contestants.size(); ++who) {
            if (results.contestants[who].isListed) {
                m_listed.push_back(who);
            }
        }
        for (const ConditionResults& condition : results.conditions) {
            m_samples.emplace_back(condition.subjects, condition.placings.size(),
                                   [&](std::size_t trial, std::size_t who) {
                                       return m_isRank ? measures::rank(condition.placings[who][trial])
                                                       : measures::hit(condition.placings[who][trial], 1);
                                   });
        }
        m_replicates = bootstrap(m_samples, plan.seed, job);
    }

    Table results() const
    {
        Table table{u"results"_s,
                    tr("Results"),
                    {recommenderColumn(), {u"condition"_s, tr("Condition")}, {u"trials"_s, tr("Trials")}},
                    {u"recommender"_s, m_main.key, {}, u"condition"_s}};
        addMainColumns(table);
        std::ranges::copy(m_isRank ? rankColumns() : pickColumns(), std::back_inserter(table.columns));
        table.columns.insert(table.columns.end(), {{u"synergy"_s, tr("Synergy")},
                                                   {u"level_with"_s, tr("Not significantly behind")}});
        for (std::size_t at = 0; at < m_samples.size(); ++at) {
            const ConditionResults& condition = m_results.conditions[at];
            for (const std::size_t who : m_listed) {
                QJsonObject row = rowOf(who, m_samples[at].mean(who), m_replicates[at][who]);
                row[u"condition"] = condition.condition.name;
                row[u"trials"] = static_cast<qint64>(condition.subjects.size());
                row[u"people"] = static_cast<qint64>(m_samples[at].people().size());
                row[u"scored"] =
                    meanOf(condition.placings[who], [](const Placing& one) { return one.isScored; });
                (m_isRank ? addRankMeasures : addPickMeasures)(row, condition.placings[who]);
                row[u"synergy"] = synergyOf(at, who);
                row[u"level_with"] = bestEqualOf(at, who);
                if (const QStringList& tuned =
                        m_results.settled[who][condition.condition.isMultiVisit ? 1 : 0];
                    !tuned.isEmpty()) {
                    row[u"tuned"] = tuned.join(u"; ");
                }
                table.rows << row;
            }
        }
        if (std::ranges::any_of(table.rows, [](const QJsonObject& row) { return row.contains(u"tuned"); })) {
            table.columns.push_back({u"tuned"_s, tr("Tuned by ARC on training data")});
        }
        return table;
    }

    Table overall() const
    {
        Table table{u"overall"_s,
                    tr("Mean over the conditions"),
                    {recommenderColumn()},
                    {u"recommender"_s, m_main.key},
                    m_samples.size() == 1};
        addMainColumns(table);
        table.columns.push_back({u"synergies"_s, tr("Conditions with significant synergy")});
        const auto count = static_cast<double>(m_samples.size());
        for (const std::size_t who : m_listed) {
            double mean = 0;
            int synergies = 0;
            Replicates replicates(m_replicates.front()[who].size());
            for (std::size_t at = 0; at < m_samples.size(); ++at) {
                mean += m_samples[at].mean(who) / count;
                synergies += synergyOf(at, who) == u"yes"_s ? 1 : 0;
                std::ranges::transform(replicates, m_replicates[at][who], replicates.begin(),
                                       [&](double sum, double one) { return sum + one / count; });
            }
            table.rows << rowOf(who, mean, replicates);
            table.rows.back()[u"synergies"] =
                m_results.contestants[who].parts.empty() ? QJsonValue() : synergies;
        }
        std::ranges::stable_sort(table.rows, {},
                                 [&](const QJsonObject& row) { return cost(row[m_main.key].toDouble()); });
        return table;
    }

    Table comparisons() const
    {
        Table table{u"comparisons"_s,
                    tr("Paired comparisons"),
                    {{u"a"_s, tr("This")},
                     {u"b"_s, tr("Against")},
                     {u"condition"_s, tr("Condition")},
                     {u"difference"_s, tr("Difference"), m_main.decimals, m_main.isPercent},
                     {u"paired_p"_s, tr("Paired t, corrected p"), 4},
                     {u"sign_p"_s, tr("Sign test, corrected p"), 4},
                     {u"significant"_s, tr("Significant")}},
                    {.facet = u"condition"_s},
                    true};
        for (std::size_t at = 0; at < m_samples.size(); ++at) {
            for (auto a = m_listed.begin(); a != m_listed.end(); ++a) {
                for (auto b = a + 1; b != m_listed.end(); ++b) {
                    const Comparison& pair = compared(at, *a, *b);
                    table.rows << QJsonObject{{u"a"_s, nameOf(*a)},
                                              {u"b"_s, nameOf(*b)},
                                              {u"condition"_s, m_results.conditions[at].condition.name},
                                              {u"difference"_s, pair.difference},
                                              {u"paired_p"_s, corrected(pair.pairedP)},
                                              {u"sign_p"_s, corrected(pair.signP)},
                                              {u"significant"_s, differ(at, *a, *b)}};
                }
            }
        }
        return table;
    }

    Table curves() const
    {
        Table table{u"curves"_s,
                    tr("Accuracy against list size"),
                    {recommenderColumn(),
                     {u"condition"_s, tr("Condition")},
                     {u"share"_s, tr("Share of the city"), 0, true},
                     {u"accuracy"_s, tr("Accuracy"), 1, true}},
                    {u"share"_s, u"accuracy"_s, u"recommender"_s, u"condition"_s},
                    true};
        for (const ConditionResults& condition : m_results.conditions) {
            for (const std::size_t who : m_listed) {
                for (const double share :
                     {0.0, 0.01, 0.02, 0.05, 0.1, 0.15, 0.2, 0.3, 0.4, 0.5, 0.6, 0.8, 1.0}) {
                    // As in the paper, a share of 0 is the top place alone.
                    const double accuracy = meanOf(condition.placings[who], [&](const Placing& one) {
                        return measures::hit(one, std::max(1.0, share * one.candidates));
                    });
                    table.rows << QJsonObject{{u"recommender"_s, nameOf(who)},
                                              {u"condition"_s, condition.condition.name},
                                              {u"share"_s, share},
                                              {u"accuracy"_s, accuracy}};
                }
            }
        }
        return table;
    }

private:
    static Column recommenderColumn() { return {u"recommender"_s, tr("Recommender")}; }
    const QString& nameOf(std::size_t who) const { return m_results.contestants[who].name; }
    double cost(double mean) const { return m_isRank ? mean : -mean; }

    void addMainColumns(Table& table) const
    {
        table.columns.insert(table.columns.end(), {m_main,
                                                   {table.chart.low(), tr("95% from"), 1, m_main.isPercent},
                                                   {table.chart.high(), tr("to"), 1, m_main.isPercent}});
    }

    QJsonObject rowOf(std::size_t who, double mean, const Replicates& replicates) const
    {
        const auto [low, high] = intervalOf(replicates);
        const Chart chart{.y = m_main.key};
        return {{u"recommender"_s, nameOf(who)}, {chart.y, mean}, {chart.low(), low}, {chart.high(), high}};
    }

    /// The difference is the earlier contestant's less the later one's.
    const Comparison& compared(std::size_t at, std::size_t a, std::size_t b) const
    {
        const std::array key{at, std::min(a, b), std::max(a, b)};
        if (!m_compared.contains(key)) {
            m_compared.emplace(key, compare(m_samples[at], key[1], key[2]));
        }
        return m_compared.at(key);
    }

    /// Bonferroni's, over every pair of what was measured in a condition.
    double corrected(double p) const
    {
        const auto count = static_cast<double>(m_results.contestants.size());
        return std::min(1.0, p * count * (count - 1) / 2);
    }

    /// The paired test decides. The sign test sees only who was ahead, so it calls a steady share of a tie
    /// better than winning outright one time in three.
    bool differ(std::size_t at, std::size_t a, std::size_t b) const
    {
        return corrected(compared(at, a, b).pairedP) < alpha;
    }

    bool beats(std::size_t at, std::size_t a, std::size_t b) const
    {
        return a != b && cost(compared(at, a, b).difference) * (a < b ? 1 : -1) < 0;
    }

    QJsonValue synergyOf(std::size_t at, std::size_t who) const
    {
        const std::vector<std::size_t>& parts = m_results.contestants[who].parts;
        if (parts.empty()) {
            return {};
        }
        if (!std::ranges::all_of(parts, [&](std::size_t part) { return beats(at, who, part); })) {
            return u"no"_s;
        }
        return std::ranges::all_of(parts, [&](std::size_t part) { return differ(at, who, part); })
                   ? u"yes"_s
                   : u"not significant"_s;
    }

    /// The best of those that are ahead of it, or level, by no significant margin.
    QJsonValue bestEqualOf(std::size_t at, std::size_t who) const
    {
        std::size_t best = who;
        for (const std::size_t other : m_listed) {
            if (other != best && (beats(at, other, best) || (other < best && !beats(at, best, other))) &&
                !differ(at, other, who)) {
                best = other;
            }
        }
        return best == who ? QJsonValue() : nameOf(best);
    }

    const Results& m_results;
    bool m_isRank;
    Column m_main;
    std::vector<std::size_t> m_listed;
    std::vector<Sample> m_samples;
    std::vector<std::vector<Replicates>> m_replicates;
    mutable std::map<std::array<std::size_t, 3>, Comparison> m_compared;
};

Table agreementTable(const Log& log)
{
    const Agreement learnt = learntAgreement(log.ratings());
    Table table{u"agreement"_s,
                tr("Table VI, learnt from all of the log's single visits"),
                {{u"action"_s, tr("Action")}}};
    for (std::size_t a = 0; a < actionCount; ++a) {
        const QString name = actionNames[static_cast<Action>(a)];
        table.columns.push_back({name, name, 2});
        QJsonObject& row = table.rows.emplace_back(QJsonObject{{u"action"_s, name}});
        for (std::size_t b = 0; b < actionCount; ++b) {
            row[actionNames[static_cast<Action>(b)]] = learnt.cells[a][b];
        }
    }
    return table;
}

QStringList notesOn(const Log& log, const Plan& plan)
{
    QStringList notes{plan.protocol == Protocol::Rank
                          ? tr("ARC is the mean rank of a hidden like, and lower is better. "
                               "Ties are shared, and an unscored target ties for last. "
                               "“ARC when scored” and “ARC, ties won” are kinder readings.")
                          : tr("Accuracy is how often the like is picked from among some "
                               "dislikes; a k-way tie earns 1/k. “As in Figure 5” and "
                               "“Every tie won” are other readings. Unless “peers” is given, "
                               "every peer counts, and no prediction is a neutral one."),
                      tr("Intervals resample people. Significance is a paired t test by person, with "
                         "Bonferroni's correction, at α = 0.01.")};
    notes << caveatsOn(log);
    if (log.withPeople && std::ranges::count(*log.snapshot.people, log.city, &Person::city) > 0) {
        notes << tr("An explicit rating above the middle of its scale is a like, one below it a dislike, and "
                    "the middle is neither.");
    }
    return notes;
}

} // namespace

Report summarise(const Results& results, const Log& log, const Plan& plan, const Job& job)
{
    job.advance(tr("Working out the statistics"), 1);
    const Summary summary(results, plan, job);
    Report report{.settings = settingsOf(log, results.dataDigest),
                  .notes = results.notes + notesOn(log, plan),
                  .tables = {summary.results(), summary.overall(), summary.comparisons()}};
    if (plan.protocol == Protocol::Rank) {
        report.tables.insert(report.tables.begin() + 2, summary.curves());
    }
    const QStringList names = report.tables.front().valuesOf(u"recommender"_s);
    report.title = (plan.protocol == Protocol::Rank ? tr("Rank: %1") : tr("Pick: %1")).arg(names.join(u", "));
    if (log.hasSimulated()) {
        report.title = tr("%1 (simulated log)").arg(report.title);
    }
    if (std::ranges::any_of(results.contestants,
                            [](const Contestant& one) { return one.name.contains(u"table=learnt"); })) {
        report.tables.push_back(agreementTable(log));
    }
    report.settings[u"protocol"] = protocolNames[plan.protocol];
    report.settings[u"recommenders"] = QJsonArray::fromStringList(names);
    report.settings[u"conditions"] =
        QJsonArray::fromStringList(report.tables.front().valuesOf(u"condition"_s));
    report.settings[u"folds"] = plan.folds;
    report.settings[u"seed"] = plan.seed;
    report.settings[u"split"] = splitNames[plan.split];
    report.settings[u"fraction"] = plan.fraction;
    return report;
}

} // namespace entree
