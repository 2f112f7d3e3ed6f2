#pragma once

#include "engine/recommend/basic/features.h"
#include "engine/recommend/modern/associations.h"
#include "engine/recommend/modern/learned.h"

namespace entree {

/// The features of `learned`. A profile of n steps has n + 1 gaps, and the like that is sought belongs in
/// one. So there are two lists to rank: the gaps, and then the candidates, by what goes with the steps around
/// the likely gaps.
class FeatureSource {
public:
    static constexpr int gapFeatures = 29;
    static constexpr int candidateFeatures = 39;

    /// A feature with nothing to say is 0, and so are all of the group that is left out.
    FeatureSource(const Snapshot& snapshot, const Profiles& profiles, std::optional<Group> without);

    /// A column for each gap.
    Eigen::MatrixXf ofGaps(ProfileView profile) const;
    /// A column for each candidate, given each gap's probability. `groups` receives the group of each row.
    Eigen::MatrixXf ofCandidates(ProfileView profile, const Eigen::VectorXf& gaps, Candidates candidates,
                                 std::vector<Group>* groups = nullptr) const;

    bool knows(RestaurantIndex restaurant) const { return m_items.of(restaurant) != Items::absent; }

private:
    class Rows;
    struct Attention;
    using Eight = Eigen::Vector<float, 8>;

    float between(const Eigen::MatrixXf& weights, const Rating& from, const Rating& to) const;
    float cuisineCloseness(RestaurantIndex a, RestaurantIndex b) const;
    Eight ofStep(const Rating& step, const Rating& last) const;
    Eight ofBridge(ProfileView profile, std::size_t gap) const;
    void addFromLog(Rows& rows, ProfileView profile, const Attention& attention) const;
    void addContent(Rows& rows, ProfileView profile, const Eigen::VectorXf& weights) const;
    void addKnowledge(Rows& rows, ProfileView profile, const Eigen::VectorXf& weights) const;
    void addCritiques(Rows& rows, ProfileView profile, const Eigen::VectorXf& weights) const;

    std::shared_ptr<const Guide> m_guide;
    Features m_terms;
    Items m_items;
    Associations m_log;
    std::optional<Group> m_without;
};

} // namespace entree
