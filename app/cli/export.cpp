#include "app/cli/commands.h"
#include "engine/workspace/transfer.h"

namespace entree::cli {

void exportData(const Console& console, const QString& folder, std::optional<Origin> origin, LogFormat format)
{
    const std::size_t sessions = exportSessions(console.library, origin, format, folder, {});
    if (console.json) {
        console.print({{u"folder"_s, folder},
                       {u"sessions"_s, static_cast<qint64>(sessions)},
                       {u"note"_s, lossesOf(format)}});
    } else {
        console.print(
            tr("Wrote %1 to %2. %3")
                .arg(counted(sessions, tr("1 session"), tr("%1 sessions")), folder, lossesOf(format))
                .trimmed());
    }
}

} // namespace entree::cli
