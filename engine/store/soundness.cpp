#include "engine/store/soundness.h"

#include "engine/store/catalog_store.h"
#include "engine/store/people_store.h"
#include "engine/store/sql.h"
#include "engine/store/visit_reader.h"

namespace entree {

void checkThoroughly(Library& library, const Job& job)
{
    library.read([&](SQLite::Database& database) {
        if (database.execAndGet("PRAGMA integrity_check(1)").getString() != "ok") {
            throw library.damaged(tr("it fails SQLite's check"));
        }
        const Catalog catalog = readCatalog(library);
        readPeople(library, catalog);
        forEachVisit(library, catalog, {.withSimulated = true}, [&](const Visit&) { job.throwIfStopped(); });
    });
}

} // namespace entree
