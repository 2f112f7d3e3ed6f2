#pragma once

#include "engine/store/library.h"

/// The knowledge that was edited or loaded, as the text of its file. Each version stays under its digest, so
/// that a logged visit or a run can be traced to it.
namespace entree {

/// The digest of the one in use. Empty for the built-in one.
QString knowledgeInUse(Library& library);
/// Empty if the library has none of that digest.
QString readKnowledgeText(Library& library, const QString& digest);

/// An empty digest goes back to the built-in one.
void storeKnowledge(Library& library, const QString& digest, const QString& text, bool isToBeUsed = true);
QStringList listKnowledge(Library& library);

} // namespace entree
