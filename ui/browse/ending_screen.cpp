#include "ui/browse/ending_screen.h"

#include "engine/base/files.h"
#include "engine/conversation/phrases.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/questions.h"

#include <QBuffer>
#include <QClipboard>
#include <QGuiApplication>

namespace entree::ui {

EndingScreen::EndingScreen(Browser& browser)
    : Screen(browser, 860, u"ending"_s),
      m_title(makeLabel({}, "heading", u"title"_s)),
      m_lead(makeParagraph({}, "lead")),
      m_city(makeLabel({}, "section")),
      m_place(new PlaceSummary(4)),
      m_credit(makeParagraph({}, "small")),
      m_mapCredit(new MapCredit),
      m_copy(makeButton(tr("Copy"), u"copy"_s)),
      m_save(makeButton(tr("Save…"), u"save"_s)),
      m_status(makeParagraph({}, "muted", u"status"_s))
{
    auto* card = new QVBoxLayout;
    card->addWidget(m_city);
    card->addWidget(m_place);
    card->addWidget(m_credit);
    m_card = makeCard(card);
    QPushButton* again = makeButton(tr("New search"), u"newSearch"_s, "primary");
    wireNewSearch(again);
    setFocusProxy(again);
    QHBoxLayout* buttons = makeRow({again, m_copy, m_save, m_status, m_mapCredit});
    buttons->setStretch(3, 1);

    contents()->setSpacing(14);
    contents()->addSpacing(48);
    contents()->addWidget(m_title);
    contents()->addWidget(m_lead);
    contents()->addWidget(m_card);
    contents()->addLayout(buttons);
    contents()->addStretch();

    bindKey(m_copy, QKeySequence::Copy);
    bindKey(m_save, QKeySequence::Save);
    connect(m_copy, &QPushButton::clicked, this, [this] {
        QGuiApplication::clipboard()->setText(m_text);
        m_status->setText(tr("Copied."));
    });
    connect(m_save, &QPushButton::clicked, this, [this] {
        askWhereToSave(this, folded(m_text.section(u'\n', 0, 0)).replace(u' ', u'-'),
                       tr("Picture (*.png);;Text (*.txt)"), [this](const QString& path) { save(path); });
    });
}

void EndingScreen::present()
{
    const auto [ending, last] = browser().personal()->outcome().value_or(Browser::Outcome{});
    const bool chose = ending == Ending::Chose;
    const Guide& guide = browser().contents().guide();
    const City& city = guide.catalog().cityOf(last);
    m_title->setText(chose ? tr("Enjoy your meal") : tr("Sorry that nothing suited you"));
    m_lead->setText(
        chose ? tr("Copy this card or save it, and take it along.")
              : tr("Try again from another restaurant that you like, or say what you would like to eat."));
    m_city->setText(phrases::cityName(city).toUpper());
    m_place->setPlace(guide, last, std::nullopt);
    m_credit->setText(city.credit);
    m_mapCredit->setShown(chose && city.kind == City::Kind::Map);
    m_text = phrases::card(guide, last);
    m_status->clear();
    for (QWidget* part : std::array<QWidget*, 3>{m_card, m_copy, m_save}) {
        part->setVisible(chose);
    }
}

void EndingScreen::save(const QString& path)
{
    QByteArray bytes;
    if (path.endsWith(u".txt", Qt::CaseInsensitive)) {
        bytes = m_text.toUtf8();
    } else {
        QBuffer buffer(&bytes);
        m_card->grab().save(&buffer, "PNG");
    }
    try {
        writeFile(path, bytes);
        m_status->setText(tr("Saved as %1.").arg(path));
    } catch (const Error& error) {
        m_status->setText(error.text());
    }
}

} // namespace entree::ui
