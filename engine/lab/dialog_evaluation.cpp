#include "engine/lab/dialog_evaluation.h"

#include "engine/lab/parallel.h"
#include "engine/lab/simulated_diner.h"
#include "engine/lab/statistics.h"
#include "engine/lab/summary.h"
#include "engine/recommend/language/vocabulary.h"

#include <QJsonArray>

#include <mutex>
#include <numeric>

namespace entree {
namespace {

constexpr QLatin1StringView logged("logged");

struct Quest {
    RestaurantIndex start;
    RestaurantIndex target;
};

/// A random half of the sessions to learn from, and the first and last places of the others.
struct Halves {
    Snapshot training;
    std::vector<Quest> quests;
};

Halves halvesOf(const Log& log, const Plan& plan)
{
    const Catalog& catalog = log.snapshot.guide->catalog();
    Halves halves{log.snapshot};
    Profiles profiles = log.withPeople && plan.fraction > 0 ? profilesOf(*log.snapshot.people) : Profiles();
    Random random(plan.seed);
    for (const Session& session : log.sessions) {
        if (const double draw = 2 * random.fraction(); draw < plan.fraction) {
            profiles.add(profileOf(session.steps), {session.started});
        } else if (draw >= 1 && !session.steps.empty() && session.steps.back().action == Action::Exit) {
            const Step& first =
                *std::find_if(session.steps.begin(), session.steps.end() - 1, [&](const Step& step) {
                    return catalog.restaurants()[step.restaurant].city == log.city;
                });
            if (first.restaurant != session.steps.back().restaurant) {
                halves.quests.push_back({first.restaurant, session.steps.back().restaurant});
            }
        }
    }
    halves.training.ratings = std::make_shared<Ratings>(std::move(profiles), catalog.restaurants().size());
    return halves;
}

Quest evenQuest(Candidates city, Random& random)
{
    const std::size_t start = random.below(city.size());
    return {city[start], city[(start + 1 + random.below(city.size() - 1)) % city.size()]};
}

/// For each recommender, of each trial.
using Searches = std::vector<std::vector<Search>>;

class DialogEvaluation {
public:
    DialogEvaluation(const Log& log, const Plan& plan, const Job& job)
        : m_log(log), m_plan(plan), m_job(job), m_halves(halvesOf(log, plan))
    {
        if (city().size() < 2) {
            throw Error(tr("A dialog needs a city with two restaurants or more."));
        }
        for (const QString& expression : plan.recommenders) {
            job.advance(tr("Training"), 0);
            m_advisors.push_back(std::make_shared<Advisor>(m_halves.training, expression, Job{job.stop}));
        }
    }

    std::size_t trainingSize() const { return m_halves.training.ratings->profiles().size(); }

    Searches run(const QString& condition)
    {
        constexpr std::size_t batch = 50;
        if (constexpr std::size_t fewest = 20; condition == logged && m_halves.quests.size() < fewest) {
            throw Error(tr("Too little data for “logged”: %1 test sessions end at another place than they "
                           "began, and it takes %2.")
                            .arg(m_halves.quests.size())
                            .arg(fewest));
        }
        const auto trials = static_cast<std::size_t>(m_plan.trials);
        Searches searches(m_advisors.size(), std::vector<Search>(trials));
        inParallel((trials + batch - 1) / batch, m_plan, [&](std::size_t number) {
            for (std::size_t trial = number * batch; trial < std::min(trials, (number + 1) * batch);
                 ++trial) {
                m_job.throwIfStopped();
                for (std::size_t who = 0; who < m_advisors.size(); ++who) {
                    searches[who][trial] = runTrial(condition, trial, m_advisors[who]);
                }
            }
            const std::scoped_lock lock(m_mutex);
            m_done += static_cast<double>(batch) / static_cast<double>(trials * m_plan.conditions.size());
            m_job.advance(tr("Running the dialogs"), std::min(1.0, m_done));
        });
        return searches;
    }

private:
    Candidates city() const { return m_log.snapshot.guide->catalog().restaurantsIn(m_log.city); }

    /// Seeded by the trial alone, so that every recommender and every diner has the same start and target.
    Search runTrial(const QString& condition, std::size_t trial,
                    const std::shared_ptr<const Advisor>& advisor) const
    {
        Random random(static_cast<std::uint64_t>(m_plan.seed) << 32U | trial);
        const std::vector<Quest>& quests = m_halves.quests;
        const auto [start, target] =
            condition == logged ? quests[random.below(quests.size())] : evenQuest(city(), random);
        Conversation conversation(advisor, m_log.city, {Verb::Show, start});
        return search(conversation, target, habitNames.find(condition).value_or(Habit::Random), random);
    }

