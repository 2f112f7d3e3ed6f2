#include "ui/shell/header.h"

#include "ui/shell/cities.h"
#include "ui/widgets/parts.h"

namespace entree::ui {

Header::Header(Browser& browser, QLayout* pageButtons, QWidget* parent)
    : QFrame(parent),
      m_browser(browser),
      m_notice(makeLabel({}, "muted", u"notice"_s)),
      m_city(makeMenu(u"city"_s, tr("City"))),
      m_recommender(makeMenu(u"recommender"_s, tr("How to recommend")))
{
    setObjectName(u"header"_s);
    const auto addChoice = [this](const QString& name, const QString& expression, const QString& meaning) {
        m_recommender->addItem(name, expression);
        m_recommender->setItemData(m_recommender->count() - 1,
                                   plainTip(u"%1 (%2)"_s.arg(meaning, expression)), Qt::ToolTipRole);
    };
    addChoice(tr("Similar, then liked"), u"entreec"_s,
              tr("The most similar places; other people's visits break ties"));
    addChoice(tr("Similar places"), u"kb"_s, tr("By cuisine, then price, quality and atmosphere"));
    addChoice(tr("People like you"), u"cfh"_s, tr("What people who did as you did went on to like"));
    addChoice(tr("The 1996 original"), u"entree"_s,
              tr("Answers as the first Entree did, and never leaves a cuisine unasked"));
    m_city->setSizeAdjustPolicy(QComboBox::AdjustToContents);

    QHBoxLayout* row = makeRow({makeLabel(tr("Entree"), "logo")}, 12);
    row->setContentsMargins(24, 4, 24, 8);
    row->addSpacing(18);
    row->addLayout(pageButtons);
    row->addStretch();
    row->addWidget(m_notice);
    row->addWidget(m_city);
    row->addWidget(m_recommender);
    setLayout(row);

    connect(m_city, &QComboBox::activated, this,
            [this] { m_browser.setCity(m_city->currentData().toUInt()); });
    connect(m_recommender, &QComboBox::activated, this,
            [this] { m_browser.setRecommender(m_recommender->currentData().toString()); });
    connect(&browser, &Browser::settingChanged, this, &Header::present);
    present();
}

void Header::present()
{
    m_notice->setText(m_browser.isRecording() ? QString() : tr("Not recording"));
    const Catalog& catalog = m_browser.contents().catalog();
    if (m_city->count() != std::ssize(catalog.cities())) {
        m_city->clear();
        addCities(m_city, catalog);
    }
    m_city->setCurrentIndex(m_city->findData(m_browser.city()));
    if (m_recommender->findData(m_browser.recommender()) < 0) {
        m_recommender->addItem(m_browser.recommender(), m_browser.recommender());
    }
    m_recommender->setCurrentIndex(m_recommender->findData(m_browser.recommender()));
}

} // namespace entree::ui
