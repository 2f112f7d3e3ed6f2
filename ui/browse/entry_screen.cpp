#include "ui/browse/entry_screen.h"

#include "engine/conversation/phrases.h"
#include "engine/formats/bundled.h"
#include "engine/knowledge/menus.h"
#include "ui/shell/cities.h"
#include "ui/widgets/headline.h"
#include "ui/widgets/parts.h"

namespace entree::ui {

EntryScreen::EntryScreen(Browser& browser, QWidget* offer)
    : Screen(browser, 860, u"entry"_s),
      m_offer(offer),
      m_title(new Headline(u"title"_s)),
      m_criteria(new CriteriaMenus(browser, false)),
      m_count(makeParagraph({}, "muted", u"count"_s)),
      m_examples(new QWidget),
      m_credit(makeParagraph({}, "small", u"credit"_s))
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

    m_examples->setLayout(makeRow({makeLabel(tr("Or try:"), "muted"), nullptr}, 6));
    contents()->setSpacing(16);
    contents()->addSpacerItem(new QSpacerItem(0, 28, QSizePolicy::Minimum, QSizePolicy::Maximum));
    auto* heading = new QVBoxLayout;
    heading->setSpacing(2);
    heading->addWidget(m_title);
    heading->addWidget(makeParagraph(
        tr("Start from a place you love, or say what you want. Then tell us what to change."), "lead"));
    contents()->addLayout(heading);
    contents()->addWidget(m_offer);
    contents()->addWidget(makeCard(like));
    contents()->addWidget(makeCard(has));
    contents()->addWidget(m_examples);
    contents()->addWidget(m_credit);
    contents()->addStretch();

    connect(similar, &QPushButton::clicked, m_name, &NameField::submit);
    connect(m_criteria, &CriteriaMenus::changed, this, &EntryScreen::showCount);
    connect(recommend, &QPushButton::clicked, this,
            [this] { this->browser().start({.verb = Verb::Query, .criteria = m_criteria->criteria()}); });
    // The next person starts afresh.
    connect(&browser, &Browser::screenChanged, this, [this] {
        if (this->browser().conversation() != nullptr) {
            m_name->clear();
        } else if (this->browser().outcome()) {
            m_criteria->clear();
        }
    });
}

void EntryScreen::present()
{
    const Catalog& catalog = browser().contents().catalog();
    const City& city = catalog.cities()[browser().city()];
    m_title->setText(tr("Where shall we eat in %1?").arg(city.name));
    m_offer->setVisible(lacksChicago(catalog));
    m_name->reloadCities();
    m_criteria->reload();
    showExamples();
    m_credit->setText(city.credit + u' ' +
                      (browser().isRecording() ? tr("Your visits are saved on this computer only.")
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
    const std::vector<RestaurantIndex> examples = bundled::examples(catalog, browser().city());
    m_examples->setVisible(!examples.empty());
    if (std::exchange(m_shownExamples, examples) == examples) {
        return;
    }
    // One of these may be the button whose click is being answered.
    for (QPushButton* old : m_examples->findChildren<QPushButton*>()) {
        old->hide();
        old->setObjectName({});
        old->deleteLater();
    }
    for (int position = 1; const RestaurantIndex example : examples) {
        QPushButton* chip = makeButton(u"%1, %2"_s.arg(catalog.nameOf(example), catalog.cityOf(example).name),
                                       u"example%1"_s.arg(position), "chip");
        connect(chip, &QPushButton::clicked, this,
                [this, example] { browser().start({.verb = Verb::Entry, .restaurant = example}); });
        static_cast<QHBoxLayout*>(m_examples->layout())->insertWidget(position++, chip);
    }
}

} // namespace entree::ui
