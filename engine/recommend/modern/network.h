#pragma once

#include <QByteArray>

#include <Eigen/Core>

namespace entree {

/// A small neural network that scores the entries of a list, each a column of features:
/// v·relu(W x + b) + u·x. It learns by Adam to put the right entry first, under the softmax loss.
class Network {
public:
    Network(int features, int hidden);

    Eigen::VectorXf scores(const Eigen::MatrixXf& list) const;

    QByteArray saved() const;
    /// False, changing nothing, if the bytes are not of a network of this shape.
    bool load(const QByteArray& bytes);

private:
    friend class Teacher;

    /// Adds the gradient of −log softmax(scores)[right] to `gradient`, which is shaped like the weights.
    void addGradient(const Eigen::MatrixXf& list, Eigen::Index right, Eigen::VectorXf& gradient) const;

    int m_features;
    int m_hidden;
    Eigen::VectorXf m_weights;
};

Eigen::VectorXf softmax(const Eigen::VectorXf& scores);

/// Teaches a network one list at a time (Kingma and Ba 2015).
class Teacher {
public:
    explicit Teacher(Network& network);

    void teach(const Eigen::MatrixXf& list, Eigen::Index right, float rate);

private:
    Network& m_network;
    Eigen::VectorXf m_gradient;
    Eigen::ArrayXf m_mean;
    Eigen::ArrayXf m_square;
    int m_lists = 0;
};

} // namespace entree
