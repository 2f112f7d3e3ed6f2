#include "engine/lab/evaluation.h"

#include "engine/lab/parallel.h"
#include "engine/recommend/hybrid/filled.h"
#include "engine/recommend/language/recipes.h"

#include <mutex>

namespace entree {
namespace {

constexpr std::size_t fewestProfiles = 20;
constexpr std::size_t fewestToTrainOn = fewestProfiles / 2;

/// In a pick every peer who rated a choice has a say (Burke 2002, §5.3), unless the expression says
/// otherwise.
Expression forProtocol(Expression expression, Protocol protocol)
{
    if (protocol == Protocol::Pick && wordOf(expression).technique == Technique::Collaborative &&
        std::ranges::count(expression.options, u"peers"_s, &Expression::Option::name) == 0) {
        expression.setOption(u"peers"_s, u"all"_s);
    }
    for (Expression& part : hasRecipe(expression) ? std::span<Expression>() : expression.parts) {
        part = forProtocol(part, protocol);
    }
    return expression;
}

std::vector<Contestant> contestantsOf(const Plan& plan, std::span<const OutsideRun> outside)
{
    std::vector<Contestant> contestants;
    const auto indexOf = [&](const QString& name, bool isListed) {
        const auto at = static_cast<std::size_t>(std::ranges::find(contestants, name, &Contestant::name) -
                                                 contestants.begin());
        if (at == contestants.size()) {
            contestants.push_back({name, {}, isListed});
        }
        return at;
    };
    for (const QString& text : plan.recommenders) {
        indexOf(checkedExpression(text).text(), true);
    }
    // By index, since parts are appended on the way.
    const std::size_t listed = contestants.size();
    for (std::size_t at = 0; at < listed; ++at) {
        const Expression hybrid = expanded(checkedExpression(contestants[at].name));
        for (const Expression& part : hybrid.parts.size() == 2 ? hybrid.parts : std::vector<Expression>()) {
            const std::size_t partAt = indexOf(unrounded(part).text(), false);
            contestants[at].parts.push_back(partAt);
        }
    }
    for (const OutsideRun& run : outside) {
        const bool isTaken = std::ranges::count(contestants, run.name, &Contestant::name) > 0;
        contestants.push_back({isTaken ? tr("%1 (run)").arg(run.name) : run.name});
    }
    return contestants;
}

/// In a pick, no prediction is the neutral one where the scores have such a thing. Otherwise it is last.
Placing placingOf(Scores scores, std::size_t target, std::optional<double> neutral)
{
    const bool isScored = scores[target].has_value();
    scores = filled(std::move(scores), neutral);
    const auto [ahead, tied] = scores.standingOf(target);
    return {ahead, tied, static_cast<std::uint32_t>(scores.size()), isScored,
            neutral ? std::optional(scores.sortKey(target) > -1) : std::nullopt};
}

Scores scoresIn(const OutsideRun& run, const QString& id, Candidates candidates)
{
    Scores scores(candidates.size());
    for (const auto& [restaurant, score] : run.scores.value(id)) {
        if (const auto at = std::ranges::lower_bound(candidates, restaurant);
            at != candidates.end() && *at == restaurant) {
            scores.set(at - candidates.begin(), score);
        }
    }
    return scores;
}

class Evaluation {
public:
    Evaluation(const Log& log, const Plan& plan, const Job& job, std::span<const OutsideRun> outside,
               const FoldObserver& observer)
        : m_log(log),
          m_plan(plan),
          m_job(job),
          m_outside(outside),
          m_observer(observer),
          m_results{.contestants = contestantsOf(plan, outside), .dataDigest = log.digest()},
          m_stamp(stampOf(plan, m_results.dataDigest))
    {
    }

    Results run()
    {
        chooseConditions();
        for (const auto& [isMultiVisit, population] : m_populations) {
            for (int fold = 0; fold < m_plan.folds &&
                               std::ranges::count(m_conditions, isMultiVisit, &Condition::isMultiVisit) > 0;
                 ++fold) {
                m_tasks.push_back({&population, fold, isMultiVisit});
            }
        }
        inParallel(m_tasks.size(), m_plan, [this](std::size_t at) { runTask(m_tasks[at]); });
        gather();
        return std::move(m_results);
    }

private:
    struct Task {
        const Population* population;
        int fold;
        bool isMultiVisit;
        std::vector<ConditionResults> conditions;
        QStringList settled;
        std::vector<std::size_t> answered;
    };

