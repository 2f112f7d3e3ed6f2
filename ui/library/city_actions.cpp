#include "ui/library/city_actions.h"

#include "engine/conversation/phrases.h"
#include "ui/library/city_dialog.h"
#include "ui/widgets/form_dialog.h"
#include "ui/widgets/parts.h"

namespace entree::ui {

void askForCity(DataActions& actions, QWidget* parent)
{
    auto* dialog = new CityDialog(actions.library().library(), parent);
    QObject::connect(dialog, &CityDialog::fileWanted, &actions, &DataActions::askForFile);
    QObject::connect(
        dialog, &CityDialog::picked, &actions, [&actions](const MapArea& area, const QUrl& server) {
            actions.runImport(tr("Getting the restaurants of %1").arg(area.name),
                              [area, server](const QString& path, const Job& job) {
                                  Library library(path);
                                  return importOwn(
                                      path,
                                      Overpass(library, server).fetch(area, {}, *readKnowledge(library), job),
                                      {}, job);
                              });
        });
    dialog->open();
}

void askToRename(DataActions& actions, CityIndex city, QWidget* parent)
{
    OpenLibrary& library = actions.library();
    auto* dialog = new FormDialog(tr("Rename the city"), tr("Its id, its visits and your corrections stay."),
                                  u"renameDialog"_s, parent);
    QLineEdit* name = makeField(u"newName"_s, tr("The city's name"));
    name->setText(library.catalog().cities()[city].name);
    name->selectAll();
    dialog->addRow({}, name);
    dialog->addButton(tr("Rename"), u"confirmRename"_s, [&library, city, name] {
        renameCity(library.library(), city, name->text());
        library.refresh();
    });
    dialog->open();
}

void askToRemove(DataActions& actions, CityIndex city)
{
    const Contents& contents = actions.library().contents();
    actions.deleteIfConfirmed(
        tr("Remove %1, with its %2, its %3, its ratings and your corrections?")
            .arg(contents.catalog().cities()[city].name,
                 phrases::places(contents.catalog().restaurantsIn(city).size()),
                 counted(contents.visitsByCity[city].real, tr("1 visit"), tr("%1 visits"))),
        [city](Library& library) { removeCity(library, city); });
}

QWidget* makeOffer(DataActions& actions)
{
    QPushButton* own = makeButton(tr("Eat in my city"), u"eatInMyCity"_s, "primary");
    QObject::connect(own, &QPushButton::clicked, own,
                     [&actions, own] { askForCity(actions, own->window()); });
    QPushButton* fetch = makeButton(tr("Download Chicago"), u"download"_s);
    QPushButton* open = makeButton(tr("From a file…"), u"importFile"_s);
    QObject::connect(fetch, &QPushButton::clicked, &actions, &DataActions::download);
    QObject::connect(open, &QPushButton::clicked, &actions, &DataActions::askForFile);
    QHBoxLayout* row =
        makeRow({makeParagraph(tr("Port Alder is a fictional sample city. Get your own, or the real Chicago "
                                  "guide of 1996: 1 MB from the University of California, Irvine.")),
                 open, fetch, own});
    row->setStretch(0, 1);
    QFrame* offer = makeCard(row, "offer");
    offer->setObjectName(u"offer"_s);
    row->setContentsMargins(22, 10, 14, 10);
    return offer;
}

} // namespace entree::ui
