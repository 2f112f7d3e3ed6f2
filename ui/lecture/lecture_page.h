#pragma once

#include "ui/lecture/compare_view.h"
#include "ui/lecture/example_view.h"
#include "ui/lecture/replay_view.h"
#include "ui/widgets/lazy_page.h"
#include "ui/widgets/tabs.h"

namespace entree::ui {

/// The views that are for teaching. Each of the three functions brings its view to the front.
class LecturePage : public QWidget {
    Q_OBJECT

public:
    LecturePage(OpenLibrary& library, Browser& browser);

    CompareView& compare();
    ExampleView& example();
    void replay(const Visit& visit);

signals:
    void presentingAsked();

private:
    Tabs* m_tabs;
    LazyPage<CompareView>* m_compare;
    LazyPage<ExampleView>* m_example;
    LazyPage<ReplayView>* m_replay;
};

} // namespace entree::ui
