#include "ui/browse/criteria_menus.h"

#include "engine/conversation/phrases.h"
#include "engine/knowledge/menus.h"
#include "ui/widgets/parts.h"

#include <QAbstractItemView>

namespace entree::ui {

CriteriaMenus::CriteriaMenus(const Browsing& browser, bool isClassic, QWidget* parent)
    : QWidget(parent), m_browser(browser), m_isClassic(isClassic)
{
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(10);
    grid->setVerticalSpacing(5);
    for (int column = 0; column < menuCount; ++column) {
        const auto wish = static_cast<Wish>(column);
        QComboBox* menu = m_menus[wish] = makeChooser(wishNames[wish] + u"Menu"_s, phrases::label(wish));
        menu->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        menu->setMinimumContentsLength(4);
        connect(menu, &QComboBox::currentIndexChanged, this, &CriteriaMenus::changed);
        if (!isClassic) {
            grid->addWidget(makeLabel(phrases::label(wish).toUpper(), "section"), 0, column);
        }
        grid->addWidget(menu, 1, column);
        grid->setColumnStretch(column, 1);
    }
}

Criteria CriteriaMenus::criteria() const
{
    Criteria criteria;
    for (const auto& [wish, menu] : m_menus) {
        if (menu->currentIndex() > 0) {
            criteria[wish] = menu->currentData().toString();
        }
    }
    return criteria;
}

void CriteriaMenus::reload()
{
    const std::pair source(m_browser.contents().snapshot.guide, m_browser.city());
    if (std::exchange(m_source, source) == source) {
        emit changed();
        return;
    }
    for (const auto& [wish, menu] : m_menus) {
        const QSignalBlocker blocker(menu);
        const QVariant chosen = menu->currentData();
        menu->clear();
        menu->addItem(m_isClassic ? phrases::label(wish) : tr("Any"));
        for (const QString& item : menuItems(m_browser.contents().guide(), m_browser.city(), wish)) {
            menu->addItem(
                phrases::wishValue(m_browser.contents().catalog().cities()[m_browser.city()], wish, item),
                item);
        }
        menu->setCurrentIndex(std::max(0, menu->findData(chosen)));
        menu->setEnabled(menu->count() > 1);
        if (wish == Wish::Cuisine) {
            menu->view()->setMinimumWidth(250);
        }
    }
    emit changed();
}

void CriteriaMenus::clear()
{
    for (const auto& [wish, menu] : m_menus) {
        menu->setCurrentIndex(0);
    }
}

} // namespace entree::ui
