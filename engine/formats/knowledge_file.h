#pragma once

#include "engine/knowledge/knowledge.h"

namespace entree {

/// Throws with the line and the cause of a mistake. `name` is for messages.
std::shared_ptr<const Knowledge> parseKnowledge(const QString& text, const QString& name);
std::shared_ptr<const Knowledge> readKnowledgeFile(const QString& path);

/// A file that parses to the same knowledge.
QString knowledgeText(const Knowledge& knowledge);

/// With its digest, which is of that text: comments and the way that a file was saved do not count.
std::shared_ptr<const Knowledge> sealed(Knowledge knowledge);

} // namespace entree
