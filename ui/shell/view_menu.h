#pragma once

#include <QMenu>
#include <QSettings>

namespace entree::ui {

/// How the program looks: the Classic view, light or dark, and the zoom. It remembers and applies them.
class ViewMenu : public QMenu {
    Q_OBJECT

public:
    ViewMenu(QSettings& settings, QWidget* parent);

    bool isClassic() const;

signals:
    void classicChanged(bool isClassic);

private:
    void addThemes();
    void addZoom();
    int zoomStep() const;
    void apply();

    QSettings& m_settings;
    bool m_isDesktopDark;
};

} // namespace entree::ui
