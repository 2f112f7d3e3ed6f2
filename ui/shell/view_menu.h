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
    bool isExplaining() const;
    /// Makes everything as large as fits that screen, until it is called with none.
    void setPresenting(std::optional<QSize> screen);

signals:
    void classicChanged(bool isClassic);
    void explainingChanged(bool isExplaining);

private:
    void addThemes();
    void addZoom();
    int zoomStep() const;
    void apply();

    QSettings& m_settings;
    bool m_isDesktopDark;
    std::optional<double> m_presenterZoom;
};

} // namespace entree::ui
