#include "ui/library/backup_actions.h"

#include "engine/base/files.h"
#include "engine/workspace/backup.h"
#include "ui/widgets/questions.h"

#include <QFileInfo>

namespace entree::ui {

QString backupFilter()
{
    return tr("Entree library (*.sqlite)");
}

void askToBackUp(DataActions& actions, Banner& banner, QWidget* parent)
{
    askWhereToSave(
        parent, stamped(u"entree-backup"_s), backupFilter(), [&actions, &banner](const QString& to) {
            actions.run(tr("Backing up"), [&banner, to, from = actions.library().path()](const Job& job) {
                backUp(from, to, job);
                return [&banner, to] { banner.inform(tr("Backed up the library as %1.").arg(to)); };
            });
        });
}

void askToRestore(DataActions& actions, QWidget* parent, const QString& warning,
                  const std::function<void(const QString&)>& restore)
{
    askWhatToOpen(parent, backupFilter(), [&actions, parent, warning, restore](const QString& from) {
        actions.run(tr("Checking the backup"), [=, library = actions.library().path()](const Job& job) {
            checkBackup(library, from, job);
            return [=] {
                confirm(parent, tr("Restore"),
                        tr("Replace the whole library with %1?\n\nWhat it holds now is kept in a file beside "
                           "it. To add only the backup's cities, visits and studies, import it instead.")
                                .arg(QFileInfo(from).fileName()) +
                            warning,
                        [=] { restore(from); });
            };
        });
    });
}

} // namespace entree::ui
