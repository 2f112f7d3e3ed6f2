#include "engine/lab/folds.h"

#include "engine/base/error.h"
#include "engine/base/text.h"
#include "engine/ratings/hiding.h"

#include <QCryptographicHash>

#include <numeric>

namespace entree {
namespace {

constexpr int drawsPerPick = 5;

Random randomFor(std::initializer_list<std::size_t> parts)
{
    constexpr std::uint64_t prime = 1'000'003;
    std::uint64_t seed = 0;
    for (const std::size_t part : parts) {
        seed = seed * prime + part;
    }
    return Random(seed);
}

/// The papers test only a sample of the many short sessions.
std::size_t samplingOf(Protocol protocol, const Condition& condition, std::size_t eligible)
{
    if (constexpr std::size_t many = 1000; condition.isMultiVisit || eligible < many) {
        return 1;
    }
    return protocol == Protocol::Rank ? (condition.size == 5 ? 2 : 1)
           : condition.size == 5      ? 5
           : condition.size == 10     ? 2
                                      : 1;
}

Trial trialOf(ProfileView profile, std::size_t hidden, Protocol protocol, const Condition& condition,
              Random& random)
{
    Trial trial{.target = profile[hidden].restaurant};
    std::vector<std::size_t> rest =
        (protocol == Protocol::Rank ? othersLikesFirst : othersShuffled)(profile, hidden, random);
    if (protocol == Protocol::Pick) {
        trial.choices = {trial.target};
        std::vector<std::size_t> unasked;
        for (const std::size_t at : rest) {
            if (profile[at].value < 0 && trial.choices.size() < condition.choices()) {
                trial.choices.push_back(profile[at].restaurant);
            } else {
                unasked.push_back(at);
            }
        }
        std::ranges::sort(trial.choices);
        rest = std::move(unasked);
    }
    trial.context.profile = inOrder(profile, std::move(rest), condition.told);
    return trial;
}

} // namespace

std::vector<RestaurantIndex> Trial::candidatesIn(Candidates city) const
{
    return choices.empty() ? unratedIn(city, context.profile) : choices;
}

Population::Population(const Log& log, const Plan& plan, bool isMultiVisit)
    : m_log(log), m_plan(plan), m_isMultiVisit(isMultiVisit)
{
    const std::span<const Session> sessions = log.sessions;
    const std::size_t cut = plan.split == Split::Time ? sessions.size() / 2 : sessions.size();
    add(sessions.first(cut), 0);
    m_pastCount = m_profiles.size();
    add(sessions.subspan(cut), cut);

    const Profiles known = profilesOf(*log.snapshot.people);
    for (ProfileIndex at = 0; log.withPeople && at < known.size(); ++at) {
        if (const PersonIndex person = known.ownerOf(at).person.value_or(0);
            (*log.snapshot.people)[person].city == log.city) {
            if (plan.split == Split::Time) {
                throw Error(tr("This city has explicit ratings, which cannot be split by time."));
            }
            m_profiles.add(known[at], known.ownerOf(at));
            m_subjects.push_back(3 * person + 2);
        }
    }
}

void Population::add(std::span<const Session> sessions, std::size_t firstNumber)
{
    // Visits with no visitor stay apart: one computer is not one person.
    std::vector<std::vector<const Session*>> groups;
    QHash<Subject, std::size_t> groupOf;
    for (std::size_t at = 0; at < sessions.size(); ++at) {
        const Session& session = sessions[at];
        if (session.steps.empty() || (m_plan.entriesOnly && session.steps.front().action != Action::Entry)) {
            continue;
        }
        const auto subject = static_cast<Subject>(
            session.visitor ? 3 * static_cast<std::size_t>(*session.visitor) : 3 * (firstNumber + at) + 1);
        const std::size_t group = m_isMultiVisit ? groupOf.value(subject, groups.size()) : groups.size();
        if (group == groups.size()) {
            groups.emplace_back();
            m_subjects.push_back(subject);
        }
        if (m_isMultiVisit) {
            groupOf[subject] = group;
        }
        groups[group].push_back(&session);
    }
    Profile profile;
    for (const std::vector<const Session*>& group : groups) {
        profile.clear();
        for (const Session* session : group) {
            for (const Step& step : session->steps) {
                addLatest(profile, m_plan.entriesOnly && step.action == Action::Exit
                                       ? Rating{step.restaurant, 0, std::nullopt}
                                       : ratingOf(step));
            }
        }
        m_profiles.add(profile, {group.front()->started});
    }
}

std::vector<std::size_t> Population::likesIn(ProfileView profile, const Condition& condition) const
{
    const bool isPick = m_plan.protocol == Protocol::Pick;
    std::vector<std::size_t> likes;
    if (profile.size() < condition.size ||
        (isPick && std::ranges::count_if(profile, [](const Rating& rating) { return rating.value < 0; }) + 1 <
                       static_cast<std::ptrdiff_t>(condition.choices()))) {
        return likes;
    }
    for (std::size_t at = 0; at < profile.size(); ++at) {
        if (profile[at].value > 0 &&
            (isPick ||
             m_log.snapshot.guide->catalog().restaurants()[profile[at].restaurant].city == m_log.city)) {
            likes.push_back(at);
        }
    }
    return likes;
}

std::size_t Population::eligible(const Condition& condition) const
{
    std::size_t count = 0;
    for (std::size_t at = m_plan.split == Split::Time ? m_pastCount : 0; at < m_profiles.size(); ++at) {
        count += likesIn(m_profiles[at], condition).empty() ? 0 : 1;
    }
    return count;
}

std::size_t Population::thinning() const
{
    const std::size_t test = size() - (m_plan.split == Split::Random ? size() / 2 : m_pastCount);
    return std::max<std::size_t>(1, (test + m_plan.mostTested - 1) / m_plan.mostTested);
}

Fold Population::fold(int number, std::span<const Condition> conditions) const
{
    Random random = randomFor(
        {static_cast<std::size_t>(m_plan.seed), static_cast<std::size_t>(number), m_isMultiVisit ? 1U : 0U});
    std::vector<ProfileIndex> order(m_profiles.size());
    std::iota(order.begin(), order.end(), 0);
    if (m_plan.split == Split::Random) {
        random.shuffle(order);
    }
    const std::size_t half = m_plan.split == Split::Random ? order.size() / 2 : m_pastCount;
    Profiles training;
    for (const ProfileIndex profile : std::span(order).first(half)) {
        if (random.fraction() < m_plan.fraction) {
            training.add(m_profiles[profile], m_profiles.ownerOf(profile));
        }
    }
    Fold fold{number, m_isMultiVisit, m_log.snapshot, {}};
    fold.training.ratings =
        std::make_shared<Ratings>(std::move(training), m_log.snapshot.guide->catalog().restaurants().size());
    // People's own ratings reach a recommender through the training half alone.
    People people = *m_log.snapshot.people;
    for (Person& person : people) {
        person.ratings.clear();
    }
    fold.training.people = std::make_shared<People>(std::move(people));
    for (const Condition& condition : conditions) {
        fold.trials.push_back(condition.isMultiVisit == m_isMultiVisit
                                  ? trialsOf(std::span(order).subspan(half), number, condition)
                                  : std::vector<Trial>());
    }
    return fold;
}

std::vector<Trial> Population::trialsOf(std::span<const ProfileIndex> test, int number,
                                        const Condition& condition) const
{
    Random random = randomFor({static_cast<std::size_t>(m_plan.seed), static_cast<std::size_t>(number),
                               m_isMultiVisit ? 1U : 0U, condition.size});
    const int draws = m_plan.protocol == Protocol::Pick ? drawsPerPick : 1;
    std::vector<Trial> trials;
    const std::size_t stride = thinning() * samplingOf(m_plan.protocol, condition, eligible(condition));
    for (std::size_t at = 0; at < test.size(); at += stride) {
        const ProfileView profile = m_profiles[test[at]];
        const std::vector<std::size_t> likes = likesIn(profile, condition);
        for (int draw = 0; draw < draws && !likes.empty(); ++draw) {
            Trial& trial = trials.emplace_back(
                trialOf(profile, likes[random.below(likes.size())], m_plan.protocol, condition, random));
            trial.subject = m_subjects[test[at]];
            trial.context.person = traitsOfOwner(m_profiles.ownerOf(test[at]), *m_log.snapshot.people);
        }
    }
    return trials;
}

QString trialId(const Condition& condition, int fold, std::size_t index, const QString& stamp)
{
    return u"%1-%2-%3-%4"_s.arg(condition.name, QString::number(fold + 1), QString::number(index + 1), stamp);
}

QString stampOf(const Plan& plan, const QString& dataDigest)
{
    const QString settings =
        u"%1 %2 %3 %4 %5 %6"_s.arg(dataDigest, protocolNames[plan.protocol], splitNames[plan.split])
            .arg(plan.seed)
            .arg(plan.fraction)
            .arg(plan.mostTested);
    return QString::fromLatin1(
        QCryptographicHash::hash(settings.toUtf8(), QCryptographicHash::Md5).toHex().left(6));
}

} // namespace entree
