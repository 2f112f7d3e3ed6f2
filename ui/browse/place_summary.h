#pragma once

#include "engine/knowledge/guide.h"
#include "ui/browse/grade_bars.h"
#include "ui/browse/place_details.h"
#include "ui/browse/place_plot.h"
#include "ui/widgets/chips.h"

#include <QLabel>

namespace entree::ui {

/// One restaurant: its name, chips and grades, with what it gains and loses against another.
class PlaceSummary : public QWidget {
    Q_OBJECT

public:
    explicit PlaceSummary(int featureRows, QWidget* parent = nullptr);

    void setPlace(const Guide& guide, RestaurantIndex place, std::optional<RestaurantIndex> before);
    /// Its main suggestion, and where they all lie.
    void setPage(const Guide& guide, const Page& page);

private:
    QLabel* m_name;
    Chips* m_essentials;
    Chips* m_features;
    GradeBars* m_grades;
    PlacePlot* m_plot;
    PlaceDetails* m_details;
};

} // namespace entree::ui
