#pragma once

#include "engine/lab/plan.h"

namespace entree {

/// Stands for one person in the statistics: a visitor, a known person, or a visit that no one is known to
/// have made.
using Subject = std::uint32_t;

/// What a recommender is told, and what it should find. Nothing in the context depends on the target.
struct Trial {
    Context context;
    RestaurantIndex target = 0;
    Subject subject = 0;
    /// Of a pick: the target among some dislikes, in the catalog's order. Empty for a rank.
    std::vector<RestaurantIndex> choices;

    /// The choices, or else the city less the profile.
    std::vector<RestaurantIndex> candidatesIn(Candidates city) const;
};

/// One split into a training half and a test half, of single visits or of joined ones.
struct Fold {
    int number = 0;
    bool isMultiVisit = false;
    Snapshot training;
    /// For each of the plan's conditions. Those of the other kind have none.
    std::vector<std::vector<Trial>> trials;
};

/// The log as profiles of one kind, ready to be split.
class Population {
public:
    Population(const Log& log, const Plan& plan, bool isMultiVisit);

    /// The same seed, number and condition always give the same trials, whatever else is asked.
    Fold fold(int number, std::span<const Condition> conditions) const;

    /// How many profiles a condition could draw a trial from.
    std::size_t eligible(const Condition& condition) const;
    /// One test profile in so many is tried.
    std::size_t thinning() const;
    std::size_t size() const { return m_profiles.size(); }

private:
    void add(std::span<const Session> sessions, std::size_t firstNumber);
    /// The positions of the ratings that could be the target.
    std::vector<std::size_t> likesIn(ProfileView profile, const Condition& condition) const;
    std::vector<Trial> trialsOf(std::span<const ProfileIndex> test, int number,
                                const Condition& condition) const;

    const Log& m_log;
    const Plan& m_plan;
    bool m_isMultiVisit;
    Profiles m_profiles;
    std::vector<Subject> m_subjects;
    /// For a time split: the profiles before this one are the past.
    std::size_t m_pastCount = 0;
};

/// Names a trial in exported files, such as "S5-1-17-3fa9c2". The stamp tells one experiment's trials from
/// another's.
QString trialId(const Condition& condition, int fold, std::size_t index, const QString& stamp);
QString stampOf(const Plan& plan, const QString& dataDigest);

} // namespace entree
