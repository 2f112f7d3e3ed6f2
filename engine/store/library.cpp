#include "engine/store/library.h"

#include "engine/base/files.h"
#include "engine/base/text.h"
#include "engine/store/library_hold.h"
#include "engine/store/schema.h"
#include "engine/store/sql.h"

#include <QDeadlineTimer>
#include <QDir>
#include <QScopeGuard>
#include <QStandardPaths>
#include <QTemporaryFile>
#include <QThread>
#include <QUrl>

#include <SQLiteCpp/Backup.h>
#include <sqlite3.h>

namespace entree {
namespace {

/// SQLite does not wait for a lock while it changes the journal's mode.
void useWriteAheadLog(SQLite::Database& database, std::chrono::milliseconds patience)
{
    constexpr unsigned long pauseMs = 5;
    const QDeadlineTimer deadline(patience);
    while (database.tryExec("PRAGMA journal_mode = WAL") == SQLITE_BUSY && !deadline.hasExpired()) {
        QThread::msleep(pauseMs);
    }
}

void copyPages(SQLite::Database& from, SQLite::Database& to, const Job& job)
{
    constexpr int pagesAtOnce = 1000;
    SQLite::Backup backup(to, from);
    for (int status = backup.executeStep(pagesAtOnce); status != SQLITE_DONE;
         status = backup.executeStep(pagesAtOnce)) {
        if (status != SQLITE_OK) {
            throw SQLite::Exception("it cannot be copied", status);
        }
        job.advance(tr("Copying"),
                    1 - static_cast<double>(backup.getRemainingPageCount()) / backup.getTotalPageCount());
    }
}

Damage damageOf(const QString& path, const QString& detail)
{
    return Damage(tr("The library is damaged, or is not a library (%1). It was left as it is. "
                     "Restore a backup, or move the file away to start afresh.")
                      .arg(detail),
                  path);
}

} // namespace

Library::Library(QString path, std::chrono::milliseconds patience) : m_path(std::move(path))
{
    const QFileInfo file(m_path);
    if (m_path.isEmpty() || file.isDir()) {
        throw Error(tr("A library is a file. Name one, not a folder."), m_path);
    }
    if (!QDir().mkpath(file.absolutePath())) {
        throw Error(tr("The library's folder cannot be made. Choose a place that you may write to."), m_path);
    }
    translateErrors([&] {
        m_database = std::make_unique<SQLite::Database>(file.absoluteFilePath().toStdString(),
                                                        SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE |
                                                            SQLITE_OPEN_NOMUTEX,
                                                        static_cast<int>(patience.count()));
        // In WAL mode NORMAL survives any crash of the program, and a click need not wait for the disk.
        m_database->exec("PRAGMA foreign_keys = ON; PRAGMA synchronous = NORMAL; PRAGMA secure_delete = ON");
    });
    if (needsMigration()) {
        useWriteAheadLog(*m_database, patience);
        bringUpToDate();
    }
}

Library::Library(InMemory, QString name, const std::function<void(SQLite::Database&)>& fill)
    : m_path(std::move(name))
{
    translateErrors([&] {
        m_database = std::make_unique<SQLite::Database>(":memory:", SQLite::OPEN_READWRITE);
        fill(*m_database);
        m_database->exec("PRAGMA foreign_keys = ON; PRAGMA secure_delete = ON; PRAGMA trusted_schema = OFF");
    });
    bringUpToDate();
}

void Library::bringUpToDate()
{
    write([&](SQLite::Database& database) {
        if (needsMigration()) {
            migrate(database);
        }
    });
}

std::unique_ptr<Library> Library::inMemory(const QString& name, const QByteArray& bytes)
{
    return std::unique_ptr<Library>(new Library(InMemory(), name, [&](SQLite::Database& database) {
        if (bytes.isEmpty()) {
            return;
        }
        auto* copy = static_cast<unsigned char*>(sqlite3_malloc64(bytes.size()));
        if (copy == nullptr) {
            throw std::bad_alloc();
        }
        std::ranges::copy(bytes, copy);
        database.check(sqlite3_deserialize(database.getHandle(), "main", copy, bytes.size(), bytes.size(),
                                           SQLITE_DESERIALIZE_FREEONCLOSE | SQLITE_DESERIALIZE_RESIZEABLE));
    }));
}

std::unique_ptr<Library> Library::copyOf(const QString& path)
{
    constexpr qint64 limit = 2LL << 30;
    const QFileInfo file(path);
    if (file.size() > limit) {
        throw Error(tr("This library is more than the limit of 2 GB for a merge or a restore."), path);
    }
    // With no journal no one has it open, and it may lie where none can be made.
    const bool hasJournal = QFileInfo(file.canonicalFilePath() + u"-wal"_s).size() > 0 || isInUse(path);
    const QByteArray address =
        QUrl::fromLocalFile(file.canonicalFilePath()).toEncoded() + (hasJournal ? "" : "?immutable=1");
    std::unique_ptr<Library> copy(new Library(InMemory(), path, [&](SQLite::Database& database) {
        SQLite::Database source(address.toStdString(), SQLite::OPEN_READONLY | SQLite::OPEN_URI,
                                static_cast<int>(usualPatience.count()));
        source.exec("BEGIN; PRAGMA schema_version");
        copyPages(source, database, {});
    }));
    copy->verify();
    return copy;
}

bool Library::isDatabase(const QString& path)
{
    QFile file(path);
    return QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) && file.read(15) == "SQLite format 3";
}

