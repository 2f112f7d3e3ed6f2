#include "engine/recommend/transforms/k_means.h"

#include "engine/base/random.h"

#include <Eigen/SparseCore>

namespace entree {
namespace {

constexpr int mostRounds = 25;

using Points = Eigen::SparseMatrix<float, Eigen::RowMajor>;
using Dense = Eigen::Matrix<float, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

Points unitRows(std::span<const SparseVector> vectors, std::size_t dimensions)
{
    std::vector<Eigen::Triplet<float>> entries;
    for (int row = 0; const SparseVector& vector : vectors) {
        for (const auto& [dimension, value] : vector) {
            entries.emplace_back(row, static_cast<int>(dimension), value);
        }
        ++row;
    }
    Points points(std::ssize(vectors), static_cast<Eigen::Index>(dimensions));
    points.setFromTriplets(entries.begin(), entries.end());
    points.prune(0.0F);
    for (Eigen::Index row = 0; row < points.rows(); ++row) {
        if (points.row(row).nonZeros() > 0) {
            points.row(row) /= points.row(row).norm();
        }
    }
    return points;
}

/// Each seed is drawn by its squared distance from the earlier ones. The other points start in no cluster.
std::vector<int> seeded(const Points& points, std::size_t k)
{
    constexpr float samePoint = 1e-4F;
    Random random(1);
    std::vector<int> clusters(points.rows(), noCluster);
    Eigen::ArrayXf distances(points.rows());
    for (Eigen::Index row = 0; row < points.rows(); ++row) {
        distances[row] = points.row(row).nonZeros() > 0 ? 2 : 0;
    }
    for (int cluster = 0; cluster < static_cast<int>(k) && (distances > 0).any(); ++cluster) {
        Eigen::Index seed = 0;
        double left = random.fraction() * distances.cast<double>().sum();
        for (Eigen::Index row = 0; row < points.rows() && left >= 0; left -= distances[row++]) {
            seed = distances[row] > 0 ? row : seed;
        }
        clusters[seed] = cluster;
        const Eigen::VectorXf centre = points.row(seed).transpose();
        distances = distances.min(1 - (points * centre).array());
        distances = (distances < samePoint).select(0, distances);
    }
    return clusters;
}

} // namespace

KMeans::KMeans(std::span<const SparseVector> vectors, std::size_t dimensions, std::size_t k, const Job& job)
{
    const Points points = unitRows(vectors, dimensions);
    m_clusters = seeded(points, k);
    m_count = m_clusters.size() - static_cast<std::size_t>(std::ranges::count(m_clusters, noCluster));
    m_centres.resize(dimensions * m_count);
    Eigen::Map<Dense> centres(m_centres.data(), points.cols(), static_cast<Eigen::Index>(m_count));
    bool hasMoved = m_count > 0;
    for (int round = 0; round < mostRounds && std::exchange(hasMoved, false); ++round) {
        job.throwIfStopped();
        centres.setZero();
        for (Eigen::Index row = 0; row < points.rows(); ++row) {
            for (Points::InnerIterator entry(points, row); entry && m_clusters[row] != noCluster; ++entry) {
                centres(entry.col(), m_clusters[row]) += entry.value();
            }
        }
        Eigen::RowVectorXf squares =
            Eigen::RowVectorXf::Constant(centres.cols(), std::numeric_limits<float>::min());
        for (const auto& row : centres.rowwise()) {
            squares += row.cwiseAbs2();
        }
        centres.array().rowwise() *= squares.array().rsqrt().eval();
        const Dense likeness = points * centres;
        for (Eigen::Index row = 0; row < points.rows(); ++row) {
            int best = noCluster;
            if (points.row(row).nonZeros() > 0) {
                likeness.row(row).maxCoeff(&best);
            }
            hasMoved |= std::exchange(m_clusters[row], best) != best;
        }
    }
}

int KMeans::nearest(const SparseVector& point) const
{
    const auto count = static_cast<Eigen::Index>(m_count);
    Eigen::VectorXf likeness = Eigen::VectorXf::Zero(count);
    for (const auto& [dimension, value] : point) {
        if (dimension * m_count < m_centres.size()) {
            likeness += value * Eigen::Map<const Eigen::VectorXf>(&m_centres[dimension * m_count], count);
        }
    }
    int best = noCluster;
    return count > 0 && likeness.maxCoeff(&best) > 0 ? best : noCluster;
}

} // namespace entree
