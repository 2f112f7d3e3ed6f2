#include "engine/formats/folder_writer.h"

#include "engine/formats/files.h"

#include <QDir>
#include <QTemporaryDir>

namespace entree {

void writeNewFiles(const FileSet& files, const QString& folder, const Job& job)
{
    QStringList parts;
    for (const auto& [path, content] : files) {
        parts << path.section(u'/', 0, 0);
    }
    parts.removeDuplicates();
    QDir target(folder);
    for (const QString& part : parts) {
        if (target.exists(part)) {
            throw Error(
                tr("This already exists, and an export never replaces anything. Choose a new folder."),
                target.filePath(part));
        }
    }
    const bool exists = QDir().mkpath(folder);
    const QTemporaryDir draft(target.absoluteFilePath(u".export-XXXXXX"_s));
    if (!exists || !draft.isValid()) {
        throw Error(tr("The folder cannot be made or written to."), folder);
    }
    double done = 0;
    for (const auto& [path, content] : files) {
        job.advance(tr("Writing"), done++ / static_cast<double>(files.size()));
        QDir().mkpath(QFileInfo(draft.filePath(path)).path());
        if (!path.endsWith(u'/')) {
            writeFile(draft.filePath(path), content);
        }
    }
    for (const QString& part : parts) {
        if (!target.rename(draft.filePath(part), part)) {
            throw Error(tr("The folder cannot be made or written to."), target.filePath(part));
        }
    }
}

} // namespace entree
