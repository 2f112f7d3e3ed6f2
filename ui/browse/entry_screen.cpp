#include "ui/browse/entry_screen.h"

#include "engine/conversation/phrases.h"
#include "engine/formats/bundled.h"
#include "engine/knowledge/menus.h"
#include "ui/browse/profile_menu.h"
#include "ui/widgets/cities.h"
#include "ui/widgets/headline.h"
#include "ui/widgets/parts.h"

namespace entree::ui {

EntryScreen::EntryScreen(Browsing& browser, QWidget* offer)
    : Screen(browser, 860, u"entry"_s),
      m_offer(offer),
      m_title(new Headline(u"title"_s)),
      m_criteria(new CriteriaMenus(browser, false)),
      m_count(makeParagraph({}, "muted", u"count"_s)),
      m_examplesTitle(makeLabel(tr("Or try:"), "muted")),
      m_examples(new ChipRow(u"example"_s, "chip")),
      m_savedTitle(makeLabel({}, "muted", u"greeting"_s)),
      m_saved(new ChipRow(u"saved"_s, "chip")),
      m_remember(makeButton(tr("Remember me…"), u"remember"_s, "chip")),
      m_myCity(makeButton(tr("Eat in my city…"), u"myCity"_s, "chip")),
      m_credit(makeParagraph({}, "small", u"credit"_s)),
      m_mapCredit(new MapCredit)
{
    QPushButton* similar = makeButton(tr("Find similar"), u"findSimilar"_s, "primary");
    m_name = new NameField(browser, similar);
    setFocusProxy(m_name);
    auto* like = new QVBoxLayout;
    like->setSpacing(12);
    like->addWidget(makeLabel(tr("I would like to eat at a restaurant just like"), "heading"));
    like->addWidget(m_name);

    QPushButton* recommend = makeButton(tr("Recommend"), u"recommend"_s, "primary");
    auto* has = new QVBoxLayout;
    has->setSpacing(14);
    has->addWidget(makeLabel(tr("I would like to eat at a restaurant that has"), "heading"));
    has->addWidget(m_criteria);
    QHBoxLayout* submit = makeRow({m_count, recommend});
    submit->setStretch(0, 1);
    has->addLayout(submit);

    auto* starts = new QVBoxLayout;
    starts->setSpacing(6);
    for (QHBoxLayout* row :
         {makeRow({m_examplesTitle, m_examples}, 6), makeRow({m_savedTitle, m_remember, m_saved}, 6)}) {
        row->setStretch(row->count() - 1, 1);
        starts->addLayout(row);
    }
    contents()->setSpacing(16);
    contents()->addSpacerItem(new QSpacerItem(0, 28, QSizePolicy::Minimum, QSizePolicy::Maximum));
    auto* heading = new QVBoxLayout;
    heading->setSpacing(2);
    heading->addWidget(m_title);
    heading->addWidget(makeParagraph(
        tr("Start from a place you love, or say what you want. Then tell us what to change."), "lead"));
    contents()->addLayout(heading);
    if (m_offer != nullptr) {
        contents()->addWidget(m_offer);
    }
    contents()->addWidget(makeCard(like));
    contents()->addWidget(makeCard(has));
    contents()->addLayout(starts);
    QHBoxLayout* foot = makeRow({m_credit, m_mapCredit, m_myCity});
    foot->setStretch(0, 1);
    contents()->addLayout(foot);
    contents()->addStretch();

    connect(similar, &QPushButton::clicked, m_name, &NameField::submit);
    connect(m_remember, &QPushButton::clicked, this,
            [this] { askToRemember(*this->browser().personal(), this); });
    connect(m_myCity, &QPushButton::clicked, this, [this] { emit this->browser().personal()->cityAsked(); });
    connect(m_criteria, &CriteriaMenus::changed, this, &EntryScreen::showCount);
    connect(recommend, &QPushButton::clicked, this,
            [this] { this->browser().start({.verb = Verb::Query, .criteria = m_criteria->criteria()}); });
    // The next person starts afresh.
    connect(&browser, &Browsing::screenChanged, this, [this] {
        if (this->browser().conversation() != nullptr) {
            m_name->clear();
        }
    });
    connect(&browser, &Browsing::finished, m_criteria, &CriteriaMenus::clear);
}

void EntryScreen::present()
{
    const Catalog& catalog = browser().contents().catalog();
    const City& city = catalog.cities()[browser().city()];
    m_title->setText(tr("Where shall we eat in %1?").arg(city.name));

    m_name->reloadCities();
    m_criteria->reload();
    showExamples();
    const Browser* own = browser().personal();
    const bool isOfMap = city.kind == City::Kind::Map;
    const QString credit = isOfMap ? QString() : city.credit + u' ';
    const bool isFirstStart = hasOnlySamples(catalog);
    m_mapCredit->setShown(isOfMap);
    m_myCity->setVisible(own != nullptr && !own->isScratch() && !isFirstStart);
    if (own == nullptr) {
        m_remember->hide();
        m_credit->setText(credit);
        return;
    }
    m_offer->setVisible(isFirstStart);
    showProfile(*own);
    m_credit->setText(credit + (own->isScratch()     ? tr("Visits go into a scratch log.")
                                : own->isRecording() ? tr("Your visits are saved on this computer only.")
                                                     : tr("Your visits are not being saved.")));
}

void EntryScreen::showCount()
{
    const std::size_t count =
        countMatching(browser().contents().guide(), browser().city(), m_criteria->criteria());
    m_count->setText(count == 0 ? tr("No restaurant has all of that. We will show the nearest.")
                                : counted(count, tr("1 restaurant matches"), tr("%1 restaurants match")));
}

void EntryScreen::showExamples()
{
    const Catalog& catalog = browser().contents().catalog();
    std::vector<ChipRow::Item> chips;
    for (const RestaurantIndex example : bundled::examples(catalog, browser().city())) {
        chips.push_back({u"%1, %2"_s.arg(catalog.nameOf(example), catalog.cityOf(example).name),
                         {},
                         [this, example] { browser().start({.verb = Verb::Entry, .restaurant = example}); }});
    }
    m_examplesTitle->setVisible(!chips.empty());
    m_examples->setVisible(!chips.empty());
    m_examples->setItems(std::move(chips));
}

void EntryScreen::showProfile(const Browser& own)
{
    const Guide& guide = browser().contents().guide();
    const QString& diner = own.diner();
    std::vector<ChipRow::Item> chips;
    for (const RestaurantIndex place : own.memory().saved) {
        if (place < guide.catalog().restaurants().size() && !guide.catalog().restaurants()[place].isGone) {
            chips.push_back({u"★ "_s + guide.catalog().nameOf(place),
                             phrases::card(guide, place).section(u'\n', 0, 1),
                             [this, place] { browser().start({.verb = Verb::Show, .restaurant = place}); }});
        }
    }
    m_savedTitle->setText(diner.isEmpty() ? tr("You are a guest.")
                          : chips.empty() ? tr("Hello, %1. The places that you save will be here.").arg(diner)
                                          : tr("Saved by %1:").arg(diner));
    m_savedTitle->setVisible(!own.isScratch());
    m_remember->setVisible(diner.isEmpty() && !own.isScratch());
    m_saved->setItems(std::move(chips));
}

} // namespace entree::ui
