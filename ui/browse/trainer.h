#pragma once

#include "engine/recommend/advisor.h"

#include <QObject>

#include <future>

namespace entree::ui {

/// Trains recommenders in the background. Only the latest request is answered.
class Trainer : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;
    /// Stops the work and waits for it.
    ~Trainer() override;
    Q_DISABLE_COPY_MOVE(Trainer)

    void train(const QString& expression, const Snapshot& snapshot);
    void cancel();

    /// Waits for part of a frame, so that a quick recommender answers within the click that asked for it.
    void settle();

signals:
    void trained(const std::shared_ptr<const entree::Advisor>& advisor);
    void failed(const QString& message);

private:
    struct Run {
        std::stop_source stop;
        std::future<std::shared_ptr<const Advisor>> result;
    };

    void collect(int number);

    std::map<int, Run> m_runs;
    int m_latest = 0;
};

} // namespace entree::ui
