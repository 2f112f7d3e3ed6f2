#include "ui/browse/browse_page.h"

#include "ui/browse/classic_entry_screen.h"
#include "ui/browse/classic_result_screen.h"
#include "ui/browse/ending_screen.h"
#include "ui/browse/entry_screen.h"
#include "ui/browse/result_screen.h"
#include "ui/theme/theme.h"
#include "ui/widgets/parts.h"

namespace entree::ui {

BrowsePage::BrowsePage(Browsing& browser, QWidget* offer, QWidget* parent)
    : QWidget(parent),
      m_browser(browser),
      m_screens(new QStackedWidget),
      m_entry(new EntryScreen(browser, offer)),
      m_result(new ResultScreen(browser)),
      m_classicEntry(new ClassicEntryScreen(browser)),
      m_classicResult(new ClassicResultScreen(browser)),

      m_why(new WhyPanel(browser, this))
{
    setObjectName(u"browse"_s);
    for (Screen* screen : {m_entry, m_result, m_classicEntry, m_classicResult}) {
        m_screens->addWidget(screen);
    }
    auto* side = new QVBoxLayout;
    side->setContentsMargins(0, 12, 0, 12);
    side->setSpacing(8);
    if (Browser* own = browser.personal()) {
        m_screens->addWidget(m_ending = new EndingScreen(*own));
        side->addWidget(m_personal = new PersonalPanel(*own, this), 1);
    }
    side->addWidget(m_why, 1);
    QHBoxLayout* row = makeRow({nullptr, m_screens, nullptr}, 0);
    row->insertLayout(2, side);
    row->setStretch(1, 1);
    setLayout(row);
    connect(&browser, &Browsing::screenChanged, this, &BrowsePage::present);
    connect(&browser, &Browsing::settingChanged, this, &BrowsePage::present);
    present();
}

void BrowsePage::setClassic(bool isClassic)
{
    m_isClassic = isClassic;
    present();
}

void BrowsePage::setExplaining(bool isExplaining)
{
    m_isExplaining = isExplaining;
    present();
}

void BrowsePage::resizeEvent(QResizeEvent* /*event*/)
{
    fitWidths();
}

void BrowsePage::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::FontChange && layout() != nullptr) {
        fitWidths();
    }
}

void BrowsePage::fitWidths()
{
    const int side = std::clamp(width() / 4 - scaled(this, 10), scaled(this, 236), scaled(this, 340));
    m_why->setFixedWidth(side);
    if (m_personal != nullptr) {
        m_personal->setFixedWidth(side);
    }
    m_screens->setMaximumWidth(scaled(this, 1100));
    layout()->setContentsMargins(
        0, 0, m_why->isHidden() && (m_personal == nullptr || m_personal->isHidden()) ? 0 : 16, 0);
}

void BrowsePage::present()
{
    Screen* screen = m_isClassic ? m_classicEntry : m_entry;
    if (m_browser.conversation() != nullptr) {
        screen = m_isClassic ? m_classicResult : m_result;
    } else if (m_ending != nullptr && m_browser.personal()->outcome()) {
        screen = m_ending;
    }
    screen->present();
    setFocusProxy(screen);
    m_why->setVisible(m_isExplaining && screen == m_result);
    if (!m_why->isHidden()) {
        m_why->present();
    }
    fitWidths();
    if (screen != m_screens->currentWidget()) {
        m_screens->setCurrentWidget(screen);
        screen->setFocus();
    }
}

} // namespace entree::ui
