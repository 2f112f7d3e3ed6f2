#include "engine/recommend/modern/network.h"

#include "engine/base/random.h"

#include <QtEndian>

namespace entree {
namespace {

/// The parts of a vector of weights, or of their gradient.
template <typename Vector>
auto partsOf(Vector& all, int features, int hidden)
{
    using Matrix = std::conditional_t<std::is_const_v<Vector>, const Eigen::MatrixXf, Eigen::MatrixXf>;
    return std::tuple(Eigen::Map<Matrix>(all.data(), hidden, features),
                      all.segment(hidden * features, hidden), all.segment(hidden * (features + 1), hidden),
                      all.tail(features));
}

} // namespace

Network::Network(int features, int hidden)
    : m_features(features), m_hidden(hidden), m_weights(hidden * (features + 2) + features)
{
    Random random(1);
    const double spread = 2 / std::sqrt(features);
    std::generate(m_weights.begin(), m_weights.end(), [&] { return spread * (random.fraction() - 0.5); });
}

Eigen::VectorXf Network::scores(const Eigen::MatrixXf& list) const
{
    const auto [inward, bias, outward, direct] = partsOf(m_weights, m_features, m_hidden);
    Eigen::MatrixXf hidden = inward * list;
    hidden = (hidden.colwise() + bias).cwiseMax(0.0F);
    return hidden.transpose() * outward + list.transpose() * direct;
}

QByteArray Network::saved() const
{
    QByteArray bytes(m_weights.size() * static_cast<qsizetype>(sizeof(float)), 0);
    qToLittleEndian<float>(m_weights.data(), m_weights.size(), bytes.data());
    return bytes;
}

bool Network::load(const QByteArray& bytes)
{
    Eigen::VectorXf weights(m_weights.size());
    if (bytes.size() != weights.size() * static_cast<qsizetype>(sizeof(float))) {
        return false;
    }
    qFromLittleEndian<float>(bytes.data(), weights.size(), weights.data());
    if (!weights.allFinite()) {
        return false;
    }
    m_weights = weights;
    return true;
}

void Network::addGradient(const Eigen::MatrixXf& list, Eigen::Index right, Eigen::VectorXf& gradient) const
{
    const auto [inward, bias, outward, direct] = partsOf(m_weights, m_features, m_hidden);
    auto [toInward, toBias, toOutward, toDirect] = partsOf(gradient, m_features, m_hidden);
    Eigen::MatrixXf hidden = inward * list;
    hidden = (hidden.colwise() + bias).cwiseMax(0.0F);
    Eigen::VectorXf error = softmax(hidden.transpose() * outward + list.transpose() * direct);
    error[right] -= 1;
    toOutward.noalias() += hidden * error;
    toDirect.noalias() += list * error;
    for (Eigen::Index entry = 0; entry < list.cols(); ++entry) {
        // 1 where the unit is active, with no branch.
        hidden.col(entry) = (hidden.col(entry) * 1e20F).cwiseMin(1.0F).cwiseProduct(outward) * error[entry];
    }
    toBias += hidden.rowwise().sum();
    toInward.noalias() += hidden * list.transpose();
}

Eigen::VectorXf softmax(const Eigen::VectorXf& scores)
{
    // The floor keeps clear of subnormal numbers, which are slow.
    const Eigen::ArrayXf odds = (scores.array() - scores.maxCoeff()).max(-25.0F).exp();
    return odds / odds.sum();
}

Teacher::Teacher(Network& network)
    : m_network(network),
      m_gradient(Eigen::VectorXf::Zero(network.m_weights.size())),
      m_mean(m_gradient),
      m_square(m_gradient)
{
}

void Teacher::teach(const Eigen::MatrixXf& list, Eigen::Index right, float rate)
{
    constexpr int batch = 16;
    constexpr float meanDecay = 0.9F;
    constexpr float squareDecay = 0.99F;
    constexpr float tiny = 1e-12F;
    m_network.addGradient(list, right, m_gradient);
    if (++m_lists % batch != 0) {
        return;
    }
    const int step = m_lists / batch;
    m_mean = meanDecay * m_mean + (1 - meanDecay) * m_gradient.array() + tiny;
    m_square = squareDecay * m_square + (1 - squareDecay) * m_gradient.array().square() + tiny;
    const auto unbiased =
        static_cast<float>(std::sqrt(1 - std::pow(squareDecay, step)) / (1 - std::pow(meanDecay, step)));
    m_network.m_weights.array() -= rate * unbiased * m_mean / m_square.sqrt();
    m_gradient.setZero();
}

} // namespace entree
