#include "ui/shell/header.h"

#include "ui/widgets/cities.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/recommender_dialog.h"

namespace entree::ui {

Header::Header(Browser& browser, QLayout* pageButtons, QWidget* parent)
    : QFrame(parent),
      m_browser(browser),
      m_notice(makeLabel({}, "small", u"notice"_s)),
      m_training(new QProgressBar),
      m_cancel(makeButton(tr("Cancel"), u"cancelTraining"_s, "chip")),
      m_city(makeChooser(u"city"_s, tr("City"))),
      m_recommender(makeChooser(u"recommender"_s, tr("How to recommend")))
{
    setObjectName(u"header"_s);
    m_notice->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_city->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_city->setMinimumWidth(1);
    m_recommender->setMinimumWidth(1);
    m_recommender->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_recommender->setMinimumContentsLength(13);
    m_training->setRange(0, 0);
    m_training->setTextVisible(false);
    m_training->setFixedWidth(48);
    m_training->setAccessibleName(tr("Training"));

    QHBoxLayout* row = makeRow({makeLabel(tr("Entree"), "logo")}, 12);
    row->setContentsMargins(24, 4, 24, 8);
    row->addSpacing(4);
    row->addLayout(pageButtons);
    row->addStretch();
    row->addLayout(makeRow({m_notice, m_training, m_cancel, m_city, m_recommender}, 8));
    setLayout(row);

    connect(m_city, &QComboBox::activated, this,
            [this] { m_browser.setCity(m_city->currentData().toUInt()); });
    connect(m_recommender, &QComboBox::activated, this, &Header::chooseRecommender);
    connect(m_cancel, &QPushButton::clicked, &browser, &Browser::cancelTraining);
    connect(&browser, &Browser::settingChanged, this, &Header::present);
    present();
}

void Header::chooseRecommender()
{
    const QString expression = m_recommender->currentData().toString();
    if (!expression.isEmpty()) {
        m_browser.setRecommender(expression);
        return;
    }
    auto* dialog = new RecommenderDialog(m_browser.recommender(), m_browser.contents().snapshot.people, this);
    connect(dialog, &RecommenderDialog::chosen, &m_browser, &Browser::setRecommender);
    dialog->open();
    present();
}

void Header::present()
{
    const bool isTraining = m_browser.isTraining();
    presentNotices();
    m_training->setVisible(isTraining);
    m_cancel->setVisible(isTraining);
    const Catalog& catalog = m_browser.contents().catalog();
    if (std::exchange(m_catalogRevision, m_browser.contents().revision.restaurants) !=
        m_browser.contents().revision.restaurants) {
        m_city->clear();
        addCities(m_city, catalog);
    }
    m_city->setCurrentIndex(m_city->findData(m_browser.city()));
    listRecommenders();
}

/// Whatever makes the suggestions other than a diner would assume. Two lines hold the first two.
void Header::presentNotices()
{
    const Source source = m_browser.source();
    QStringList notices;
    QStringList tips;
    const auto note = [&](bool holds, const QString& notice, const QString& tip) {
        if (holds) {
            notices << notice;
            tips << tip;
        }
    };
    note(m_browser.isTraining(), tr("Training"), tr("Until it is done, the recommender before it answers."));
    note(!m_browser.isRecording() && !m_browser.isScratch(), tr("Not recording"),
         tr("Your visits are not being saved."));
    note(!m_browser.contents().revision.knowledge.isEmpty(), tr("Edited knowledge"),
         tr("Reset on the Cuisines page brings back the built-in knowledge."));
    note(source != Source::Real, source == Source::Both ? tr("Simulated and real log") : tr("Simulated log"),
         tr("Here the recommenders learn from simulated visits, which no person made.\nThe File menu says "
            "whether real ones count too."));
    m_notice->setText(notices.mid(0, 2).join(u'\n'));
    m_notice->setToolTip(plainTip(tips.join(u'\n')));
}

void Header::listRecommenders()
{
    constexpr qsizetype longestTitle = 19;
    QStringList choices{u"guided"_s, u"learned"_s, u"entreec"_s, u"kb"_s, u"cfh"_s, u"ut"_s, u"entree"_s};
    const QString& current = m_browser.recommender();
    const QString name = checkedExpression(current).name;
    if (name == u"dm" ||
        std::ranges::count(*m_browser.contents().snapshot.people, m_browser.city(), &Person::city) > 0) {
        choices.insert(5, u"dm"_s);
    }
    m_lastUsed[name] = current;
    if (!choices.contains(name)) {
        choices << name;
    }
    for (QString& choice : choices) {
        choice = m_lastUsed.value(choice, choice);
    }
    m_recommender->clear();
    for (const QString& expression : choices) {
        const QString title = titleOf(expression);
        m_recommender->addItem(title.size() > longestTitle ? title.left(longestTitle - 1) + u'…' : title,
                               expression);
        m_recommender->setItemData(
            m_recommender->count() - 1,
            plainTip(wordOf(checkedExpression(expression)).meaning + u'\n' + expression), Qt::ToolTipRole);
    }
    m_recommender->addItem(tr("Custom…"));
    m_recommender->setCurrentIndex(m_recommender->findData(current));
    m_recommender->setToolTip(plainTip(m_browser.settledRecommender()));
}

} // namespace entree::ui
