#include "ui/browse/wish_dialogs.h"

#include "engine/conversation/phrases.h"
#include "engine/conversation/whereabouts.h"
#include "engine/knowledge/menus.h"
#include "ui/widgets/form_dialog.h"
#include "ui/widgets/parts.h"

#include <QCheckBox>
#include <QCompleter>

namespace entree::ui {

void askForLandmark(Browsing& browser, QWidget* parent)
{
    auto* dialog =
        new FormDialog(tr("Closer to what?"),
                       tr("A restaurant here, coordinates such as 55.676, 12.568, or a link from a map."),
                       u"landmarkDialog"_s, parent);
    QLineEdit* field = makeField(u"landmark"_s, tr("A restaurant, coordinates or a map link"));
    dialog->addRow({}, field);
    dialog->addButton(tr("Closer"), u"goCloser"_s, [&browser, field] {
        const Contents& contents = browser.contents();
        const QString landmark =
            landmarkTyped(contents.guide(), *contents.names, browser.city(), field->text());
        browser.apply({.verb = Verb::Closer, .criteria = {{Wish::Near, landmark}}});
    });
    dialog->open();
}

void askWhenOpen(Browsing& browser, QWidget* parent)
{
    const Guide& guide = browser.conversation()->guide();
    const std::size_t unknown =
        std::ranges::count_if(guide.catalog().restaurantsIn(browser.city()),
                              [&](auto place) { return !guide.describe(place).hours; });
    auto* dialog = new FormDialog(tr("Open when?"),
                                  tr("Now, or a time such as 19:30 or Fri 7pm, by this computer's clock."),
                                  u"openDialog"_s, parent);
    QLineEdit* field = makeField(u"when"_s, tr("A time"));
    field->setText(u"now"_s);
    field->selectAll();
    auto* orUnknown =
        new QCheckBox(tr("Also those whose hours are unknown (%1)").arg(phrases::places(unknown)));
    orUnknown->setObjectName(u"orUnknown"_s);
    dialog->addRow({}, field);
    dialog->addRow({}, orUnknown);
    dialog->addButton(tr("Keep to those"), u"keepOpen"_s, [&browser, field, orUnknown] {
        const OpenAt open{weekMinuteTyped(field->text()), orUnknown->isChecked()};
        browser.apply({.verb = Verb::Pin, .subject = labelOf(browser.contents().catalog(), open)});
    });
    dialog->open();
}

void askAboutFavourite(Browsing& browser, const QString& name, QWidget* parent)
{
    const Guide& guide = browser.contents().guide();
    auto* dialog = new FormDialog(tr("Tell us about it"),
                                  tr("We do not know “%1”, but can start from what it is like.").arg(name),
                                  u"favouriteDialog"_s, parent);
    QLineEdit* cuisine = makeField(u"favouriteCuisine"_s, tr("Such as Thai or Pizza"));
    auto* completer = new QCompleter(guide.network().names(), cuisine);
    completer->setCaseSensitivity(Qt::CaseInsensitive);
    completer->setCompletionMode(QCompleter::InlineCompletion);
    cuisine->setCompleter(completer);
    QComboBox* price = makeChooser(u"favouritePrice"_s, tr("Its price"));
    price->addItems({tr("I do not know"), tr("$, cheap"), tr("$$, moderate"), tr("$$$, expensive"),
                     tr("$$$$, very expensive")});
    dialog->addRow(tr("&Cuisine"), cuisine);
    dialog->addRow(tr("&Price"), price);
    dialog->addButton(tr("Find similar"), u"describe"_s, [&browser, cuisine, price] {
        const Guide& own = browser.contents().guide();
        Criteria criteria;
        if (!cuisine->text().trimmed().isEmpty()) {
            criteria[Wish::Cuisine] = own.network().nameOf(cuisineNamed(own, cuisine->text()));
        }
        if (price->currentIndex() > 0) {
            criteria[Wish::Price] = QString::number(price->currentIndex());
        }
        browser.start({.verb = Verb::Query, .criteria = criteria});
    });
    dialog->open();
}

} // namespace entree::ui
