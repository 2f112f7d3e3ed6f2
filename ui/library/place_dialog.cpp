#include "ui/library/place_dialog.h"

#include "engine/store/city_store.h"
#include "ui/widgets/form_dialog.h"
#include "ui/widgets/parts.h"

#include <QCheckBox>

namespace entree::ui {
namespace {

Correction factsOf(const Guide& guide, RestaurantIndex place)
{
    const Restaurant& restaurant = guide.catalog().restaurants()[place];
    const Details& details = restaurant.details;
    const Quality& quality = restaurant.quality;
    const std::optional<int> sum = guide.describe(place).value(Scale::Nicer);
    const double grade =
        quality.overall ? 1.0 * *quality.overall * bestGrade / bestOverall : sum.value_or(0) / 3.0;
    return {{Fact::Name, guide.catalog().nameOf(place)},
            {Fact::Cuisines, guide.cuisineNames(place).join(u", ")},
            {Fact::Price, restaurant.price ? QString::number(*restaurant.price) : QString()},
            {Fact::Quality, sum ? QString::number(grade, 'g', 2) : QString()},
            {Fact::Address, details.address},
            {Fact::Position, details.position ? details.position->text() : QString()},
            {Fact::Hours, details.hours},
            {Fact::Phone, details.phone},
            {Fact::Website, details.website},
            {Fact::Gone, restaurant.isGone ? u"yes"_s : u"no"_s}};
}

} // namespace

void askToCorrect(DataActions& actions, CityIndex city, std::optional<RestaurantIndex> place, QWidget* parent,
                  const std::function<void()>& then)
{
    OpenLibrary& library = actions.library();
    auto* dialog =
        new FormDialog(place ? tr("Correct this restaurant")
                             : tr("Add a restaurant to %1").arg(library.catalog().cities()[city].name),
                       tr("What you say stays on this computer, also when a newer file is imported. Leave "
                          "empty what you do not know."),
                       u"placeDialog"_s, parent);
    Correction before =
        place ? factsOf(library.contents().guide(), *place) : Correction{{Fact::Gone, u"no"_s}};
    std::map<Fact, QLineEdit*> fields;
    for (const auto& [fact, label, hint] :
         {std::tuple(Fact::Name, tr("&Name"), QString()),
          std::tuple(Fact::Cuisines, tr("&Cuisines"), tr("Thai, Vegan")),
          std::tuple(Fact::Price, tr("&Price"), tr("1 (cheap) to 4, or $ to $$$$")),
          std::tuple(Fact::Quality, tr("&Quality"), tr("1 to 5 (the best)")),
          std::tuple(Fact::Address, tr("&Address"), QString()),
          std::tuple(Fact::Position, tr("P&osition"), tr("Coordinates, or a map link")),
          std::tuple(Fact::Hours, tr("&Hours"), tr("Mo-Fr 11:00-22:00; Sa 17:00-23:00")),
          std::tuple(Fact::Phone, tr("Phon&e"), QString()),
          std::tuple(Fact::Website, tr("&Website"), QString())}) {
        QLineEdit* field = fields[fact] = makeField(factNames[fact] + u"Field"_s, hint);
        field->setAccessibleName(QString(label).remove(u'&'));
        field->setText(before[fact]);
        field->setCursorPosition(0);
        dialog->addRow(label, field);
    }
    auto* isGone = new QCheckBox(tr("It has closed, so never suggest it"));
    isGone->setObjectName(u"isGone"_s);
    isGone->setChecked(before[Fact::Gone] == u"yes");
    dialog->addRow({}, isGone);
    const auto show = [&actions, dialog, then] {
        dialog->hide();
        actions.change(tr("Saving"), [](Library&) {}, then);
    };
    dialog->addButton(tr("Save"), u"saveFacts"_s, [=, &library] {
        Correction changes{{Fact::Gone, isGone->isChecked() ? u"yes"_s : u"no"_s}};
        for (const auto& [fact, field] : fields) {
            changes[fact] = field->text().trimmed();
        }
        std::erase_if(changes,
                      [&](const auto& entry) { return entry.second == before.at(entry.first).trimmed(); });
        if (place) {
            correctRestaurant(library.library(), *place, changes);
        } else {
            addRestaurant(library.library(), city, changes);
        }
        show();
    });
    if (place && !library.catalog().restaurants()[*place].isAdded) {
        dialog->addButton(tr("Undo my corrections"), u"resetFacts"_s, [=, &library] {
            dropCorrections(library.library(), *place);
            show();
        });
    }
    dialog->open();
}

} // namespace entree::ui
