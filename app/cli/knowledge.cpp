#include "app/cli/commands.h"
#include "engine/base/files.h"
#include "engine/formats/bundled.h"
#include "engine/formats/knowledge_file.h"

namespace entree::cli {

void knowledge(const Console& console, const KnowledgeOptions& options)
{
    const std::shared_ptr<const Knowledge> loaded =
        options.load.isEmpty() ? nullptr : readKnowledgeFile(options.load);
    requireNew(options.save);
    const std::unique_ptr<Library> library = openLibrary(console.library);
    if (loaded || options.reset) {
        useKnowledge(*library, loaded ? *loaded : *bundled::knowledge());
    }
    const std::shared_ptr<const Knowledge> chosen = readKnowledge(*library, options.digest);
    if (!options.save.isEmpty()) {
        writeFile(options.save, knowledgeText(*chosen).toUtf8());
    }
    const bool isBuiltIn = chosen->digest == bundled::knowledge()->digest;
    if (console.json) {
        console.print({{u"digest"_s, chosen->digest},
                       {u"built_in"_s, isBuiltIn},
                       {u"cuisines"_s, static_cast<qint64>(chosen->network.size())}});
    } else {
        console.print(tr("Knowledge %1 (%2), with %3.")
                          .arg(chosen->digest, isBuiltIn ? tr("built in") : tr("edited"),
                               counted(chosen->network.size(), tr("1 cuisine"), tr("%1 cuisines"))));
    }
}

} // namespace entree::cli
