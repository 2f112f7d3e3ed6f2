#include "ui/browse/browse_page.h"

#include "ui/browse/classic_entry_screen.h"
#include "ui/browse/classic_result_screen.h"
#include "ui/browse/ending_screen.h"
#include "ui/browse/entry_screen.h"
#include "ui/browse/personal_panel.h"
#include "ui/browse/result_screen.h"
#include "ui/widgets/parts.h"

namespace entree::ui {

BrowsePage::BrowsePage(Browser& browser, QWidget* offer, QWidget* parent)
    : QWidget(parent),
      m_browser(browser),
      m_screens(new QStackedWidget),
      m_entry(new EntryScreen(browser, offer)),
      m_result(new ResultScreen(browser)),
      m_classicEntry(new ClassicEntryScreen(browser)),
      m_classicResult(new ClassicResultScreen(browser)),
      m_ending(new EndingScreen(browser))
{
    setObjectName(u"browse"_s);
    for (Screen* screen : {m_entry, m_result, m_classicEntry, m_classicResult, m_ending}) {
        m_screens->addWidget(screen);
    }
    setLayout(makeRow({m_screens, new PersonalPanel(browser, this)}, 0));
    connect(&browser, &Browser::screenChanged, this, &BrowsePage::present);
    connect(&browser, &Browser::settingChanged, this, &BrowsePage::present);
    present();
}

void BrowsePage::setClassic(bool isClassic)
{
    m_isClassic = isClassic;
    present();
}

void BrowsePage::present()
{
    Screen* screen = m_isClassic ? m_classicEntry : m_entry;
    if (m_browser.conversation() != nullptr) {
        screen = m_isClassic ? m_classicResult : m_result;
    } else if (m_browser.outcome()) {
        screen = m_ending;
    }
    screen->present();
    setFocusProxy(screen);
    if (screen != m_screens->currentWidget()) {
        m_screens->setCurrentWidget(screen);
        screen->setFocus();
    }
}

} // namespace entree::ui
