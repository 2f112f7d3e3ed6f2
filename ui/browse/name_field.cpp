#include "ui/browse/name_field.h"

#include "engine/conversation/phrases.h"
#include "ui/browse/wish_dialogs.h"
#include "ui/widgets/cities.h"
#include "ui/widgets/completion_delegate.h"
#include "ui/widgets/parts.h"

#include <QKeyEvent>

namespace entree::ui {
namespace {

constexpr std::size_t mostCompletions = 40;
constexpr int visibleCompletions = 5;

} // namespace

NameField::NameField(Browsing& browser, QWidget* button, QWidget* parent)
    : QWidget(parent),
      m_browser(browser),
      m_text(makeField(u"name"_s, tr("A restaurant that you like"))),
      m_city(makeChooser(u"nameCity"_s, tr("That restaurant's city"))),
      m_completions(new QListWidget),
      m_hint(makeParagraph({}, "note", u"nameHint"_s))
{
    m_text->installEventFilter(this);
    setFocusProxy(m_text);
    m_completions->setObjectName(u"completions"_s);
    m_completions->setAccessibleName(tr("Matching restaurants"));
    m_completions->setItemDelegate(new CompletionDelegate(this));
    m_completions->setFocusPolicy(Qt::NoFocus);
    m_completions->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_city->setSizeAdjustPolicy(QComboBox::AdjustToContents);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(10);
    grid->setVerticalSpacing(6);
    grid->setColumnStretch(0, 1);
    for (int column = 0; QWidget * part : std::array<QWidget*, 3>{m_text, m_city, button}) {
        if (part != nullptr) {
            part->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
            grid->addWidget(part, 0, column++);
        }
    }
    grid->addWidget(m_completions, 1, 0);
    QPushButton* describe = makeButton(tr("Mine is not here…"), u"describeFavourite"_s, "chip");
    m_describe = describe;
    connect(describe, &QPushButton::clicked, this,
            [this] { askAboutFavourite(m_browser, m_text->text().simplified(), this); });
    grid->addWidget(m_hint, 2, 0);
    grid->addWidget(describe, 1, 1, 2, 1, Qt::AlignTop | Qt::AlignLeft);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);

    connect(m_text, &QLineEdit::textChanged, this, &NameField::complete);
    connect(m_text, &QLineEdit::returnPressed, this, &NameField::submit);
    connect(m_city, &QComboBox::activated, this, &NameField::complete);
    connect(m_completions, &QListWidget::itemClicked, this, &NameField::submit);
}

void NameField::reloadCities()
{
    const QVariant chosen = m_city->currentData();
    m_city->clear();
    m_city->addItem(tr("Any city"));
    addCities(m_city, m_browser.contents().catalog());
    m_city->setCurrentIndex(std::max(0, m_city->findData(chosen)));
    complete();
}

void NameField::submit()
{
    if (const QListWidgetItem* item = m_completions->currentItem()) {
        m_browser.start(
            {.verb = Verb::Entry, .restaurant = item->data(CompletionDelegate::RestaurantRole).toUInt()});
        return;
    }
    if (isEmpty()) {
        m_hint->setText(tr("Type the name of a restaurant that you like."));
        m_hint->show();
        m_text->setFocus();
    } else {
        askAboutFavourite(m_browser, m_text->text().simplified(), this);
    }
}

bool NameField::eventFilter(QObject* watched, QEvent* event)
{
    const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key == Qt::Key_Up || key == Qt::Key_Down) {
        QCoreApplication::sendEvent(m_completions, event);
        if (const QListWidgetItem* item = m_completions->currentItem()) {
            m_text->setAccessibleDescription(item->data(Qt::AccessibleTextRole).toString());
        }
        return true;
    }
    if (key == Qt::Key_Escape) {
        clear();
    }
    return QWidget::eventFilter(watched, event);
}

void NameField::complete()
{
    const Contents& contents = m_browser.contents();
    const Catalog& catalog = contents.catalog();
    const QVariant city = m_city->currentData();
    std::vector<NameIndex::Match> matches =
        contents.names->search(m_text->text(), city.isValid() ? std::optional(city.toUInt()) : std::nullopt);
    // Someone in a real city means a real restaurant.
    if (!catalog.cities()[m_browser.city()].fictional) {
        std::ranges::stable_partition(
            matches, [&](const auto& match) { return !catalog.cityOf(match.restaurant).fictional; });
    }
    m_completions->clear();
    for (const NameIndex::Match& match :
         std::span(matches).first(std::min(mostCompletions, matches.size()))) {
        auto* item = new QListWidgetItem(catalog.nameOf(match.restaurant), m_completions);
        const Details& details = catalog.restaurants()[match.restaurant].details;
        // The street tells a chain's branches apart.
        const QString where =
            details.address.isEmpty()
                ? phrases::cityName(catalog.cityOf(match.restaurant))
                : u"%1, %2"_s.arg(details.address.section(u',', 0, 0).left(30),
                                  details.town.isEmpty() ? catalog.cityOf(match.restaurant).name
                                                         : details.town.section(u',', 0, 0));
        item->setData(CompletionDelegate::RestaurantRole, match.restaurant);
        item->setData(CompletionDelegate::NoteRole, where);
        item->setData(CompletionDelegate::TypedRole, m_text->text());
        item->setData(Qt::AccessibleTextRole, u"%1, %2"_s.arg(item->text(), where));
        item->setToolTip(plainTip(phrases::outline(contents.guide(), match.restaurant)));
    }
    m_completions->setCurrentRow(0);
    m_completions->setFixedHeight(std::min(visibleCompletions, m_completions->count()) *
                                      m_completions->sizeHintForRow(0) +
                                  2 * m_completions->frameWidth() + (matches.empty() ? 1 : 0));
    m_completions->setVisible(!matches.empty());
    m_hint->setText(tr("We know no restaurant of that name. Try part of it, or press Enter to describe it."));
    m_hint->setVisible(matches.empty() && !isEmpty());
    m_describe->setVisible(!isEmpty());
}

} // namespace entree::ui
