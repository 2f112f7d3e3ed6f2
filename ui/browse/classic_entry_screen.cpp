#include "ui/browse/classic_entry_screen.h"

#include "ui/widgets/parts.h"

namespace entree::ui {

ClassicEntryScreen::ClassicEntryScreen(Browsing& browser)
    : Screen(browser, 760, u"classicEntry"_s),
      m_criteria(new CriteriaMenus(browser, true)),
      m_name(new NameField(browser, nullptr)),
      m_credit(makeParagraph({}, "muted"))
{
    setFocusProxy(m_name);
    QPushButton* reset = makeButton(tr("New Query"), u"newQuery"_s);
    QPushButton* submit = makeButton(tr("Submit"), u"submit"_s);
    m_credit->setAlignment(Qt::AlignHCenter);
    contents()->setSpacing(14);
    contents()->addWidget(makeLabel(tr("Entree"), "hero"), 0, Qt::AlignHCenter);
    contents()->addWidget(makeLabel(tr("I would like to eat at a restaurant that has:"), "heading"));
    contents()->addWidget(m_criteria);
    contents()->addSpacing(16);
    contents()->addWidget(makeLabel(tr("I would like to eat at a restaurant just like:"), "heading"));
    contents()->addWidget(m_name);
    contents()->addSpacing(8);
    contents()->addLayout(makeRow({nullptr, reset, submit, nullptr}));
    contents()->addWidget(m_credit);
    contents()->addStretch();

    connect(reset, &QPushButton::clicked, m_name, &NameField::clear);
    connect(reset, &QPushButton::clicked, m_criteria, &CriteriaMenus::clear);
    connect(submit, &QPushButton::clicked, this, [this] {
        if (m_name->isEmpty()) {
            this->browser().start({.verb = Verb::Query, .criteria = m_criteria->criteria()});
        } else {
            m_name->submit();
        }
    });
    connect(&browser, &Browsing::screenChanged, reset, [this, reset] {
        if (this->browser().conversation() != nullptr) {
            reset->click();
        }
    });
}

void ClassicEntryScreen::present()
{
    m_name->reloadCities();
    m_criteria->reload();
    m_credit->setText(browser().contents().catalog().cities()[browser().city()].credit);
}

} // namespace entree::ui
