#include "ui/browse/result_screen.h"

#include "engine/conversation/phrases.h"
#include "engine/conversation/place_phrases.h"
#include "engine/conversation/whereabouts.h"
#include "ui/browse/browser.h"
#include "ui/browse/choices.h"
#include "ui/browse/wish_dialogs.h"
#include "ui/widgets/flowing_text.h"
#include "ui/widgets/parts.h"

#include <QScopeGuard>
#include <QShortcut>

namespace entree::ui {
namespace {

QString captionOf(const Offer& offer, const QStringList& cuisines, bool hasMusts)
{
    if (offer.count == 0) {
        return offer.isUnknown ? ResultScreen::tr("not in this guide")
               : hasMusts      ? ResultScreen::tr("none with that")
                               : ResultScreen::tr("none %1").arg(phrases::comparative(offer.scale));
    }
    const QString count = u"%L1"_s.arg(offer.count);
    if (offer.reach == Reach::RelatedCuisines) {
        return ResultScreen::tr("%1 in related cuisines").arg(count);
    }
    return offer.leavesCuisine
               ? ResultScreen::tr("%1 · leaves %2").arg(count, cuisines.front().section(u" ("_s, 0, 0))
               : phrases::places(offer.count);
}

QString tipOf(const Offer& offer, const Conversation& conversation)
{
    const Guide& guide = conversation.guide();
    const QString comparative = phrases::comparative(offer.scale);
    if (offer.isUnknown) {
        return ResultScreen::tr("This city's guide does not say which places are %1.").arg(comparative);
    }
    if (!offer.leadsTo && !conversation.page().musts.empty()) {
        return ResultScreen::tr("No place with %1 is %2. Remove a must-have to look further.")
            .arg(listed(phrases::musts(guide.catalog(), conversation.page())), comparative);
    }
    if (!offer.leadsTo) {
        return offer.reach == Reach::RelatedCuisines
                   ? ResultScreen::tr("No place in this cuisine or a related one is %1.").arg(comparative)
                   : ResultScreen::tr("No place in the city is %1.").arg(comparative);
    }
    const QString opening =
        offer.reach == Reach::RelatedCuisines
            ? ResultScreen::tr("No place in this cuisine is %1. Look in related ones?\n").arg(comparative)
            : QString();
    return opening + ResultScreen::tr("Leads to %1\n%2\nKey: %3")
                         .arg(guide.catalog().nameOf(*offer.leadsTo), phrases::outline(guide, *offer.leadsTo),
                              keyOf(verbOf(offer.scale)).toString());
}

/// The price if the city has any; and where there is a plot, the place's number in it, or how far it is.
QString cornerOf(const Guide& guide, const Page& page, RestaurantIndex place, std::size_t number)
{
    const Abilities& able = guide.abilitiesOf(page.request().city);
    const std::optional<int> price = guide.catalog().restaurants()[place].price;
    QStringList parts;
    if (price || !guide.catalog().cityOf(place).isOwn()) {
        parts << phrases::priceSigns(price);
    }
    if (const std::optional<Point>& point = guide.describe(place).point; point && able.hasPositions) {
        if (const std::optional<Position> position = landmarkPosition(guide, page)) {
            parts << phrases::distance(point->metresTo(Point(*position)));
        }
        parts << QChar(u'①' + static_cast<int>(number) - 1);
    }
    return parts.join(u' ');
}

} // namespace

ResultScreen::ResultScreen(Browsing& browser)
    : Screen(browser, 1040, u"result"_s),
      m_back(makeButton(u"←"_s, u"back"_s, "compact")),
      m_forward(makeButton(u"→"_s, u"forward"_s, "compact")),
      m_trail(new Trail),
      m_wishes(new ChipRow(u"wish"_s, "wish")),
      m_asked(new FlowingText("muted", u"asked"_s)),
      m_place(new PlaceSummary(1)),
      m_inOneClick(makeLabel(tr("In one click:"), "muted")),
      m_compounds(new ChipRow(u"compound"_s, "compound")),
      m_caveat(new FlowingText("note", u"caveat"_s)),
      m_save(makeButton({}, u"savePlace"_s)),
      m_others(makeLabel({}, "section")),
      m_more(makeButton(tr("More"), u"more"_s, "chip")),
      m_closer(new Tile(Tile::Look::Critique, u"closer"_s)),
      m_landmark(makeButton(tr("Closer to…"), u"closerTo"_s, "chip")),
      m_openAt(makeButton(tr("Open at…"), u"openAt"_s, "chip")),
      m_correct(makeButton(tr("Correct…"), u"correct"_s, "chip")),
      m_missing(new FlowingText("small", u"missing"_s)),
      m_credit(new MapCredit)
{
    m_back->setAccessibleName(tr("Back"));
    m_forward->setAccessibleName(tr("Forward"));
    QPushButton* newSearch = makeButton(tr("New search"), u"newSearch"_s, "compact");
    wireStep(m_back, Verb::Back);
    wireStep(m_forward, Verb::Forward);
    wireStep(m_more, Verb::More);
    wireNewSearch(newSearch);
    connect(m_trail, &Trail::chosen, &browser, &Browsing::backTo);

    QHBoxLayout* top = makeRow({m_back, m_forward, m_trail, newSearch}, 6);
    top->setStretch(2, 1);
    QPushButton* mustHave = makeButton(tr("Must have…"), u"mustHave"_s, "chip");
    wireMustHave(mustHave);
    QHBoxLayout* wishes = makeRow({m_wishes, mustHave}, 6);
    wishes->setStretch(0, 1);
    addWhereabouts(wishes);
    contents()->setSpacing(6);
    contents()->addLayout(top);
    contents()->addLayout(wishes);
    contents()->addWidget(makeMainCard());
    contents()->addLayout(makeRow({m_others, nullptr, m_credit, m_correct, m_more}));
    contents()->addLayout(makeNeighbours(), 1);
    contents()->addWidget(m_missing);
    contents()->addStretch();
}

QFrame* ResultScreen::makeMainCard()
{
    QHBoxLayout* critiques = makeRow({}, 6);
    for (const Scale scale : everyScale) {
        Tile* tile = m_critiques.emplace_back(new Tile(Tile::Look::Critique, scaleNames[scale]));
        ignoreDoubleClicks(tile);
        bindKey(tile, keyOf(verbOf(scale)));
        connect(tile, &Tile::clicked, this, [this, scale] {
            browser().apply(std::ranges::find(m_offers.critiques, scale, &Offer::scale)->move());
        });
        critiques->addWidget(tile);
        tile->setHidden(isEstimated(scale));
    }
    m_closer->hide();
    critiques->addWidget(m_closer);
    auto* cuisine = new Tile(Tile::Look::Critique, u"cuisine"_s);
    cuisine->setTexts(tr("Cuisine…"), tr("pick another"));
    wireCuisine(cuisine, true);
    critiques->addWidget(cuisine);

    QPushButton* giveUp = makeButton(tr("Nothing suits me"), u"giveUp"_s);
    QPushButton* choose = makeButton(tr("This is the one"), u"choose"_s, "primary");
    QHBoxLayout* compounds = makeRow({m_inOneClick, m_compounds});
    compounds->setStretch(1, 1);
    for (std::size_t position = 0; position < mostCompounds; ++position) {
        auto* shortcut = new QShortcut(QKeySequence(tr("Alt+%1").arg(position + 1)), m_compounds);
        shortcut->setAutoRepeat(false);
        connect(shortcut, &QShortcut::activated, this, [this, position] { m_compounds->press(position); });
    }
    wireSave(m_save);
    wireEnding(giveUp, Ending::GaveUp);
    wireEnding(choose, Ending::Chose);
    QHBoxLayout* ends = makeRow({m_caveat, giveUp, m_save, choose});
    ends->setStretch(0, 1);

    m_asked->setTextFormat(Qt::RichText);
    auto* card = new QVBoxLayout;
    card->setSpacing(0);
    card->addWidget(m_asked);
    card->addWidget(m_place);
    card->addSpacing(8);
    card->addLayout(critiques);
    card->addSpacing(8);
    card->addLayout(compounds);
    card->addSpacing(6);
    card->addLayout(ends);
    QFrame* frame = makeCard(card);
    card->setContentsMargins(18, 12, 18, 12);
    return frame;
}

void ResultScreen::addWhereabouts(QHBoxLayout* wishes)
{
    wishes->insertWidget(1, m_landmark);
    wishes->insertWidget(2, m_openAt);
    ignoreDoubleClicks(m_closer);
    bindKey(m_closer, keyOf(Verb::Closer));
    for (const auto& [button, key] : {std::pair(m_landmark, Qt::Key_P), std::pair(m_openAt, Qt::Key_O),
                                      std::pair(m_correct, Qt::Key_E)}) {
        bindKey(button, key);
        button->setToolTip(plainTip(tr("Key: %1").arg(QKeySequence(key).toString())));
    }
    connect(m_landmark, &QPushButton::clicked, this, [this] { askForLandmark(browser(), this); });
    connect(m_openAt, &QPushButton::clicked, this, [this] { askWhenOpen(browser(), this); });
    connect(m_correct, &QPushButton::clicked, this,
            [this] { emit browser().personal() -> correctionAsked(); });
    connect(m_closer, &Tile::clicked, this, [this] {
        landmarkOf(browser().conversation()->page()).isEmpty() ? m_landmark->click()
                                                               : browser().apply({Verb::Closer});
    });
}

void ResultScreen::presentWhereabouts(const Conversation& conversation)
{
    const Guide& guide = conversation.guide();
    const Abilities& able = guide.abilitiesOf(conversation.city());
    const City& city = guide.catalog().cities()[conversation.city()];
    const Browser* own = browser().personal();
    m_closer->setVisible(able.hasPositions);
    m_landmark->setVisible(able.hasPositions);
    m_openAt->setVisible(able.hasHours);
    m_correct->setVisible(city.isOwn() && own != nullptr && !own->isScratch());
    m_credit->setShown(city.kind == City::Kind::Map);
    m_missing->setText(phrases::inabilitiesInBrief(guide, conversation.city()));
    m_missing->setToolTip(plainTip(phrases::inabilities(guide, conversation.city()).join(u'\n')));
    m_missing->setVisible(!m_missing->text().isEmpty());
    const std::optional<Position> position = landmarkPosition(guide, conversation.page());
    const std::optional<Point>& here = guide.describe(conversation.page().main()).point;
    const bool leadsOn =
        !position || !able.hasPositions || hasCandidates(guide, conversation.requestFor({Verb::Closer}));
    m_closer->setEnabled(leadsOn);
    m_closer->setTexts(position ? tr("Closer") : tr("Closer…"),
                       !position  ? tr("say to what")
                       : !leadsOn ? tr("none closer")
                       : here     ? tr("now %1 away").arg(phrases::distance(here->metresTo(Point(*position))))
                                  : tr("position unknown"));
    m_closer->setToolTip(plainTip(tr("Key: %1").arg(keyOf(Verb::Closer).toString())));
}

QLayout* ResultScreen::makeNeighbours()
{
    constexpr int columns = 3;
    auto* grid = new QGridLayout;
    grid->setSpacing(8);
    for (int position = 0; position < static_cast<int>(neighboursPerScreen); ++position) {
        Tile* tile =
            m_neighbours.emplace_back(new Tile(Tile::Look::Place, u"neighbour%1"_s.arg(position + 1)));
        wireNeighbour(tile, position);
        grid->addWidget(tile, position / columns, position % columns);
    }
    return grid;
}

void ResultScreen::present()
{
    // Each widget that is shown would lay out the whole screen at once. One layout follows, before the paint.
    const std::array layouts{m_place->parentWidget()->layout(), static_cast<QLayout*>(contents()),
                             widget()->layout()};
    const auto enable = [&](bool isOn) {
        std::ranges::for_each(layouts, [&](QLayout* layout) { layout->setEnabled(isOn); });
    };
    enable(false);
    const auto resume = qScopeGuard([&] { enable(true); });

    const Conversation& conversation = *browser().conversation();
    const Guide& guide = conversation.guide();
    const Page& page = conversation.page();
    m_back->setEnabled(conversation.position() > 0);
    m_forward->setEnabled(conversation.canGoForward());
    m_trail->setConversation(conversation);

    const phrases::Sentence asked = phrases::asked(guide, page);
    m_asked->setText(u"%1 <b>%2</b>%3"_s.arg(asked.opening.toHtmlEscaped(), asked.subject.toHtmlEscaped(),
                                             asked.closing.toHtmlEscaped()));
    m_place->setPage(guide, page);
    const bool isDeadEnd = conversation.events().back().deadEnd;
    m_caveat->setText(isDeadEnd ? phrases::deadEnd(guide, page, conversation.events().back())
                                : phrases::caveat(guide, page));
    m_offers = browser().offers();
    presentGuidance(conversation);
    presentOffers(conversation);
    presentWhereabouts(conversation);
    presentNeighbours(guide, page);
}

void ResultScreen::presentGuidance(const Conversation& conversation)
{
    const Apply apply = [this](const Move& move) { browser().apply(move); };
    m_wishes->setItems(wishChips(conversation, apply));
    std::vector<ChipRow::Item> compounds =
        compoundChips(conversation.guide(), m_offers.compounds.value_or(std::vector<Compound>()), apply);
    m_inOneClick->setVisible(!compounds.empty());
    m_compounds->setVisible(m_offers.compounds.has_value());
    m_compounds->setItems(std::move(compounds));
    const Browser* own = browser().personal();
    m_save->setVisible(own != nullptr && !own->isScratch());
    m_save->setText(own != nullptr && own->memory().hasSaved(conversation.page().main()) ? tr("★ Saved")
                                                                                         : tr("☆ Save"));
}

void ResultScreen::presentOffers(const Conversation& conversation)
{
    const QStringList cuisines = conversation.guide().cuisineNames(conversation.page().main());
    for (const Scale scale : everyScale) {
        m_critiques[static_cast<std::size_t>(scale)]->setVisible(
            std::ranges::count(m_offers.critiques, scale, &Offer::scale) > 0);
    }
    const bool isCrowded = m_offers.critiques.size() > 4;
    for (const Offer& offer : m_offers.critiques) {
        const Scale scale = offer.scale;
        Tile* tile = m_critiques[static_cast<std::size_t>(scale)];
        QString caption = captionOf(offer, cuisines, !conversation.page().musts.empty());
        tile->setShortCaption(offer.count == 0                        ? tr("none")
                              : offer.reach == Reach::RelatedCuisines ? tr("%L1 related").arg(offer.count)
                              : offer.leavesCuisine ? tr("%L1 · new cuisine").arg(offer.count)
                                                    : tr("%L1").arg(offer.count));
        if (isEstimated(scale) && offer.count > 0) {
            caption = isCrowded ? tr("an estimate") : tr("%L1 · an estimate").arg(offer.count);
        }
        tile->setTexts(isCrowded && scale == Scale::Casual ? tr("Casual") : phrases::label(verbOf(scale)),
                       caption);
        tile->setToolTip(plainTip(tipOf(offer, conversation)));
        tile->setEnabled(offer.count > 0);
    }
}

void ResultScreen::presentNeighbours(const Guide& guide, const Page& page)
{
    const std::span<const Suggestion> neighbours = page.neighbours();
    m_others->setText(
        (neighbours.empty() ? tr("There are no other suggestions") : tr("For other suggestions, select"))
            .toUpper());
    m_more->setEnabled(page.hasMore());
    for (std::size_t position = 0; position < m_neighbours.size(); ++position) {
        Tile* tile = m_neighbours[position];
        tile->setVisible(position < neighbours.size());
        if (position < neighbours.size()) {
            const auto& [place, isScored, source] = neighbours[position];
            const QString name = guide.catalog().nameOf(place);
            const QString cuisines = phrases::cuisinesAndTown(guide, place);
            const QString origin = !isScored          ? tr("By similarity only")
                                   : source.isEmpty() ? source
                                                      : phrases::source(source);
            tile->setTexts(name, origin.isEmpty() ? cuisines : u"%1 · %2"_s.arg(origin, cuisines),
                           cornerOf(guide, page, place, position + 1));
            tile->setToolTip(
                plainTip(tr("%1\n%2\nKey: %3")
                             .arg(name, phrases::outline(guide, place), QString::number(position + 1))));
        }
    }
}

} // namespace entree::ui
