#include "ui/cuisines/knowledge_panels.h"

#include "engine/conversation/phrases.h"
#include "engine/knowledge/menus.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/picker.h"

namespace entree::ui {
namespace {

QVBoxLayout* columnIn(QWidget* panel)
{
    auto* layout = new QVBoxLayout(panel);
    layout->setContentsMargins({});
    layout->setSpacing(6);
    return layout;
}

QString similarityOf(const Guide& guide, const std::vector<CuisineIndex>& path)
{
    if (path.empty()) {
        return tr("No path joins them, so their similarity is 0.");
    }
    const std::vector<int>& worth = guide.knowledge().retrieval.closeness;
    const std::size_t links = path.size() - 1;
    return tr("%1\n\n%2 apart. Similarity %3, where the same cuisine has %4.")
        .arg(guide.network().namesOf(path).join(u" → "), counted(links, tr("1 link"), tr("%1 links")),
             QString::number(links < worth.size() ? worth[links] : 0), QString::number(worth.front()));
}

} // namespace

LinksPanel::LinksPanel(KnowledgeEditor& editor, Browser& browser)
    : m_editor(editor),
      m_browser(browser),
      m_title(makeParagraph({}, "here", u"picked"_s)),
      m_account(makeParagraph({}, "muted", u"similarity"_s)),
      m_browse(makeButton(tr("Browse these places"), u"browseCuisine"_s, "primary")),
      m_link(makeButton({}, u"link"_s))
{
    QVBoxLayout* layout = columnIn(this);
    m_title->setIndent(0);
    m_account->setAlignment(Qt::AlignTop);
    layout->addWidget(m_title);
    layout->addWidget(makeScroller(m_account, tr("The picked cuisines")), 1);
    layout->addWidget(m_browse);
    layout->addWidget(m_link);
    connect(m_browse, &QPushButton::clicked, this,
            [this] { emit browsed(m_browser.contents().guide().network().nameOf(m_picks.front())); });
    connect(m_link, &QPushButton::clicked, this, [this] {
        m_editor.edit(
            [names = m_browser.contents().guide().network().namesOf(m_picks)](Knowledge& knowledge) {
                // One that only the catalog has joins the knowledge by being linked.
                const auto joined = [&](const QString& name) {
                    const std::optional<CuisineIndex> known = knowledge.network.find(name);
                    return known ? *known : knowledge.network.add(name);
                };
                const CuisineIndex a = joined(names[0]);
                const CuisineIndex b = joined(names[1]);
                if (std::ranges::count(knowledge.network.linksOf(a), b) > 0) {
                    knowledge.network.unlink(a, b);
                } else {
                    knowledge.network.link(a, b);
                }
            });
    });
}

void LinksPanel::present(const std::vector<CuisineIndex>& picks)
{
    m_picks = picks;
    const CuisineNetwork& network = m_browser.contents().guide().network();
    m_title->setText(picks.empty() ? tr("Pick a cuisine, or two") : listed(network.namesOf(picks)));
    m_browse->setVisible(picks.size() == 1);
    m_link->setVisible(picks.size() == 2);
    if (picks.empty()) {
        m_account->setText(tr("Click them, or search and press Enter. A larger dot means more restaurants in "
                              "this city. Faint lines are links across the families."));
    } else if (picks.size() == 1) {
        const Guide& guide = m_browser.contents().guide();
        const std::size_t count =
            countMatching(guide, m_browser.city(), {{Wish::Cuisine, network.nameOf(picks[0])}});
        const QStringList linked = network.namesOf(network.linksOf(picks[0]));
        m_account->setText(tr("%1 in %2. Linked to %3. Pick another to see the path.")
                               .arg(phrases::places(count), guide.catalog().cities()[m_browser.city()].name,
                                    linked.isEmpty() ? tr("nothing") : listed(linked)));
        m_browse->setEnabled(count > 0);
    } else {
        const std::vector<CuisineIndex> path = network.path(picks[0], picks[1]);
        m_account->setText(similarityOf(m_browser.contents().guide(), path));
        m_link->setText(path.size() == 2 ? tr("Remove their link") : tr("Link them"));
    }
}

ScalesPanel::ScalesPanel(KnowledgeEditor& editor, Browser& browser)
    : m_editor(editor),
      m_browser(browser),
      m_scale(makeChooser(u"scale"_s, tr("Scale"))),
      m_weights(new PlaceList(u"weights"_s, tr("The features' weights")))
{
    for (const Scale scale :
         {Scale::Traditional, Scale::Creative, Scale::Livelier, Scale::Quieter, Scale::Dressier}) {
        m_scale->addItem(phrases::label(verbOf(scale)), static_cast<int>(scale));
    }
    QPushButton* less = makeButton(u"−1"_s, u"weighLess"_s, "compact");
    QPushButton* more = makeButton(u"+1"_s, u"weighMore"_s, "compact");
    QPushButton* add = makeButton(tr("Add a feature…"), u"addFeature"_s, "compact");
    less->setAccessibleName(tr("Weigh this feature less"));
    more->setAccessibleName(tr("Weigh this feature more"));
    QVBoxLayout* layout = columnIn(this);
    layout->addWidget(m_scale);
    layout->addWidget(m_weights, 1);
    layout->addLayout(makeRow({less, more, nullptr, add}, 4));
    for (const auto& [button, change] : {std::pair(less, -1), std::pair(more, 1)}) {
        connect(button, &QPushButton::clicked, this, [this, by = change] {
            if (const QListWidgetItem* item = m_weights->currentItem()) {
                shift(item->text(), by);
            }
        });
    }
    connect(add, &QPushButton::clicked, this, [this, add] { offerFeatures(add); });
    connect(m_scale, &QComboBox::currentIndexChanged, this, &ScalesPanel::scaleChanged);
}

void ScalesPanel::present()
{
    const Knowledge& knowledge = m_editor.current();
    std::vector<PlaceList::Row> rows;
    if (const auto weights = knowledge.scales.find(scale()); weights != knowledge.scales.end()) {
        for (const auto& [label, weight] : weights->second) {
            rows.push_back({knowledge.spellingOf(label),
                            QString::asprintf(weight == 0 ? "%d" : "%+d", weight), false,
                            knowledge.spellingOf(label)});
        }
    }
    m_weights->setRows(rows, tr("No feature counts on this scale. Add one."));
    m_weights->setCurrentRow(std::max(0, m_weights->currentRow()));
}

/// A weight of 0 stays in the list, so that the next press finds it there.
void ScalesPanel::shift(const QString& label, int change)
{
    m_editor.edit([&, spelling = label](Knowledge& knowledge) {
        int& weight = knowledge.scales[scale()][folded(spelling)];
        weight = std::clamp(weight + change, -heaviestWeight, heaviestWeight);
        knowledge.spellings[folded(spelling)] = knowledge.spellings.value(folded(spelling), spelling);
    });
}

void ScalesPanel::offerFeatures(const QWidget* button)
{
    std::vector<Picker::Choice> choices;
    for (const auto& [label, count] : featuresIn(m_browser.contents().guide(), m_browser.city(), {})) {
        if (m_weights->findItems(label, Qt::MatchFixedString).isEmpty()) {
            choices.push_back({label, phrases::places(count)});
        }
    }
    auto* picker = new Picker(std::move(choices), u"feature"_s, tr("Type a feature"), this);
    connect(picker, &Picker::picked, this, [this](const QString& label) {
        shift(label, 1);
        m_weights->setCurrentItem(m_weights->findItems(label, Qt::MatchFixedString).value(0));
    });
    picker->popUpUnder(button);
}

MetricsPanel::MetricsPanel(KnowledgeEditor& editor)
    : m_editor(editor), m_metrics(new PlaceList(u"metrics"_s, tr("The metrics, in order")))
{
    QPushButton* up = makeButton(tr("Move up"), u"metricUp"_s, "compact");
    QPushButton* down = makeButton(tr("Move down"), u"metricDown"_s, "compact");
    QVBoxLayout* layout = columnIn(this);
    layout->addWidget(makeParagraph(tr("Each only breaks the ties of those above it."), "small"));
    layout->addWidget(m_metrics, 1);
    layout->addLayout(makeRow({up, down}, 4));
    connect(up, &QPushButton::clicked, this, [this] { shift(-1); });
    connect(down, &QPushButton::clicked, this, [this] { shift(1); });
}

void MetricsPanel::present()
{
    std::vector<PlaceList::Row> rows;
    for (const Metric metric : m_editor.current().retrieval.metrics) {
        rows.push_back({u"%1. %2"_s.arg(rows.size() + 1).arg(capitalised(metricNames[metric]))});
    }
    m_metrics->setRows(rows);
    m_metrics->setCurrentRow(std::max(0, m_metrics->currentRow()));
}

void MetricsPanel::shift(int change)
{
    const int from = m_metrics->currentRow();
    const int to = std::clamp(from + change, 0, m_metrics->count() - 1);
    m_editor.edit([&](Knowledge& knowledge) {
        std::swap(knowledge.retrieval.metrics[from], knowledge.retrieval.metrics[to]);
    });
    m_metrics->setCurrentRow(to);
}

} // namespace entree::ui
