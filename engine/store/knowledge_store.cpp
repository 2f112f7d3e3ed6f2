#include "engine/store/knowledge_store.h"

#include "engine/store/sql.h"

namespace entree {

QString knowledgeInUse(Library& library)
{
    QString digest;
    library.read([&](SQLite::Database& database) {
        if (Query row(database, "SELECT digest FROM knowledge WHERE in_use"); row.next()) {
            digest = row.text(0);
        }
    });
    return digest;
}

QString readKnowledgeText(Library& library, const QString& digest)
{
    QString text;
    library.read([&](SQLite::Database& database) {
        if (Query row(database, "SELECT text FROM knowledge WHERE digest = ?"); row.with(digest).next()) {
            text = row.text(0);
        }
    });
    return text;
}

void storeKnowledge(Library& library, const QString& digest, const QString& text)
{
    library.write([&](SQLite::Database& database) {
        database.exec("UPDATE knowledge SET in_use = 0 WHERE in_use");
        if (!digest.isEmpty()) {
            Query(database, "REPLACE INTO knowledge VALUES (?, 1, ?)").run(digest, text);
        }
    });
}

} // namespace entree
