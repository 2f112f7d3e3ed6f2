#pragma once

#include "engine/knowledge/guide.h"
#include "ui/widgets/link.h"

class QLabel;

namespace entree::ui {

/// A restaurant's address, phone and hours, with links to its website and the map.
class PlaceDetails : public QWidget {
    Q_OBJECT

public:
    explicit PlaceDetails(QWidget* parent = nullptr);

    /// It hides in a guide, unless the user has given that place any.
    void setPlace(const Guide& guide, RestaurantIndex place);

private:
    QLabel* m_address;
    QLabel* m_hours;
    Link* m_website;
    Link* m_map;
};

} // namespace entree::ui
