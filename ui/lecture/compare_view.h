#pragma once

#include "engine/lecture/walk.h"
#include "ui/lecture/comparison.h"
#include "ui/lecture/recommender_box.h"
#include "ui/widgets/place_list.h"

#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSlider>

namespace entree::ui {

/// Two or three recommenders answer the same click, having learnt from as much of the log as a slider says.
class CompareView : public QWidget {
    Q_OBJECT

public:
    explicit CompareView(Browser& browser);

    /// Throws if the step's moves make no sense here.
    void stage(const Walk::Step& step);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Column {
        RecommenderBox* box;
        PlaceList* list;
        QLabel* footer;
        Places places;
    };

    QLayout* makeRequests();
    QLayout* makeColumns();
    void startFromTyped();
    void retrain();
    void present();
    void presentColumn(std::size_t at, const Comparison::Entrant& entrant);
    void presentRequests();

    Browser& m_browser;
    QLineEdit* m_like;
    QPushButton* m_back;
    QLabel* m_asked;
    QLabel* m_subject;
    std::vector<Column> m_columns;
    QSlider* m_share;
    QLabel* m_learnt;
    /// Each names its restaurant, so that it is the same click for all.
    std::vector<Move> m_requests;
    RestaurantIndex m_next = 0;
    /// The browser's, as of the last change, with the number of the city's profiles in it.
    Comparison::Wish m_wish;
    std::size_t m_profiles = 0;
    Comparison m_comparison;
};

} // namespace entree::ui
