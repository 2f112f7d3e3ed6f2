#include "engine/store/diner_store.h"

#include "engine/base/text.h"
#include "engine/store/sql.h"
#include "engine/store/visit_writer.h"

namespace entree {
namespace {

QString keyOf(const QString& name)
{
    return name.simplified().normalized(QString::NormalizationForm_C).toCaseFolded();
}

} // namespace

QStringList listDiners(Library& library)
{
    QStringList names;
    library.read([&](SQLite::Database& database) {
        for (Query row(database, "SELECT name FROM diner ORDER BY key"); row.next();) {
            names << row.text(0);
        }
    });
    return names;
}

QString findDiner(Library& library, const QString& name)
{
    const QStringList names = listDiners(library);
    const auto found = std::ranges::find(names, keyOf(name), keyOf);
    return found == names.end() ? QString() : *found;
}

QString keepDiner(Library& library, const QString& name)
{
    constexpr qsizetype longest = 40;
    if (name.simplified().isEmpty() || name.simplified().size() > longest) {
        throw Error(tr("A profile needs a name of 1 to %1 characters.").arg(longest));
    }
    if (findDiner(library, name).isEmpty()) {
        library.write([&](SQLite::Database& database) {
            Query(database, "INSERT INTO diner VALUES (?, ?) ON CONFLICT DO NOTHING")
                .run(keyOf(name), name.simplified());
        });
    }
    return findDiner(library, name);
}

Memory readMemory(Library& library, const QString& name, Time now)
{
    constexpr std::size_t anyIndex = std::numeric_limits<RestaurantIndex>::max();
    Memory memory{.now = now};
    library.read([&](SQLite::Database& database) {
        Query likes(database, "SELECT restaurant, started FROM visit JOIN event ON event.visit = visit.id "
                              "WHERE diner = ? AND verb IN ('entry', 'exit') ORDER BY started, number");
        for (likes.with(keyOf(name)); likes.next();) {
            memory.likes.push_back({likes.below(anyIndex, 0), likes.time(1)});
        }
        Query saved(database, "SELECT restaurant FROM saved WHERE diner = ? ORDER BY time DESC, restaurant");
        for (saved.with(keyOf(name)); saved.next();) {
            memory.saved.push_back(saved.below(anyIndex, 0));
        }
    });
    return memory;
}

void assignVisit(Library& library, const QUuid& visit, const QString& name)
{
    library.write([&](SQLite::Database& database) {
        Query(database, "UPDATE visit SET diner = (SELECT key FROM diner WHERE key = ?) WHERE key = ?")
            .run(keyOf(name), visit);
    });
}

void setSaved(Library& library, const QString& name, RestaurantIndex restaurant, bool isSaved, Time now)
{
    library.write([&](SQLite::Database& database) {
        if (findDiner(library, name).isEmpty()) {
            throw Error(tr("The profile “%1” has been erased, so nothing can be saved in it.").arg(name));
        }
        if (isSaved) {
            Query(database, "INSERT INTO saved VALUES (?, ?, ?) ON CONFLICT DO NOTHING")
                .run(keyOf(name), restaurant, now);
        } else {
            Query(database, "DELETE FROM saved WHERE diner = ? AND restaurant = ?")
                .run(keyOf(name), restaurant);
        }
    });
}

void forgetDiner(Library& library, const QString& name)
{
    erase(library, [&](SQLite::Database& database) {
        Query(database, "DELETE FROM diner WHERE key = ?").run(keyOf(name));
    });
}

} // namespace entree
