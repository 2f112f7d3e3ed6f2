#include "ui/browse/classic_result_screen.h"

#include "engine/conversation/phrases.h"
#include "ui/widgets/parts.h"

namespace entree::ui {

void ClassicResultScreen::Block::show(const Guide& guide, RestaurantIndex place) const
{
    name->setText(guide.catalog().nameOf(place));
    cuisines->setText(phrases::cuisines(guide, place));
    price->setText(phrases::price(guide.catalog(), place));
}

ClassicResultScreen::ClassicResultScreen(Browsing& browser)
    : Screen(browser, 760, u"classicResult"_s),
      m_source(addBlock(u"sourceName"_s)),
      m_result(addBlock(u"placeName"_s)),
      m_features(centred(makeParagraph({}, "cell", u"features"_s))),
      m_notice(centred(makeParagraph({}, "note", u"caveat"_s))),
      m_back(makeButton(tr("Back"), u"back"_s, "compact")),
      m_forward(makeButton(tr("Forward"), u"forward"_s, "compact")),
      m_more(makeButton(tr("More"), u"more"_s, "compact"))
{
    m_result.heading->setText(tr("We recommend:"));
    contents()->setSpacing(3);
    contents()->addWidget(m_features);
    contents()->addWidget(m_notice);
    addCritiques({Verb::Cheaper, Verb::Nicer, Verb::Cuisine});
    addCritiques({Verb::Traditional, Verb::Creative, Verb::Livelier, Verb::Quieter});
    contents()->addSpacing(10);
    contents()->addWidget(centred(makeLabel(tr("For other suggestions, select:"), "heading")));
    addLinks();
    contents()->addSpacing(8);
    addFooter();
    contents()->addStretch();
}

ClassicResultScreen::Block ClassicResultScreen::addBlock(const QString& name)
{
    const Block block{centred(makeParagraph({}, "heading")), centred(makeParagraph({}, "classicName", name)),
                      centred(makeParagraph({}, "cell")), centred(makeLabel({}, "cell"))};
    QHBoxLayout* cells = makeRow({block.cuisines, block.price}, 3);
    cells->setStretch(0, 2);
    cells->setStretch(1, 1);
    contents()->addSpacing(6);
    contents()->addWidget(block.heading);
    contents()->addWidget(block.name);
    contents()->addLayout(cells);
    return block;
}

void ClassicResultScreen::addCritiques(std::initializer_list<Verb> verbs)
{
    QHBoxLayout* row = makeRow({nullptr}, 6);
    for (const Verb verb : verbs) {
        QPushButton* button = makeButton(phrases::label(verb).toLower(), verbNames[verb], "classic");
        if (verb == Verb::Cuisine) {
            wireCuisine(button, false);
        } else {
            wireStep(button, verb);
        }
        row->addWidget(button);
    }
    row->addStretch();
    contents()->addLayout(row);
}

void ClassicResultScreen::addLinks()
{
    constexpr int columns = 3;
    auto* grid = new QGridLayout;
    for (int position = 0; position < static_cast<int>(neighboursPerScreen); ++position) {
        QPushButton* link = m_links.emplace_back(makeButton({}, u"neighbour%1"_s.arg(position + 1), "link"));
        QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        policy.setRetainSizeWhenHidden(true);
        link->setSizePolicy(policy);
        wireNeighbour(link, position);
        grid->addWidget(link, position / columns, position % columns);
    }
    contents()->addLayout(grid);
}

void ClassicResultScreen::addFooter()
{
    QPushButton* newQuery = makeButton(tr("New Query"), u"newSearch"_s, "compact");
    QPushButton* giveUp = makeButton(tr("Nothing suits me"), u"giveUp"_s, "compact");
    QPushButton* choose = makeButton(tr("This is the one"), u"choose"_s, "compact");
    wireStep(m_back, Verb::Back);
    wireStep(m_forward, Verb::Forward);
    wireStep(m_more, Verb::More);
    wireNewSearch(newQuery);
    wireEnding(giveUp, Ending::GaveUp);
    wireEnding(choose, Ending::Chose);
    contents()->addLayout(makeRow({m_back, m_forward, m_more, newQuery, nullptr, giveUp, choose}, 6));
    contents()->addWidget(m_credit, 0, Qt::AlignHCenter);
}

void ClassicResultScreen::present()
{
    const Conversation& conversation = *browser().conversation();
    const Guide& guide = conversation.guide();
    const Page& page = conversation.page();
    const phrases::Sentence asked = phrases::asked(guide, page);
    const RestaurantIndex source = page.asked.restaurant.value_or(page.main());
    m_source.heading->setText(asked.opening + u':');
    m_source.name->setText(asked.subject);
    m_source.cuisines->setVisible(source != page.main());
    m_source.price->setVisible(source != page.main());
    if (source != page.main()) {
        m_source.show(guide, source);
    }
    m_result.show(guide, page.main());
    m_features->setText(phrases::featureSentence(guide, page.main()));

    if (conversation.events().back().deadEnd) {
        m_notice->setText(tr("Sorry, there is no such restaurant."));
    } else {
        // The original explained nothing, but neither did it leave a cuisine or keep a must-have.
        const QString pins = page.musts.empty()
                                 ? QString()
                                 : tr("Must have: %1. ").arg(listed(phrases::musts(guide.catalog(), page)));
        m_notice->setText(pins + (page.request().givenUp.empty() && !page.remembers
                                      ? QString()
                                      : phrases::caveat(guide, page)));
    }
    const std::span<const Suggestion> neighbours = page.neighbours();
    for (std::size_t position = 0; position < m_links.size(); ++position) {
        m_links[position]->setVisible(position < neighbours.size());
        if (position < neighbours.size()) {
            m_links[position]->setText(buttonText(guide.catalog().nameOf(neighbours[position].restaurant)));
        }
    }
    m_back->setEnabled(conversation.position() > 0);
    m_forward->setEnabled(conversation.canGoForward());
    m_more->setEnabled(page.hasMore());
    m_credit->setShown(guide.catalog().cityOf(page.main()).kind == City::Kind::Map);
}

} // namespace entree::ui
