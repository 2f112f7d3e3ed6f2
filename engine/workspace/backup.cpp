#include "engine/workspace/backup.h"

#include "engine/base/files.h"
#include "engine/store/catalog_store.h"
#include "engine/store/withdrawals.h"
#include "engine/workspace/contents.h"

#include <QFileInfo>
#include <QScopeGuard>

namespace entree {
namespace {

std::unique_ptr<Library> readBackup(const QString& libraryPath, const QString& path)
{
    if (QFileInfo::exists(path) && QFileInfo(path) == QFileInfo(libraryPath)) {
        throw Error(tr("This is the library itself. Choose a backup."), path);
    }
    if (!Library::isDatabase(path)) {
        throw Error(QFileInfo::exists(path) ? tr("This is not a backup of an Entree library.")
                                            : tr("There is no such file."),
                    path);
    }
    std::unique_ptr<Library> backup = Library::copyOf(path);
    if (readCities(*backup).empty()) {
        throw Error(tr("This file holds a study's pack or data, not a whole library. Import it instead."),
                    path);
    }
    readContents(*backup);
    return backup;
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

std::unique_ptr<Library> takenUnlessDamaged(const QString& path)
{
    try {
        auto library = std::make_unique<Library>(path, std::chrono::seconds(1));
        library->takeSoleUse();
        library->verify();
        return library;
    } catch (const Damage&) {
        return nullptr;
    }
}

/// The damaged one is moved only once its successor is whole.
void replaceDamaged(const QString& libraryPath, Library& backup, const QString& kept, const Job& job)
{
    const QString path = QFileInfo(libraryPath).canonicalFilePath();
    const QString draft = kept + u".part"_s;
    const auto discard = qScopeGuard([&] { QFile::remove(draft); });
    Library(draft).replaceWith(backup, job);
    for (const auto& [from, to] : {std::pair(path, kept), std::pair(path + u"-wal"_s, kept + u"-wal"_s),
                                   std::pair(path + u"-shm"_s, kept + u"-shm"_s), std::pair(draft, path)}) {
        if (QFile file(from); file.exists() && !file.rename(to)) {
            throw Error(tr("This cannot be moved to %1: %2.").arg(to, file.errorString()), from);
        }
    }
}

} // namespace

void backUp(const QString& libraryPath, const QString& backupPath, const Job& job)
{
    const std::unique_ptr<Library> library = openLibrary(libraryPath);
    job.advance(tr("Checking the library"), 0);
    // A damaged library must not replace a good backup.
    library->verify();
    library->saveAs(backupPath, job);
}

void checkBackup(const QString& libraryPath, const QString& backupPath)
{
    readBackup(libraryPath, backupPath);
}

QString restoreBackup(const QString& libraryPath, const QString& backupPath, const Job& job)
{
    job.advance(tr("Checking the backup"), 0);
    const std::unique_ptr<Library> backup = readBackup(libraryPath, backupPath);
    const bool isNew = !QFileInfo::exists(libraryPath);
    const QString kept = unusedNameBeside(libraryPath);
    const auto honour = [&](const std::vector<Withdrawal>& withdrawals) {
        if (noteWithdrawals(*backup, withdrawals)) {
            backup->scrub();
        }
    };
    honour(withdrawalsBeside(libraryPath));
    if (const std::unique_ptr<Library> library = takenUnlessDamaged(libraryPath)) {
        honour(listWithdrawals(*library));
        if (!isNew) {
            library->saveAs(kept, job);
        }
        library->replaceWith(*backup, job);
    } else {
        replaceDamaged(libraryPath, *backup, kept, job);
    }
    const QString done = tr("Restored the library from %1.").arg(backupPath);
    return isNew ? done : done + tr(" What it held before is kept as %1.").arg(kept);
}

} // namespace entree
