#pragma once

#include "ui/browse/browse_page.h"
#include "ui/cuisines/cuisines_page.h"
#include "ui/lab/lab_page.h"
#include "ui/lecture/lecture_page.h"
#include "ui/library/data_actions.h"
#include "ui/study/study_host.h"

namespace entree::ui {

/// The window's pages, and the ways in which one leads to another.
class Pages : public Tabs {
    Q_OBJECT

public:
    Pages(OpenLibrary& library, Browser& browser, DataActions& actions, StudyHost& host, Banner& banner);

    BrowsePage& browse() { return *m_browse; }

    bool isLabRunning() const { return m_lab->isRunning(); }

    /// Throws if the step cannot be shown.
    void stage(const Walk& walk, const Walk::Step& step);
    /// The page that is showing, at twice its size.
    QByteArray picture();

signals:
    void presentingAsked();

private:
    void open(QWidget* page);

    Browser& m_browser;
    BrowsePage* m_browse;
    LazyPage<CuisinesPage>* m_cuisines;
    LazyPage<LecturePage>* m_lecture;
    LabPage* m_lab;
};

} // namespace entree::ui
