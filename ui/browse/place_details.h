#pragma once

#include "engine/knowledge/guide.h"

#include <QUrl>
#include <QWidget>

class QLabel;
class QPushButton;

namespace entree::ui {

/// A button that opens an http or https address in the browser, and hides while it has none.
class Link : public QWidget {
    Q_OBJECT

public:
    Link(const QString& text, const QString& name);

    void setAddress(const QUrl& address);

private:
    QUrl m_address;
};

/// "© OpenStreetMap contributors", wherever their data shows.
class MapCredit : public Link {
    Q_OBJECT

public:
    MapCredit();

    void setShown(bool isShown);
};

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