Library::~Library() = default;

QString Library::defaultPath()
{
    const QString chosen = qEnvironmentVariable("ENTREE_LIBRARY");
    return chosen.isEmpty() ? QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
                                  u"/entree/library.sqlite"_s
                            : chosen;
}

bool Library::needsMigration()
{
    int version = 0;
    read([&](SQLite::Database& database) {
        version = database.execAndGet("PRAGMA user_version").getInt();
        // SQLite takes a file of one byte for an empty database.
        const bool isEmpty = version == 0 &&
                             database.execAndGet("SELECT count(*) FROM sqlite_schema").getInt() == 0 &&
                             (m_database->getFilename() == ":memory:" || QFileInfo(m_path).size() != 1);
        if (!isEmpty &&
            (version < 1 || database.execAndGet("PRAGMA application_id").getInt() != applicationId)) {
            throw Error(tr("This file is not an Entree library. It was left as it is."), m_path);
        }
    });
    if (version > schemaVersion) {
        throw Error(
            tr("This library is from a newer version of Entree (format %1; this version reads up to %2). "
               "It was left as it is. Update Entree to open it.")
                .arg(version)
                .arg(schemaVersion),
            m_path);
    }
    return version < schemaVersion;
}

void Library::read(const Work& work)
{
    transact("BEGIN", work);
}

void Library::write(const Work& work)
{
    transact("BEGIN IMMEDIATE", work);
}

void Library::writeIfFree(const Work& work)
{
    if (sqlite3_get_autocommit(m_database->getHandle()) == 0 || m_database->getFilename() == ":memory:") {
        return;
    }
    const auto wait = qScopeGuard([this, patience = m_database->execAndGet("PRAGMA busy_timeout").getInt()] {
        sqlite3_busy_timeout(m_database->getHandle(), patience);
    });
    sqlite3_busy_timeout(m_database->getHandle(), 0);
    try {
        write(work);
    } catch (const Error&) {
        return;
    }
}

void Library::transact(const char* begin, const Work& work)
{
    translateErrors([&] {
        if (sqlite3_get_autocommit(m_database->getHandle()) == 0) {
            work(*m_database);
            return;
        }
        m_database->exec(begin);
        auto rollBack = qScopeGuard([&] { m_database->tryExec("ROLLBACK"); });
        work(*m_database);
        m_database->exec("COMMIT");
        rollBack.dismiss();
    });
}

