#include "app/cli/commands.h"
#include "engine/store/diner_store.h"

#include <QJsonArray>

namespace entree::cli {

void profiles(const Console& console)
{
    const std::unique_ptr<Library> library = openLibrary(console.library);
    QJsonArray array;
    QList<QStringList> table{{tr("Name"), tr("Likes"), tr("Saved places")}};
    library->read([&](auto&) {
        const Contents contents = readRestaurants(*library);
        for (const QString& name : listDiners(*library)) {
            const Memory memory = readMemory(*library, name, currentTime());
            std::vector<Suggestion> saved;
            QStringList names;
            for (const RestaurantIndex place : memory.saved) {
                saved.push_back({place});
                names << contents.catalog().nameOf(place);
            }
            array << QJsonObject{{u"name"_s, name},
                                 {u"likes"_s, static_cast<qint64>(memory.likes.size())},
                                 {u"saved"_s, restaurantsJson(contents.catalog(), saved)}};
            table << QStringList{name, QString::number(memory.likes.size()), names.join(u", ")};
        }
    });
    if (console.json) {
        console.print({{u"profiles"_s, array}});
    } else if (array.isEmpty()) {
        console.print(tr("No one keeps a profile. To begin one: entree-cli dialog --record --as NAME"));
    } else {
        console.printTable(table);
    }
}

void forget(const Console& console, const QString& name)
{
    const std::unique_ptr<Library> library = openLibrary(console.library);
    const QString known = dinerNamed(*library, name);
    forgetDiner(*library, known);
    if (console.json) {
        console.print({{u"forgotten"_s, known}});
    } else {
        console.print(tr("Erased %1's profile, saved places and visits.").arg(known));
    }
}

} // namespace entree::cli