    void chooseConditions()
    {
        const QStringList names =
            m_plan.conditions.isEmpty() ? papersConditions(m_plan.protocol) : m_plan.conditions;
        QStringList shortages;
        for (const QString& name : names) {
            const Condition condition = conditionNamed(name, m_plan.protocol);
            const Population& population =
                m_populations.try_emplace(condition.isMultiVisit, m_log, m_plan, condition.isMultiVisit)
                    .first->second;
            if (population.size() == 0) {
                throw Error(tr("Too little data: this log has 0 profiles in this city. Choose another city "
                               "or another log."));
            }
            if (const std::size_t eligible = population.eligible(condition); eligible < fewestProfiles) {
                const QString needs =
                    m_plan.protocol == Protocol::Pick
                        ? tr("a like and %1 dislikes to pick from").arg(condition.choices() - 1)
                        : tr("a like to hide");
                shortages << tr("Too little data for %1: %2 of the %3 profiles are long enough and have %5, "
                                "and it takes %4.")
                                 .arg(condition.name)
                                 .arg(eligible)
                                 .arg(population.size())
                                 .arg(fewestProfiles)
                                 .arg(needs);
            } else if (std::ranges::count(m_conditions, condition.name, &Condition::name) == 0) {
                m_conditions.push_back(condition);
            }
        }
        if (m_conditions.empty() || (!m_plan.conditions.isEmpty() && !shortages.isEmpty())) {
            throw Error(shortages.join(u'\n') + u'\n' +
                        tr("Choose a smaller size, such as S3, another city or another log."));
        }
        m_results.notes = shortages;
        for (const auto& [isMultiVisit, population] : m_populations) {
            if (population.thinning() > 1) {
                m_results.notes << tr("This log is large, so the %1 conditions try one test profile in %2. "
                                      "Training uses its whole half. See --tested.")
                                       .arg(isMultiVisit ? u"M"_s : u"S"_s,
                                            QString::number(population.thinning()));
            }
        }
    }

    void runTask(Task& task)
    {
        advance(0);
        const Fold fold = task.population->fold(task.fold, m_conditions);
        if (const std::size_t count = fold.training.ratings->profiles().size(); count < fewestToTrainOn) {
            throw Error(tr("Too little data to train on: %1 of the %2 profiles, and it takes %3.")
                            .arg(count)
                            .arg(task.population->size())
                            .arg(fewestToTrainOn));
        }
        Builder builder(fold.training, {m_job.stop},
                        m_plan.protocol == Protocol::Pick ? Unscored::Neutral : Unscored::Last);
        std::vector<Resolved> trained;
        std::size_t listed = 0;
        for (const Contestant& contestant :
             std::span(m_results.contestants).first(m_results.contestants.size() - m_outside.size())) {
            const Expression expression = forProtocol(checkedExpression(contestant.name), m_plan.protocol);
            trained.push_back(builder.build(expression));
            task.settled << (trained.back().settled.text() == expression.text()
                                 ? QString()
                                 : trained.back().settled.text());
            listed += contestant.isListed ? 1 : 0;
        }
        if (m_observer) {
            m_observer(fold, m_conditions, m_stamp, std::span(trained).first(listed));
        }
        std::size_t total = 0;
        for (const std::vector<Trial>& trials : fold.trials) {
            total += trials.size();
        }
        task.answered.resize(m_outside.size());
        for (std::size_t at = 0; at < m_conditions.size(); ++at) {
            ConditionResults& results = task.conditions.emplace_back(ConditionResults{m_conditions[at]});
            results.placings.resize(m_results.contestants.size());
            for (const Trial& trial : fold.trials[at]) {
                runTrial(trial, trained, task, results);
                if (constexpr std::size_t batch = 64; results.subjects.size() % batch == 0) {
                    advance(static_cast<double>(batch) / static_cast<double>(total));
                }
            }
        }
    }

    void runTrial(const Trial& trial, std::span<const Resolved> trained, Task& task,
                  ConditionResults& results) const
    {
        const std::vector<RestaurantIndex> candidates =
            trial.candidatesIn(m_log.snapshot.guide->catalog().restaurantsIn(m_log.city));
        const auto target =
            static_cast<std::size_t>(std::ranges::lower_bound(candidates, trial.target) - candidates.begin());
        ScoreMemo memo;
        Context context = trial.context;
        context.memo = &memo;
        auto placings = results.placings.begin();
        for (const Resolved& each : trained) {
            (placings++)
                ->push_back(placingOf(scorePart(*each.recommender, context, candidates, nullptr), target,
                                      m_plan.protocol == Protocol::Pick ? each.neutral : std::nullopt));
        }
        for (std::size_t run = 0; run < m_outside.size(); ++run) {
            const QString id = trialId(results.condition, task.fold, results.subjects.size(), m_stamp);
            task.answered[run] += m_outside[run].scores.contains(id) ? 1 : 0;
            (placings++)
                ->push_back(placingOf(scoresIn(m_outside[run], id, candidates), target, std::nullopt));
        }
        results.subjects.push_back(trial.subject);
    }

