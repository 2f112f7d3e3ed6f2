#include "tests/support/village.h"

#include "engine/base/files.h"
#include "engine/formats/bundled.h"
#include "engine/formats/uci/reader.h"
#include "engine/workspace/transfer.h"

#include <SQLiteCpp/SQLiteCpp.h>
#include <archive.h>
#include <archive_entry.h>

namespace entree::test {

QString villageFolder()
{
    return u"" ENTREE_SOURCE_DIR "/tests/fixtures/village/entree"_s;
}

QString townFolder()
{
    return u"" ENTREE_SOURCE_DIR "/tests/fixtures/town"_s;
}

SourceFiles villageFiles()
{
    return {openSource(villageFolder(), {}).contents, {}};
}

Dataset villageData()
{
    return uci::read(villageFiles(), {});
}

const Guide& villageGuide()
{
    static const Snapshot snapshot = snapshotOf(villageData().catalog);
    return *snapshot.guide;
}

Snapshot snapshotOf(const Catalog& catalog, const std::vector<std::vector<Step>>& sessions)
{
    Profiles profiles;
    for (const std::vector<Step>& steps : sessions) {
        profiles.add(profileOf(steps));
    }
    return {std::make_shared<Guide>(catalog, bundled::knowledge()),
            std::make_shared<Ratings>(std::move(profiles), catalog.restaurants().size())};
}

std::shared_ptr<const Advisor> villageAdvisor(const QString& expression,
                                              const std::vector<std::vector<Step>>& sessions)
{
    return std::make_shared<Advisor>(snapshotOf(villageGuide().catalog(), sessions), expression);
}

Places placesOf(std::span<const Suggestion> suggestions)
{
    Places places(suggestions.size());
    std::ranges::transform(suggestions, places.begin(), &Suggestion::restaurant);
    return places;
}

QString Scratch::libraryWith(const QString& data) const
{
    importFiles(library(), {data}, {});
    return library();
}

QString Scratch::write(const QString& name, const QByteArray& bytes) const
{
    QDir().mkpath(QFileInfo(filePath(name)).path());
    writeFile(filePath(name), bytes);
    return filePath(name);
}

QStringList Scratch::rows(const char* sql) const
{
    constexpr int patienceMs = 5000;
    const SQLite::Database database(library().toStdString(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE,
                                    patienceMs);
    QStringList rows;
    for (SQLite::Statement query(database, sql); query.executeStep();) {
        QStringList columns;
        for (int column = 0; column < query.getColumnCount(); ++column) {
            columns << QString::fromUtf8(query.getColumn(column).getText());
        }
        rows << columns.join(u'|');
    }
    return rows;
}

QStringList Scratch::damage() const
{
    QStringList findings = rows("PRAGMA integrity_check") + rows("PRAGMA foreign_key_check");
    findings.removeAll(u"ok"_s);
    return findings;
}

QStringList Scratch::dump() const
{
    QStringList all;
    for (const QString& table : rows("SELECT name FROM sqlite_schema WHERE type = 'table' ORDER BY name")) {
        all << rows(qPrintable(u"SELECT '%1', * FROM %1"_s.arg(table)));
    }
    return all;
}

QByteArray Scratch::storedBytes() const
{
    const QString journal = library() + u"-wal"_s;
    return readFile(library()) + (QFileInfo::exists(journal) ? readFile(journal) : QByteArray());
}

QByteArray pack(const FileSet& files, Packing packing, const QString& prefix)
{
    constexpr qsizetype room = 8 << 20;
    QByteArray bytes(room, 0);
    std::size_t used = 0;
    archive* writer = archive_write_new();
    archive_write_set_format_filter_by_ext(writer, packing == Packing::Zip ? "a.zip" : "a.tar.gz");
    archive_write_set_bytes_in_last_block(writer, 1);
    archive_write_open_memory(writer, bytes.data(), bytes.size(), &used);
    for (const auto& [path, content] : files) {
        archive_entry* entry = archive_entry_new();
        archive_entry_set_pathname(entry, qPrintable(prefix + path));
        archive_entry_set_filetype(entry, AE_IFREG);
        archive_entry_set_size(entry, content.size());
        archive_write_header(writer, entry);
        archive_write_data(writer, content.constData(), content.size());
        archive_entry_free(entry);
    }
    archive_write_free(writer);
    return bytes.left(static_cast<qsizetype>(used));
}

} // namespace entree::test
