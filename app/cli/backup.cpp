#include "engine/workspace/backup.h"

#include "app/cli/commands.h"
#include "engine/base/files.h"

namespace entree::cli {

void backup(const Console& console, const QString& path)
{
    requireNew(path);
    backUp(console.library, path, {});
    if (console.json) {
        console.print({{u"backup"_s, path}});
    } else {
        console.print(tr("Backed up the library as %1.").arg(path));
    }
}

void restore(const Console& console, const QString& path)
{
    const QString message = restoreBackup(console.library, path, {});
    if (console.json) {
        console.print({{u"restored"_s, path}, {u"note"_s, message}});
    } else {
        console.print(message);
    }
}

} // namespace entree::cli