void Library::verify()
{
    read([&](SQLite::Database& database) {
        if (database.execAndGet("PRAGMA quick_check(1)").getString() != "ok") {
            throw damaged(tr("it fails SQLite's check"));
        }
    });
}

void Library::flushJournal()
{
    translateErrors([&] { m_database->exec("PRAGMA wal_checkpoint(TRUNCATE)"); });
}

void Library::scrub()
{
    translateErrors([&] {
        if (m_database->tryExec("VACUUM") != SQLITE_OK ||
            m_database->execAndGet("PRAGMA wal_checkpoint(TRUNCATE)").getInt() != 0) {
            throw Error(tr("It is deleted, but traces may remain in the file, because another program is "
                           "using it or the disk is full. Do it once more when that is over."),
                        m_path);
        }
    });
}

void Library::waitForDisk()
{
    translateErrors([&] { m_database->exec("PRAGMA synchronous = FULL"); });
}

QByteArray Library::bytes()
{
    sqlite3_int64 size = 0;
    const std::unique_ptr<unsigned char, decltype(&sqlite3_free)> data(
        sqlite3_serialize(m_database->getHandle(), "main", &size, 0), sqlite3_free);
    if (!data) {
        throw std::bad_alloc();
    }
    return {reinterpret_cast<const char*>(data.get()), size};
}

void Library::saveAs(const QString& path, const Job& job)
{
    if (QFileInfo::exists(QFileInfo(path).canonicalFilePath() + u"-wal"_s)) {
        throw Error(tr("This library is in use, and cannot be replaced. Choose another name."), path);
    }
    QTemporaryFile draft(QFileInfo(path).absoluteFilePath() + u".XXXXXX.part"_s);
    if (!draft.open()) {
        throw Error(tr("The file cannot be written: %1. The disk may be full, or the folder read-only.")
                        .arg(draft.errorString()),
                    path);
    }
    read([&](SQLite::Database& database) {
        // Holds one moment of the library, while others go on writing.
        database.exec("PRAGMA schema_version");
        translateErrors(path, [&] {
            SQLite::Database copy(draft.fileName().toStdString(), SQLite::OPEN_READWRITE);
            copy.exec("PRAGMA journal_mode = MEMORY");
            copyPages(database, copy, job);
        });
    });
    moveOver(draft.fileName(), path);
}

void Library::takeSoleUse()
{
    translateErrors([&] { m_database->exec("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT"); });
}

void Library::replaceWith(Library& source, const Job& job)
{
    waitForDisk();
    translateErrors([&] { copyPages(*source.m_database, *m_database, job); });
}

Damage Library::damaged(const QString& detail) const
{
    return damageOf(m_path, detail);
}

void Library::translateErrors(const QString& path, const std::function<void()>& work)
{
    try {
        work();
    } catch (const SQLite::Exception& failure) {
        const QString detail = QString::fromUtf8(failure.what());
        // A backup reports extended codes.
        constexpr int primary = 0xff;
        switch (failure.getErrorCode() & primary) {
        case SQLITE_BUSY:
        case SQLITE_LOCKED:
        case SQLITE_PROTOCOL:
            throw Error(tr("The library is locked by another program. Nothing was changed. Try again when "
                           "that has finished."),
                        path);
        case SQLITE_READONLY:
        case SQLITE_PERM:
        case SQLITE_CANTOPEN:
            throw Error(
                tr("The library or its folder is read-only or closed to you (%1). Nothing was changed. "
                   "Check the permissions, or use a copy in a folder of your own.")
                    .arg(detail),
                path);
        case SQLITE_FULL:
            throw Error(tr("The disk is full. Nothing was changed. Make room and try again."), path);
        case SQLITE_IOERR:
            throw Error(
                tr("The disk failed to read or write the library, and may be full. Nothing was changed."),
                path);
        default: throw damageOf(path, detail);
        }
    }
}

} // namespace entree
