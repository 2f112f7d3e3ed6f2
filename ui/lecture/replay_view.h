#pragma once

#include "ui/lecture/recommender_box.h"
#include "ui/state/background_job.h"
#include "ui/widgets/place_list.h"

#include <QLabel>

namespace entree::ui {

/// Steps through a logged visit, beside what a recommender would have answered.
class ReplayView : public QWidget {
    Q_OBJECT

public:
    ReplayView(OpenLibrary& library, Browser& browser);

    void setVisit(const Visit& visit);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void drawAnother();
    void forgetIfDeleted();
    void retrain();
    void present();

    OpenLibrary& m_library;
    Browser& m_browser;
    QLabel* m_title;
    RecommenderBox* m_box;
    PlaceList* m_steps;
    PlaceList* m_then;
    PlaceList* m_now;
    QLabel* m_verdict;
    Visit m_visit;
    std::shared_ptr<const Advisor> m_advisor;
    /// Shown while there is no advisor.
    QString m_waiting;
    BackgroundJob m_drawing;
    BackgroundJob m_job;
};

} // namespace entree::ui
