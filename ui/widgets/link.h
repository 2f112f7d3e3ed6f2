#pragma once

#include <QUrl>
#include <QWidget>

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

} // namespace entree::ui
