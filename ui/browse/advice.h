#pragma once

#include "engine/recommend/advisor.h"
#include "ui/state/background_job.h"

namespace entree::ui {

/// Keeps a trained recommender at hand while the one that is wanted, or its snapshot, changes.
class Advice : public QObject {
    Q_OBJECT

public:
    /// Is offered each newly trained advisor, and may turn it down.
    using Adopter = std::function<bool(const std::shared_ptr<const Advisor>&)>;

    Advice(Snapshot snapshot, Adopter adopt);

    const Snapshot& snapshot() const { return m_snapshot; }
    const QString& wanted() const { return m_wanted; }
    /// Until the wanted one is trained, this is the one before it.
    const std::shared_ptr<const Advisor>& advisor() const { return m_advisor; }
    bool isTraining() const { return m_wanted != m_advisor->expression(); }

    /// It takes effect with the next training.
    void setSnapshot(Snapshot snapshot) { m_snapshot = std::move(snapshot); }
    void want(const QString& expression);
    void cancel();

    /// In the background, if anything that matters has changed.
    void retrain();
    /// Waits for part of a frame.
    void hurry() { m_job.settle(); }
    /// For when the advisor knows the wrong restaurants or visits: a quick one answers until `retrain` is
    /// done.
    void standIn();
    /// However long it takes. Throws if it cannot.
    void trainNow(const QString& expression);

signals:
    /// The wanted one is trained, or was given up.
    void settled();
    void failed(const QString& message);

private:
    void take(const std::shared_ptr<const Advisor>& advisor);

    Snapshot m_snapshot;
    QString m_wanted = defaultRecommender;
    std::shared_ptr<const Advisor> m_advisor;
    Adopter m_adopt;
    BackgroundJob m_job;
};

} // namespace entree::ui
