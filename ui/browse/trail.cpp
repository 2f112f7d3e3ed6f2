#include "ui/browse/trail.h"

#include "engine/conversation/phrases.h"
#include "ui/theme/theme.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/shaped_text.h"

namespace entree::ui {
namespace {

constexpr std::size_t slotCount = 12;

QString stepText(const Catalog& catalog, const Page& page)
{
    if (page.verb == Verb::Browse || page.verb == Verb::Show) {
        return catalog.nameOf(page.main());
    }
    if (page.verb == Verb::Pin) {
        return labelOf(catalog, page.musts.back());
    }
    if (page.verb == Verb::Cuisine) {
        return page.asked.criteria.at(Wish::Cuisine);
    }
    if (scaleOf(page.verb) && !page.asked.also.empty()) {
        return capitalised(phrases::comparative(page.asked.scales()));
    }
    if (page.verb != Verb::Entry && page.verb != Verb::Query) {
        return phrases::label(page.verb);
    }
    return phrases::describe(
        catalog, page.request().city,
        {.verb = page.verb, .restaurant = page.asked.restaurant, .criteria = page.asked.criteria});
}

} // namespace

Trail::Trail(QWidget* parent) : QWidget(parent), m_here(makeLabel({}, "here", u"here"_s))
{
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QHBoxLayout* row = makeRow({}, 4);
    for (std::size_t slot = 0; slot < slotCount; ++slot) {
        const auto [button, separator] =
            m_slots.emplace_back(makeButton({}, u"crumb%1"_s.arg(slot), "crumb"), makeLabel(u"›"_s, "muted"));
        connect(button, &QPushButton::clicked, this, [this, slot] { emit chosen(m_shown[slot].position); });
        row->addWidget(button);
        row->addWidget(separator);
    }
    row->addWidget(m_here, 1);
    setLayout(row);
}

void Trail::setConversation(const Conversation& conversation)
{
    const Catalog& catalog = conversation.guide().catalog();
    m_crumbs.clear();
    for (std::size_t position = 0; position < conversation.position(); ++position) {
        const Page& page = conversation.pageAt(position);
        m_crumbs.push_back({stepText(catalog, page), position});
        if (page.verb != Verb::Browse && page.verb != Verb::More && page.verb != Verb::Show) {
            m_crumbs.push_back({catalog.nameOf(page.main()), position});
        }
    }
    m_here->setText(stepText(catalog, conversation.page()));
    arrange();
}

void Trail::resizeEvent(QResizeEvent* /*event*/)
{
    arrange();
}

void Trail::arrange()
{
    const auto widthOf = [&](const QString& text) { return ui::widthOf(text, font()) + scaled(this, 22); };
    const QString ellipsis = u"…"_s;
    int room = width() - m_here->sizeHint().width() - widthOf(ellipsis) -
               (m_crumbs.empty() ? 0 : widthOf(m_crumbs.front().text));
    std::size_t firstKept = m_crumbs.size();
    while (firstKept > 1 && m_crumbs.size() - firstKept + 2 < slotCount &&
           (room -= widthOf(m_crumbs[firstKept - 1].text)) >= 0) {
        --firstKept;
    }
    m_shown.clear();
    for (std::size_t i = 0; i < m_crumbs.size(); ++i) {
        if (i == 0 || i + 1 >= firstKept) {
            m_shown.push_back({i == 0 || i >= firstKept ? m_crumbs[i].text : ellipsis, m_crumbs[i].position});
        }
    }
    for (std::size_t slot = 0; slot < slotCount; ++slot) {
        const auto [button, separator] = m_slots[slot];
        if (slot < m_shown.size()) {
            button->setText(buttonText(m_shown[slot].text));
        }
        button->setVisible(slot < m_shown.size());
        separator->setVisible(slot < m_shown.size());
    }
}

} // namespace entree::ui