    void advance(double shareOfTask)
    {
        const std::scoped_lock lock(m_mutex);
        m_done += shareOfTask / static_cast<double>(m_tasks.size());
        m_job.advance(tr("Running the trials"), m_done);
    }

    /// In the tasks' order, whichever finished first.
    void gather()
    {
        m_results.settled.resize(m_results.contestants.size());
        std::size_t trials = 0;
        for (std::size_t at = 0; at < m_conditions.size(); ++at) {
            ConditionResults& all = m_results.conditions.emplace_back(ConditionResults{m_conditions[at]});
            all.placings.resize(m_results.contestants.size());
            for (const Task& task : m_tasks) {
                const ConditionResults& some = task.conditions[at];
                all.subjects.insert(all.subjects.end(), some.subjects.begin(), some.subjects.end());
                for (std::size_t who = 0; who < all.placings.size(); ++who) {
                    all.placings[who].insert(all.placings[who].end(), some.placings[who].begin(),
                                             some.placings[who].end());
                }
            }
            if (const auto people = QSet(all.subjects.begin(), all.subjects.end()).size(); people < 2) {
                throw Error(tr("Too little data for %1: its %2 trials come from %3 people. Use more folds or "
                               "a smaller size.")
                                .arg(all.condition.name)
                                .arg(all.subjects.size())
                                .arg(people));
            }
            trials += all.subjects.size();
        }
        for (const Task& task : m_tasks) {
            for (qsizetype who = 0; who < task.settled.size(); ++who) {
                if (QStringList& known = m_results.settled[who][task.isMultiVisit ? 1 : 0];
                    !task.settled[who].isEmpty() && !known.contains(task.settled[who])) {
                    known << task.settled[who];
                }
            }
        }
        checkOutsideRuns(trials);
        noteSilentOnes();
    }

    void noteSilentOnes()
    {
        for (std::size_t who = 0; who < m_results.contestants.size(); ++who) {
            if (std::ranges::all_of(m_results.conditions, [&](const ConditionResults& results) {
                    return std::ranges::none_of(results.placings[who], &Placing::isScored);
                })) {
                m_results.notes << tr("%1 scored none of the hidden likes. It may lack the data that it "
                                      "needs, such as people or earlier likes.")
                                       .arg(m_results.contestants[who].name);
            }
        }
    }

    void checkOutsideRuns(std::size_t trials)
    {
        for (std::size_t run = 0; run < m_outside.size(); ++run) {
            std::size_t answered = 0;
            for (const Task& task : m_tasks) {
                answered += task.answered[run];
            }
            if (answered == 0) {
                throw Error(tr("The run “%1” answers none of these trials, whose ids end in %2. Use the same "
                               "library, conditions, seed, "
                               "split and fraction as for the export.")
                                .arg(m_outside[run].name, m_stamp));
            }
            if (answered < trials) {
                m_results.notes << tr("The run “%1” answers %2 of the %3 trials. In the rest every place "
                                      "counts as unscored.")
                                       .arg(m_outside[run].name, QString::number(answered),
                                            QString::number(trials));
            }
            std::size_t depth = 0;
            for (const auto& scores : m_outside[run].scores) {
                depth = std::max(depth, scores.size());
            }
            if (depth < m_results.conditions.front().placings.front().front().candidates) {
                m_results.notes
                    << tr("The run “%1” lists at most %2 places in a trial, and the rest tie for last. If it "
                          "was cut there, its ARC is too high: compare its Hit@10 and NDCG@10.")
                           .arg(m_outside[run].name, QString::number(depth));
            }
        }
    }

    const Log& m_log;
    const Plan& m_plan;
    const Job& m_job;
    std::span<const OutsideRun> m_outside;
    const FoldObserver& m_observer;
    Results m_results;
    QString m_stamp;
    std::map<bool, Population> m_populations;
    std::vector<Condition> m_conditions;
    std::vector<Task> m_tasks;
    std::mutex m_mutex;
    double m_done = 0;
};

} // namespace

Results evaluate(const Log& log, const Plan& plan, const Job& job, std::span<const OutsideRun> outside,
                 const FoldObserver& observer)
{
    return Evaluation(log, plan, job, outside, observer).run();
}

} // namespace entree
