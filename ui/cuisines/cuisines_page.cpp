#include "ui/cuisines/cuisines_page.h"

#include "engine/base/files.h"
#include "engine/conversation/phrases.h"
#include "engine/formats/bundled.h"
#include "engine/formats/knowledge_file.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/questions.h"

namespace entree::ui {

CuisinesPage::CuisinesPage(OpenLibrary& library, Browser& browser, Banner& banner)
    : m_browser(browser),
      m_editor(library),
      m_network(new NetworkView),
      m_search(makeField(u"cuisineSearch"_s, tr("Find a cuisine"))),
      m_undo(makeButton(tr("Undo"), u"undo"_s, "compact")),
      m_redo(makeButton(tr("Redo"), u"redo"_s, "compact")),
      m_reset(makeButton(tr("Reset"), u"resetKnowledge"_s, "compact")),
      m_tabs(new Tabs),
      m_links(new LinksPanel(m_editor, browser)),
      m_scales(new ScalesPanel(m_editor, browser)),
      m_metrics(new MetricsPanel(m_editor)),
      m_asked(makeParagraph({}, "small", u"previewAsked"_s)),
      m_preview(new PlaceList(u"preview"_s, tr("The suggestions with this knowledge")))
{
    setObjectName(u"cuisines"_s);
    setFocusProxy(m_search);
    auto* left = new QVBoxLayout;
    left->addLayout(makeTools(banner));
    left->addWidget(m_network, 1);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(14, 10, 14, 10);
    row->addLayout(left, 1);
    row->addWidget(makeSide());

    connect(m_network, &NetworkView::picked, this, &CuisinesPage::pick);
    connect(m_search, &QLineEdit::textChanged, this, [this] { m_network->setMatches(matches()); });
    connect(m_search, &QLineEdit::returnPressed, this, [this] {
        if (const std::vector<CuisineIndex> found = matches(); !found.empty()) {
            pick(found.front());
            m_search->clear();
        }
    });
    connect(m_links, &LinksPanel::browsed, this, &CuisinesPage::browsed);
    connect(m_scales, &ScalesPanel::scaleChanged, this, &CuisinesPage::present);
    connect(m_tabs, &Tabs::currentChanged, this, &CuisinesPage::present);
    connect(&m_editor, &KnowledgeEditor::historyChanged, this, &CuisinesPage::presentHistory);
    connect(&m_editor, &KnowledgeEditor::failed, &banner, &Banner::complain);
    connect(&browser, &Browser::settingChanged, this, [this] {
        if (isVisible()) {
            present();
        }
    });
}

QLayout* CuisinesPage::makeTools(Banner& banner)
{
    QPushButton* out = makeButton(u"−"_s, u"networkOut"_s, "compact");
    QPushButton* in = makeButton(u"+"_s, u"networkIn"_s, "compact");
    QPushButton* fit = makeButton(tr("All"), u"networkFit"_s, "compact");
    QPushButton* load = makeButton(tr("Load…"), u"loadKnowledge"_s, "compact");
    QPushButton* save = makeButton(tr("Save…"), u"saveKnowledge"_s, "compact");
    out->setAccessibleName(tr("Zoom out"));
    in->setAccessibleName(tr("Zoom in"));
    m_reset->setToolTip(plainTip(tr("Back to the built-in knowledge. Undo brings yours back.")));
    bindKey(m_undo, QKeySequence::Undo);
    bindKey(m_redo, QKeySequence::Redo);
    connect(out, &QPushButton::clicked, this, [this] { m_network->zoomBy(1 / 1.4); });
    connect(in, &QPushButton::clicked, this, [this] { m_network->zoomBy(1.4); });
    connect(fit, &QPushButton::clicked, m_network, &NetworkView::fit);
    connect(m_undo, &QPushButton::clicked, &m_editor, &KnowledgeEditor::undo);
    connect(m_redo, &QPushButton::clicked, &m_editor, &KnowledgeEditor::redo);
    connect(m_reset, &QPushButton::clicked, this,
            [this] { m_editor.edit([](Knowledge& knowledge) { knowledge = *bundled::knowledge(); }); });
    const QString kind = tr("Knowledge (*.toml)");
    connect(load, &QPushButton::clicked, this, [this, kind] {
        askWhatToOpen(this, kind, [this](const QString& path) {
            m_editor.edit([&](Knowledge& knowledge) { knowledge = *readKnowledgeFile(path); });
        });
    });
    connect(save, &QPushButton::clicked, this, [this, kind, &banner] {
        askWhereToSave(this, u"knowledge"_s, kind, [this, &banner](const QString& path) {
            banner.reportSaving(path, knowledgeText(m_editor.current()).toUtf8());
        });
    });
    return makeRow({m_search, out, in, fit, nullptr, m_undo, m_redo, m_reset, load, save}, 4);
}

QWidget* CuisinesPage::makeSide()
{
    m_tabs->add(tr("Links"), u"linksTab"_s, m_links);
    m_tabs->add(tr("Scales"), u"scalesTab"_s, m_scales);
    m_tabs->add(tr("Metrics"), u"metricsTab"_s, m_metrics);
    m_preview->setSelectionMode(QAbstractItemView::NoSelection);
    auto* layout = new QVBoxLayout;
    layout->addLayout(m_tabs->buttons());
    layout->addWidget(m_tabs, 1);
    layout->addSpacing(4);
    layout->addWidget(m_asked);
    layout->addWidget(m_preview, 1);
    QFrame* side = makeCard(layout);
    side->setObjectName(u"cuisinesSide"_s);
    layout->setContentsMargins(12, 10, 12, 12);
    return side;
}

void CuisinesPage::showEvent(QShowEvent* /*event*/)
{
    present();
}

void CuisinesPage::setPicks(const QStringList& names)
{
    m_picks = names.mid(0, 2);
    m_tabs->setCurrentWidget(m_links);
    present();
    m_network->frame();
}

/// Whole names first, then those that begin so.
std::vector<CuisineIndex> CuisinesPage::matches() const
{
    const CuisineNetwork& network = m_guide->network();
    const QString typed = folded(m_search->text());
    std::vector<CuisineIndex> found;
    for (CuisineIndex cuisine = 0; cuisine < network.size() && !typed.isEmpty(); ++cuisine) {
        if (folded(network.nameOf(cuisine)).contains(typed) || network.find(typed) == cuisine) {
            found.push_back(cuisine);
        }
    }
    std::ranges::stable_sort(found, {}, [&](CuisineIndex cuisine) {
        return std::pair(network.find(typed) != cuisine, !folded(network.nameOf(cuisine)).startsWith(typed));
    });
    return found;
}

/// A third begins anew, and a picked one is let go.
void CuisinesPage::pick(CuisineIndex cuisine)
{
    const QString& name = m_guide->network().nameOf(cuisine);
    if (!m_picks.removeOne(name)) {
        m_picks = (m_picks.size() == 1 ? m_picks : QStringList()) << name;
    }
    m_tabs->setCurrentWidget(m_links);
    present();
}

void CuisinesPage::presentHistory()
{
    m_undo->setEnabled(m_editor.canUndo());
    m_redo->setEnabled(m_editor.canRedo());
}

void CuisinesPage::present()
{
    if (const auto& guide = m_browser.contents().snapshot.guide; guide != m_guide) {
        const bool isEdit =
            m_guide && m_guide->catalog().restaurants().size() == guide->catalog().restaurants().size();
        m_formerGuide = isEdit ? m_guide : nullptr;
        m_guide = guide;
    }
    std::vector<CuisineIndex> picks;
    for (const QString& name : std::as_const(m_picks)) {
        if (const std::optional<CuisineIndex> cuisine = m_guide->network().find(name);
            cuisine && std::ranges::count(picks, *cuisine) == 0) {
            picks.push_back(*cuisine);
        }
    }
    m_picks = m_guide->network().namesOf(picks);
    m_network->setGuide(m_guide, m_browser.city());
    m_network->setPicks(picks);
    m_links->present(picks);
    m_scales->present();
    m_metrics->present();
    presentHistory();
    m_reset->setEnabled(!m_browser.contents().revision.knowledge.isEmpty());
    presentPreview();
}

/// Browse's request, or else the city's example. On the Scales tab it is that scale's critique.
Move CuisinesPage::previewed() const
{
    const Catalog& catalog = m_guide->catalog();
    const Conversation* visit = m_browser.conversation();
    Move move = visit != nullptr ? visit->page().asked
                                 : Move{Verb::Entry, bundled::startIn(catalog, m_browser.city())};
    if (m_tabs->currentWidget() == m_scales) {
        return {verbOf(m_scales->scale()), move.restaurant ? move.restaurant : visit->page().main()};
    }
    return move;
}

void CuisinesPage::presentPreview()
{
    const auto pageBy = [&](const std::shared_ptr<const Guide>& guide) {
        return answer(Advisor({guide, m_browser.contents().snapshot.ratings}, u"kb"_s), m_browser.city(),
                      previewed());
    };
    std::optional<Places> before;
    try {
        const Page page = pageBy(m_guide);
        m_asked->setText(page.list.empty() ? QString()
                                           : tr("%1 %2, by similarity:")
                                                 .arg(phrases::asked(*m_guide, page).opening,
                                                      phrases::asked(*m_guide, page).subject));
        m_preview->setRows(rowsOf(*m_guide, topOf(page.list)), tr("Nothing answers that."));
        if (m_formerGuide) {
            before = topOf(pageBy(m_formerGuide).list);
            m_preview->setRows(rowsOf(*m_guide, topOf(page.list), &*before, tr("new")),
                               tr("Nothing answers that."));
        }
    } catch (const Error&) {
        // The former knowledge lacked a cuisine of this request, so there is nothing to compare with.
        m_formerGuide.reset();
    }
}

} // namespace entree::ui
