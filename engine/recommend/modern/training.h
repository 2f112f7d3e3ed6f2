#pragma once

#include "engine/recommend/modern/feature_source.h"
#include "engine/recommend/modern/network.h"

namespace entree {

/// What `learned` has to be trained for. It weighs the evidence, and holds nothing about any one restaurant.
struct Networks {
    Network gaps{FeatureSource::gapFeatures, 16};
    Network candidates{FeatureSource::candidateFeatures, 32};

    /// The probability of each gap, from its features.
    Eigen::VectorXf attend(const Eigen::MatrixXf& features) const { return softmax(gaps.scores(features)); }
};

/// From the snapshot's cache, or else trained and kept there. None if too few profiles have a like to hide.
std::optional<Networks> networksFor(const Snapshot& snapshot, std::optional<Group> without, const Job& job);

} // namespace entree
