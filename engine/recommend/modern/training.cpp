#include "engine/recommend/modern/training.h"

#include "engine/base/text.h"
#include "engine/ratings/hiding.h"

namespace entree {
namespace {

/// Count this up when the features or the networks change, so that stored ones are not used.
constexpr int modelVersion = 1;
constexpr std::size_t foldCount = 5;
constexpr std::size_t fewestProfiles = 20;
constexpr std::size_t mostLessons = 60'000;
constexpr std::size_t rivalsPerLesson = 24;
constexpr float firstRate = 0.01F;

/// The evidence of a lesson must not have seen its answer. So the log is split by person: the lessons of each
/// fold get their features from the other folds.
struct Fold {
    Profiles own;
    /// Of `own`. The longer a profile, the more often it is listed.
    std::vector<ProfileIndex> urn;

    void offer(ProfileView profile, const Catalog& catalog)
    {
        constexpr std::size_t longest = 20;
        if (!hideable(catalog, profile).empty()) {
            urn.insert(urn.end(), std::min(longest, profile.size()) - 2,
                       static_cast<ProfileIndex>(own.size()));
            own.add(profile);
        }
    }
};

std::size_t foldOf(const Profiles& profiles, ProfileIndex profile)
{
    const std::optional<int> visitor = profiles.ownerOf(profile).visitor;
    return (visitor ? static_cast<std::size_t>(std::abs(*visitor)) : profile) % foldCount;
}

/// A visitor's visits are lessons both alone and joined, since either may be asked about.
std::array<Fold, foldCount> foldsOf(const Profiles& profiles, const Catalog& catalog)
{
    std::array<Fold, foldCount> folds;
    std::map<int, std::vector<ProfileIndex>> visitsOf;
    for (ProfileIndex at = 0; at < profiles.size(); ++at) {
        folds[foldOf(profiles, at)].offer(profiles[at], catalog);
        if (const std::optional<int> visitor = profiles.ownerOf(at).visitor) {
            visitsOf[*visitor].push_back(at);
        }
    }
    for (const auto& [visitor, visits] : visitsOf) {
        Profile joined;
        for (const ProfileIndex visit :
             visits.size() > 1 ? std::span(visits) : std::span<const ProfileIndex>()) {
            std::ranges::for_each(profiles[visit], [&](const Rating& rating) { addLatest(joined, rating); });
        }
        folds[foldOf(profiles, visits.front())].offer(joined, catalog);
    }
    return folds;
}

struct RankingLesson {
    Profile profile;
    /// Where the hidden like stood.
    Eigen::Index gap;
    /// The hidden like, then some others of its city.
    std::vector<RestaurantIndex> candidates;
};

RankingLesson lessonFrom(ProfileView whole, const Catalog& catalog, Random& random)
{
    constexpr std::size_t longest = 40;
    const std::vector<std::size_t> likes = hideable(catalog, whole);
    const std::size_t hidden = likes[random.below(likes.size())];
    std::vector<std::size_t> told = othersLikesFirst(whole, hidden, random);
    const std::size_t most = std::min(told.size(), longest);
    told.resize(most - random.below(most * 7 / 10 + 1));
    RankingLesson lesson{inOrder(whole, told, told.size()),
                         std::ranges::count_if(told, [&](std::size_t at) { return at < hidden; }),
                         {whole[hidden].restaurant}};
    const Candidates city = catalog.restaurantsIn(catalog.restaurants()[whole[hidden].restaurant].city);
    for (std::size_t draw = 0; draw < rivalsPerLesson; ++draw) {
        const RestaurantIndex rival = city[random.below(city.size())];
        if (rival != lesson.candidates.front() &&
            std::ranges::count(lesson.profile, rival, &Rating::restaurant) == 0) {
            lesson.candidates.push_back(rival);
        }
    }
    return lesson;
}

std::optional<Networks> train(const Snapshot& snapshot, std::optional<Group> without, const Job& job)
{
    const Catalog& catalog = snapshot.guide->catalog();
    const Profiles& profiles = snapshot.ratings->profiles();
    const std::array<Fold, foldCount> folds = foldsOf(profiles, catalog);
    std::size_t eligible = 0;
    std::size_t tickets = 0;
    for (const Fold& fold : folds) {
        eligible += fold.own.size();
        tickets += fold.urn.size();
    }
    if (eligible < fewestProfiles) {
        return std::nullopt;
    }
    Networks networks;
    Teacher gapTeacher(networks.gaps);
    Teacher candidateTeacher(networks.candidates);
    Random random(1);
    const std::size_t lessons = std::clamp<std::size_t>(4 * tickets, 3000, mostLessons);
    double done = 0;
    for (std::size_t number = 0; number < foldCount; ++number) {
        job.advance(tr("Training the ranker"), done);
        Profiles others;
        for (ProfileIndex at = 0; at < profiles.size(); ++at) {
            if (foldOf(profiles, at) != number) {
                others.add(profiles[at]);
            }
        }
        const FeatureSource source(snapshot, others, without);
        const Fold& fold = folds[number];
        for (std::size_t left = lessons * fold.urn.size() / tickets; left > 0; --left) {
            job.throwIfStopped();
            const RankingLesson lesson =
                lessonFrom(fold.own[fold.urn[random.below(fold.urn.size())]], catalog, random);
            const Eigen::MatrixXf gaps = source.ofGaps(lesson.profile);
            const float rate = firstRate * static_cast<float>(1 - done);
            candidateTeacher.teach(
                source.ofCandidates(lesson.profile, networks.attend(gaps), lesson.candidates), 0, rate);
            gapTeacher.teach(gaps, lesson.gap, rate);
            done += 1 / static_cast<double>(lessons);
        }
    }
    return networks;
}

/// New visits reach the evidence at once. How to weigh it is learnt again when the log has grown by a
/// quarter.
QString keyFor(const Snapshot& snapshot, std::optional<Group> without)
{
    return u"learned %1 without %2, knowledge %3, size %4"_s.arg(modelVersion)
        .arg(without ? groupNames[*without] : u"nothing"_s, snapshot.guide->knowledge().digest)
        .arg(static_cast<int>(std::log1p(snapshot.ratings->profiles().size()) / std::log(1.25)));
}

} // namespace

std::optional<Networks> networksFor(const Snapshot& snapshot, std::optional<Group> without, const Job& job)
{
    const QString key = keyFor(snapshot, without);
    std::optional<Networks> networks = Networks();
    if (networks->gaps.load(snapshot.cache.load(key + u", gaps"_s)) &&
        networks->candidates.load(snapshot.cache.load(key))) {
        return networks;
    }
    networks = train(snapshot, without, job);
    if (networks) {
        snapshot.cache.save(key + u", gaps"_s, networks->gaps.saved());
        snapshot.cache.save(key, networks->candidates.saved());
    }
    return networks;
}

} // namespace entree
