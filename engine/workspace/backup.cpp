#include "engine/workspace/backup.h"

#include "engine/base/files.h"
#include "engine/store/catalog_store.h"
#include "engine/store/library_hold.h"
#include "engine/store/soundness.h"
#include "engine/store/withdrawals.h"
#include "engine/workspace/contents.h"

#include <QFileInfo>
#include <QScopeGuard>

namespace entree {
namespace {

std::unique_ptr<Library> readBackup(const QString& libraryPath, const QString& path, const Job& job)
{
    if (!QFileInfo::exists(path)) {
        throw Error(tr("There is no such file."), path);
    }
    if (QFileInfo(path) == QFileInfo(libraryPath)) {
        throw Error(tr("This is the library itself. Choose a backup."), path);
    }
    if (!Library::isDatabase(path)) {
        throw Error(tr("This is not a backup of an Entree library."), path);
    }
    job.advance(tr("Checking the backup"), 0);
    try {
        std::unique_ptr<Library> backup = Library::copyOf(path);
        if (readCities(*backup).empty()) {
            throw Error(tr("This file holds a study's pack or data, not a whole library. Import it instead."),
                        path);
        }
        checkThoroughly(*backup, job);
        return backup;
    } catch (const Damage&) {
        throw Error(tr("This backup is damaged. The library was not changed. Choose another backup."), path);
    }
}

/// A library on a full or read-only disk cannot be opened in the usual way, and needs a backup most.
std::unique_ptr<Library> openToRescue(const QString& path)
{
    try {
        return openLibrary(path);
    } catch (const Error&) {
        return Library::copyOf(path);
    }
}

QString unusedNameBeside(const QString& libraryPath)
{
    const QString stem = stamped(libraryPath + u".before-restore"_s);
    QString name = stem + u".sqlite"_s;
    for (int number = 2; QFileInfo::exists(name); ++number) {
        name = u"%1-%2.sqlite"_s.arg(stem, QString::number(number));
    }
    return name;
}

std::unique_ptr<Library> takenUnlessDamaged(const QString& path, const Job& job)
{
    try {
        auto library = std::make_unique<Library>(path);
        library->takeSoleUse();
        checkThoroughly(*library, job);
        return library;
    } catch (const Damage&) {
        return nullptr;
    }
}

/// SQLite cannot write into it, so a whole successor is made first, and then takes its name in one step.
void replaceDamaged(const QString& path, Library& backup, const QString& kept, const Job& job)
{
    const QString draft = path + u".part"_s;
    const auto discard = [&] {
        for (const QString& ending : {QString(), u"-wal"_s, u"-shm"_s}) {
            QFile::remove(draft + ending);
        }
    };
    discard();
    const auto tidyUp = qScopeGuard(discard);
    {
        Library successor(draft);
        QFile::setPermissions(draft, QFile::permissions(path));
        successor.replaceWith(backup, job);
    }
    for (const QString& ending : {QString(), u"-wal"_s}) {
        if (QFile file(path + ending); file.exists() && !file.copy(kept + ending)) {
            throw Error(tr("No copy of it can be kept: %1. Nothing was changed.").arg(file.errorString()),
                        path);
        }
    }
    QFile::remove(path + u"-wal"_s);
    QFile::remove(path + u"-shm"_s);
    moveOver(draft, path);
}

} // namespace

void backUp(const QString& libraryPath, const QString& backupPath, const Job& job)
{
    if (!QFileInfo::exists(libraryPath)) {
        throw Error(tr("There is no such library to back up."), libraryPath);
    }
    job.advance(tr("Checking the library"), 0);
    const std::unique_ptr<Library> library = openToRescue(libraryPath);
    // A damaged library must not replace a good backup.
    checkThoroughly(*library, job);
    library->saveAs(backupPath, job);
}

void checkBackup(const QString& libraryPath, const QString& backupPath, const Job& job)
{
    readBackup(libraryPath, backupPath, job);
}

QString restoreBackup(const QString& libraryPath, const QString& backupPath, const Job& job)
{
    const std::unique_ptr<Library> backup = readBackup(libraryPath, backupPath, job);
    if (isInUse(libraryPath)) {
        throw Error(tr("Another window or program has the library open. Nothing was changed. Close that, and "
                       "try again."),
                    libraryPath);
    }
    const bool isNew = !QFileInfo::exists(libraryPath);
    const std::unique_ptr<Library> library = takenUnlessDamaged(libraryPath, job);
    std::vector<Withdrawal> withdrawals = withdrawalsBeside(libraryPath);
    std::ranges::copy(library ? listWithdrawals(*library) : std::vector<Withdrawal>(),
                      std::back_inserter(withdrawals));
    if (noteWithdrawals(*backup, withdrawals)) {
        backup->scrub();
    }
    listBeside(libraryPath, listWithdrawals(*backup));

    const QString kept = unusedNameBeside(libraryPath);
    auto undo = qScopeGuard([&] { QFile::remove(kept); });
    try {
        if (!library) {
            replaceDamaged(QFileInfo(libraryPath).canonicalFilePath(), *backup, kept, job);
        } else {
            if (!isNew) {
                library->saveAs(kept, job);
            }
            library->replaceWith(*backup, job);
        }
    } catch (const Error& error) {
        throw Error(error.message(), libraryPath);
    }
    undo.dismiss();
    const QString done = tr("Restored the library from %1.").arg(backupPath);
    return isNew ? done : done + tr(" What it held before is kept as %1.").arg(kept);
}

} // namespace entree
