#pragma once

#include "ui/browse/screen.h"

#include <QStackedWidget>

namespace entree::ui {

/// Shows the screen that fits the browser's state.
class BrowsePage : public QWidget {
    Q_OBJECT

public:
    /// `offer` is the first screen's offer of the real data.
    BrowsePage(Browser& browser, QWidget* offer, QWidget* parent = nullptr);

    void setClassic(bool isClassic);

private:
    void present();

    Browser& m_browser;
    bool m_isClassic = false;
    QStackedWidget* m_screens;
    Screen* m_entry;
    Screen* m_result;
    Screen* m_classicEntry;
    Screen* m_classicResult;
    Screen* m_ending;
};

} // namespace entree::ui
