#pragma once

#include "engine/base/job.h"

#include <chrono>
#include <functional>
#include <memory>

namespace SQLite {
class Database;
}

namespace entree {

/// The file is no whole library.
class Damage : public Error {
public:
    using Error::Error;
};

/// One connection to the SQLite library file. Use one for each thread.
class Library {
public:
    using Work = std::function<void(SQLite::Database&)>;
    static constexpr std::chrono::milliseconds usualPatience{5000};

    /// Makes the file if it is missing. Throws, leaving it untouched, if it is no library of this version.
    /// `patience` is how long to wait for another writer.
    explicit Library(QString path, std::chrono::milliseconds patience = usualPatience);
    ~Library();
    Q_DISABLE_COPY_MOVE(Library)

    /// One that is in no file: a new one, or a copy of what `bytes` gave. `name` is for messages.
    static std::unique_ptr<Library> inMemory(const QString& name, const QByteArray& bytes = {});
    /// Reads a library into memory, and leaves its file as it is.
    static std::unique_ptr<Library> copyOf(const QString& path);
    /// Whether the file begins as SQLite's do.
    static bool isDatabase(const QString& path);

    /// ENTREE_LIBRARY, or else a file in the user's data folder.
    static QString defaultPath();

    const QString& path() const { return m_path; }

    /// Each runs its work in one transaction, or joins the one that is open, and turns SQLite's
    /// failures into an Error that names the cause.
    void read(const Work& work);
    void write(const Work& work);

    /// For what can be made again. It does nothing within a transaction, in memory, while another is writing,
    /// or if it fails.
    void writeIfFree(const Work& work);

    /// Reads every page, and throws if any is damaged.
    void verify();

    /// Empties the journal into the file, so that what was deleted is in neither.
    void flushJournal();

    /// Also rewrites the file, where SQLite may have left copies as it moved rows. Throws if a reader is in
    /// the way.
    void scrub();

    /// From now on a write of this connection is on the disk before it returns.
    void waitForDisk();

    /// As a file would hold it.
    QByteArray bytes();

    /// Writes all of it to one file. What is there is replaced only once the copy is whole.
    void saveAs(const QString& path, const Job& job);
    /// Shuts out every other connection while this one lasts. Throws if there is one.
    void takeSoleUse();
    /// In one transaction.
    void replaceWith(Library& source, const Job& job);

    Damage damaged(const QString& detail) const;

private:
    struct InMemory {};
    Library(InMemory, QString name, const std::function<void(SQLite::Database&)>& fill);

    void bringUpToDate();
    void transact(const char* begin, const Work& work);
    void translateErrors(const std::function<void()>& work) const { translateErrors(m_path, work); }
    static void translateErrors(const QString& path, const std::function<void()>& work);
    bool needsMigration();

    QString m_path;
    std::unique_ptr<SQLite::Database> m_database;
};

} // namespace entree
