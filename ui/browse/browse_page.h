#pragma once

#include "ui/browse/personal_panel.h"
#include "ui/browse/screen.h"
#include "ui/explain/why_panel.h"

#include <QStackedWidget>

namespace entree::ui {

/// Shows the screen that fits the browser's state.
class BrowsePage : public QWidget {
    Q_OBJECT

public:
    /// `offer` is the first screen's offer of the real data. A study has none.
    BrowsePage(Browsing& browser, QWidget* offer, QWidget* parent = nullptr);

    void setClassic(bool isClassic);
    void setExplaining(bool isExplaining);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void fitWidths();
    void present();

    Browsing& m_browser;
    bool m_isClassic = false;
    bool m_isExplaining = true;
    QStackedWidget* m_screens;
    Screen* m_entry;
    Screen* m_result;
    Screen* m_classicEntry;
    Screen* m_classicResult;
    /// Null in a study, as is the personal panel.
    Screen* m_ending = nullptr;
    WhyPanel* m_why;
    PersonalPanel* m_personal = nullptr;
};

} // namespace entree::ui
