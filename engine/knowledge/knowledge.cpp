#include "engine/knowledge/knowledge.h"

#include "engine/base/text.h"

#include <algorithm>

namespace entree {

bool Knowledge::hasTagsOf(const QString& key) const
{
    return std::ranges::any_of(tags, [&, wanted = folded(key)](const auto& tag) {
        const QString spelling = spellingOf(tag.first);
        return spelling.contains(u'=') && folded(spelling.section(u'=', 0, 0)) == wanted;
    });
}

} // namespace entree
