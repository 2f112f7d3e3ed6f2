#pragma once

#include "ui/browse/browser.h"

#include <QComboBox>
#include <QLabel>
#include <QScrollArea>
#include <QSlider>

namespace entree::ui {

/// What `ut` and `dm` need from the person: sliders for their priorities, and menus for their traits.
/// Each is an option of the expression, so the log records it. The panel shows only where it has a use.
class PersonalPanel : public QScrollArea {
    Q_OBJECT

public:
    PersonalPanel(Browser& browser, QWidget* parent);

private:
    QFrame* makePriorities();
    void makeTraitMenus();
    void present();
    void setOption(const QString& recommender, const QString& option, const QString& value);

    Browser& m_browser;
    std::map<QString, QSlider*> m_sliders;
    std::map<QString, QComboBox*> m_menus;
    QFrame* m_priorities;
    QFrame* m_traits;
    QLabel* m_gap;
};

} // namespace entree::ui
