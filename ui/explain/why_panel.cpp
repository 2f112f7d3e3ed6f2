#include "ui/explain/why_panel.h"

#include "ui/widgets/flowing_text.h"
#include "ui/widgets/parts.h"

#include <QScrollArea>
#include <QShortcut>

namespace entree::ui {

WhyPanel::WhyPanel(Browsing& browser, QWidget* parent)
    : QFrame(parent),
      m_browser(browser),
      m_title(new FlowingText("heading", u"whyTitle"_s)),
      m_evidence(new EvidenceView),
      m_rival(makeField(u"whyNot"_s, tr("Type a restaurant")))
{
    setObjectName(u"why"_s);
    setProperty("role", u"card"_s);
    m_rival->setAccessibleName(tr("Why not another restaurant?"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 14, 16, 14);
    // Within the scroller, a new title lays out nothing but the panel.
    auto* sheet = new QWidget;
    auto* column = new QVBoxLayout(sheet);
    column->setContentsMargins({});
    column->addWidget(m_title);
    column->addWidget(m_evidence, 1);
    layout->addWidget(makeScroller(sheet, tr("The evidence")), 1);
    QLabel* whyNot = makeLabel(tr("Why not…").toUpper(), "section");
    layout->addWidget(whyNot);
    layout->addWidget(m_rival);
    // A study's log would not hold what is looked up here.
    if (browser.personal() == nullptr) {
        whyNot->hide();
        m_rival->hide();
        return;
    }

    connect(m_rival, &QLineEdit::textEdited, this, &WhyPanel::showEvidence);
    connect(new QShortcut(Qt::Key_W, this), &QShortcut::activated, m_rival, qOverload<>(&QWidget::setFocus));
    // The letters are Browse's keys again once the field is left.
    connect(m_rival, &QLineEdit::returnPressed, this, [this] { parentWidget()->setFocus(); });
}

void WhyPanel::present()
{
    m_rival->clear();
    if (m_rival->hasFocus()) {
        parentWidget()->setFocus();
    }
    showEvidence();
}

void WhyPanel::showEvidence()
{
    const Conversation& conversation = *m_browser.conversation();
    const Page& page = conversation.page();
    const Catalog& catalog = conversation.guide().catalog();
    RestaurantIndex subject = page.main();
    if (const QString typed = m_rival->text().trimmed(); !typed.isEmpty()) {
        const NameIndex& names = *m_browser.contents().names;
        std::vector<NameIndex::Match> matches = names.search(typed, conversation.city());
        // A name that is spelt right in another city is meant before one that is nearly right in this.
        if (const auto anywhere = names.search(typed);
            !anywhere.empty() && (matches.empty() || matches.front().fit >= NameIndex::Fit::OneTypo)) {
            matches = matches.empty() || anywhere.front().fit < matches.front().fit ? anywhere : matches;
        }
        if (matches.empty() || matches.front().restaurant >= catalog.restaurants().size()) {
            m_title->setText(tr("Why not…?"));
            m_evidence->setExplanation({tr("We know no restaurant of that name. Try part of it.")});
            return;
        }
        subject = matches.front().restaurant;
    }
    Explanation explanation = explain(conversation.pagesAdvisor(), page, subject);
    if (subject == page.main() && explanation.hasLost) {
        explanation.summary.prepend(tr("It is here by your choice. Among the suggestions, "));
    }
    m_title->setText((subject == page.main() || !explanation.hasLost ? tr("Why %1?") : tr("Why not %1?"))
                         .arg(catalog.nameOf(subject)));
    m_evidence->setExplanation(std::move(explanation));
}

} // namespace entree::ui