    const Log& m_log;
    const Plan& m_plan;
    const Job& m_job;
    Halves m_halves;
    std::vector<std::shared_ptr<const Advisor>> m_advisors;
    std::mutex m_mutex;
    double m_done = 0;
};

template <typename Measure>
double meanOf(const std::vector<Search>& searches, Measure measure)
{
    double sum = 0;
    for (const Search& one : searches) {
        sum += std::invoke(measure, one);
    }
    return sum / static_cast<double>(searches.size());
}

void addRows(Table& results, Table& curves, const QString& condition, const Searches& searches,
             const Plan& plan, const Job& job)
{
    std::vector<Subject> diners(searches.front().size());
    std::iota(diners.begin(), diners.end(), 0);
    const std::array samples{Sample(diners, searches.size(), [&](std::size_t trial, std::size_t who) {
        return searches[who][trial].clicks;
    })};
    const std::vector<Replicates> replicates = bootstrap(samples, plan.seed, job).front();
    const qsizetype original = plan.recommenders.indexOf(u"entree");
    const double originalClicks = original < 0 ? 0 : samples.front().mean(original);
    for (std::size_t who = 0; who < searches.size(); ++who) {
        const QJsonObject key{{u"recommender"_s, plan.recommenders[static_cast<qsizetype>(who)]},
                              {u"condition"_s, condition}};
        const auto [low, high] = intervalOf(replicates[who]);
        QJsonObject& row = results.rows.emplace_back(key);
        row[u"trials"] = plan.trials;
        row[u"clicks"] = samples.front().mean(who);
        row[u"clicks_low"] = low;
        row[u"clicks_high"] = high;
        row[u"found"] = meanOf(searches[who], &Search::found);
        row[u"dead_ends"] = meanOf(searches[who], &Search::deadEnds);
        row[u"of_entree"] =
            originalClicks > 0 ? QJsonValue(samples.front().mean(who) / originalClicks) : QJsonValue();
        for (int click = 0; click <= mostClicks; ++click) {
            QJsonObject& point = curves.rows.emplace_back(key);
            point[u"click"] = click;
            point[u"found"] =
                meanOf(searches[who], [&](const Search& one) { return one.found && one.clicks <= click; });
        }
    }
}

} // namespace

QStringList dialogConditions(const QStringList& names)
{
    const QStringList all = habitNames.all() << logged;
    QStringList conditions;
    for (const QString& name : names) {
        const QString plain = name.trimmed().toLower();
        if (plain != u"all" && !all.contains(plain)) {
            throw Error(tr("There is no diner “%1”.").arg(name) + whichOf(plain, all));
        }
        conditions << (plain == u"all" ? all : QStringList(plain));
    }
    conditions.removeDuplicates();
    return conditions.isEmpty() ? QStringList(all.front()) : conditions;
}

Report evaluateDialog(const Log& log, Plan plan, const Job& job)
{
    plan.conditions = dialogConditions(plan.conditions);
    plan.recommenders =
        plan.recommenders.isEmpty() ? QStringList{u"entree"_s, u"guided"_s} : plan.recommenders;
    for (QString& expression : plan.recommenders) {
        expression = checkedExpression(expression).text();
    }
    plan.recommenders.removeDuplicates();

    const Column recommender{u"recommender"_s, tr("Recommender")};
    const Column diner{u"condition"_s, tr("Diner")};
    const Column found{u"found"_s, tr("Found"), 1, true};
    Table results{u"results"_s,
                  tr("Results"),
                  {recommender,
                   diner,
                   {u"trials"_s, tr("Trials")},
                   {u"clicks"_s, tr("Clicks"), 2},
                   {u"clicks_low"_s, tr("95% from"), 2},
                   {u"clicks_high"_s, tr("to"), 2},
                   found,
                   {u"dead_ends"_s, tr("Dead ends"), 2},
                   {u"of_entree"_s, tr("Against entree"), 2}},
                  {recommender.key, u"clicks"_s, {}, diner.key}};
    Table curves{u"curves"_s,
                 tr("Share found by each click"),
                 {recommender, diner, {u"click"_s, tr("Clicks")}, found},
                 {u"click"_s, found.key, recommender.key, diner.key},
                 true};
    DialogEvaluation evaluation(log, plan, job);
    for (const QString& condition : plan.conditions) {
        addRows(results, curves, condition, evaluation.run(condition), plan, job);
    }

    Report report{tr("Simulated dialogs: %1").arg(plan.recommenders.join(u", ")),
                  settingsOf(log, log.digest()),
                  QStringList{tr("A simulated diner is not a person: it knows just what it wants, and reads "
                                 "all ten places on a screen."),
                              tr("A dead end costs a click. The diner gives up at %1 clicks, which count. "
                                 "The recommenders learnt from %2 profiles, out of a random half of the log.")
                                  .arg(mostClicks)
                                  .arg(evaluation.trainingSize())} +
                      caveatsOn(log),
                  {curves, results}};
    report.settings[u"protocol"] = u"dialog"_s;
    report.settings[u"recommenders"] = QJsonArray::fromStringList(plan.recommenders);
    report.settings[u"conditions"] = QJsonArray::fromStringList(plan.conditions);
    report.settings[u"trials"] = plan.trials;
    report.settings[u"seed"] = plan.seed;
    report.settings[u"fraction"] = plan.fraction;
    return report;
}

} // namespace entree
