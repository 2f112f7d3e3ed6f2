#include "engine/store/knowledge_store.h"

#include "engine/store/first_text.h"
#include "engine/store/sql.h"

namespace entree {

QString knowledgeInUse(Library& library)
{
    return firstText(library, "SELECT digest FROM knowledge WHERE in_use");
}

QString readKnowledgeText(Library& library, const QString& digest)
{
    return firstText(library, "SELECT text FROM knowledge WHERE digest = ?", digest);
}

void storeKnowledge(Library& library, const QString& digest, const QString& text, bool isToBeUsed)
{
    library.write([&](SQLite::Database& database) {
        if (!digest.isEmpty()) {
            Query(database, "INSERT INTO knowledge VALUES (?, 0, ?) ON CONFLICT DO NOTHING")
                .run(digest, text);
        }
        if (isToBeUsed) {
            Query(database, "UPDATE knowledge SET in_use = digest = ?").run(digest);
        }
    });
}

QStringList listKnowledge(Library& library)
{
    QStringList digests;
    library.read([&](SQLite::Database& database) {
        for (Query row(database, "SELECT digest FROM knowledge"); row.next();) {
            digests << row.text(0);
        }
    });
    return digests;
}

} // namespace entree
