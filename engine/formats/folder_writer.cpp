#include "engine/formats/folder_writer.h"

#include "engine/base/files.h"

#include <QDir>
#include <QTemporaryDir>

namespace entree {

void writeNewFiles(const FileSet& files, const QString& folder, const Job& job)
{
    for (const auto& [path, content] : files) {
        requireNew(QDir(folder).filePath(path.section(u'/', 0, 0)));
    }
    writeThroughDraft(folder, [&](const QDir& draft) {
        double done = 0;
        for (const auto& [path, content] : files) {
            job.advance(tr("Writing"), done++ / static_cast<double>(files.size()));
            QDir().mkpath(QFileInfo(draft.filePath(path)).path());
            if (!path.endsWith(u'/')) {
                writeFile(draft.filePath(path), content);
            }
        }
    });
}

void writeThroughDraft(const QString& folder, const std::function<void(const QString& draft)>& write)
{
    QDir target(folder);
    const bool exists = QDir().mkpath(folder);
    const QTemporaryDir draft(target.absoluteFilePath(u".export-XXXXXX"_s));
    if (!exists || !draft.isValid()) {
        throw Error(tr("The folder cannot be made or written to. It may be read-only, or the disk full."),
                    folder);
    }
    write(draft.path());
    for (const QString& part : QDir(draft.path()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot)) {
        if (!target.rename(draft.filePath(part), part)) {
            throw Error(tr("The folder cannot be made or written to."), target.filePath(part));
        }
    }
}

} // namespace entree
