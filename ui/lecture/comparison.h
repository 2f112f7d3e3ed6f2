#pragma once

#include "engine/conversation/page.h"
#include "ui/state/background_job.h"

#include <QElapsedTimer>

namespace entree::ui {

/// Trains a few recommenders on the same part of a log, in the background. While the wish keeps changing, as
/// in a drag, it catches up as often as it can.
class Comparison : public QObject {
    Q_OBJECT

public:
    struct Wish {
        Snapshot snapshot;
        CityIndex city = 0;
        /// Of the city's oldest profiles.
        std::size_t count = 0;
        QStringList expressions;

        bool operator==(const Wish& other) const
        {
            return std::tie(snapshot.guide, snapshot.ratings, city, count, expressions) ==
                   std::tie(other.snapshot.guide, other.snapshot.ratings, other.city, other.count,
                            other.expressions);
        }
    };

    struct Entrant {
        std::shared_ptr<const Advisor> advisor;
        /// Why there is none.
        QString failure;
    };

    explicit Comparison(QObject* parent = nullptr);

    void train(Wish wish);
    bool isTraining() const { return m_job.isRunning(); }

    /// The latest that is ready, and one entrant for each of its expressions.
    const Wish& trained() const { return m_trained; }
    const std::vector<Entrant>& entrants() const { return m_entrants; }

signals:
    void changed();

private:
    void catchUp();

    Wish m_wanted;
    Wish m_trained;
    std::vector<Entrant> m_entrants;

    QElapsedTimer m_running;
    BackgroundJob m_job;
};

} // namespace entree::ui
