#include "ui/lecture/lecture_page.h"

namespace entree::ui {

LecturePage::LecturePage(OpenLibrary& library, Browser& browser)
    : m_tabs(new Tabs(this)),
      m_compare(new LazyPage<CompareView>([&browser] { return new CompareView(browser); })),
      m_example(new LazyPage<ExampleView>([] { return new ExampleView; })),
      m_replay(new LazyPage<ReplayView>([&library, &browser] { return new ReplayView(library, browser); }))
{
    setObjectName(u"lecture"_s);
    setFocusProxy(m_tabs);
    m_tabs->add(tr("Compare"), u"compareTab"_s, m_compare);
    m_tabs->add(tr("Alice, Bob, Carol and Dan"), u"exampleTab"_s, m_example);
    m_tabs->add(tr("Replay"), u"replayTab"_s, m_replay);
    QPushButton* present = makeButton(tr("Present (F5)"), u"present"_s, "compact");

    m_tabs->buttons()->addStretch();
    m_tabs->buttons()->addWidget(present);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(24, 10, 24, 12);
    layout->addLayout(m_tabs->buttons());
    layout->addWidget(m_tabs, 1);
    present->setVisible(!browser.isScratch());
    connect(present, &QPushButton::clicked, this, &LecturePage::presentingAsked);
    connect(&browser, &Browser::settingChanged, present,
            [present, &browser] { present->setVisible(!browser.isScratch()); });
}

CompareView& LecturePage::compare()
{
    m_tabs->setCurrentWidget(m_compare);
    return m_compare->page();
}

ExampleView& LecturePage::example()
{
    m_tabs->setCurrentWidget(m_example);
    return m_example->page();
}

void LecturePage::replay(const Visit& visit)
{
    m_replay->page().setVisit(visit);
    m_tabs->setCurrentWidget(m_replay);
}

} // namespace entree::ui
