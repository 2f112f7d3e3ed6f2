#include "ui/cuisines/knowledge_editor.h"

#include "engine/formats/knowledge_file.h"

namespace entree::ui {

void KnowledgeEditor::edit(const std::function<void(Knowledge&)>& change)
{
    Knowledge before = current();
    Knowledge after = before;
    try {
        change(after);
    } catch (const Error& error) {
        emit failed(error.text());
        return;
    }
    if (const auto next = sealed(std::move(after)); next->digest != before.digest && use(*next)) {
        m_earlier.push_back(std::move(before));
        m_later.clear();
        emit historyChanged();
    }
}

void KnowledgeEditor::moveAlong(std::vector<Knowledge>& from, std::vector<Knowledge>& to)
{
    if (Knowledge left = current(); !from.empty() && use(from.back())) {
        from.pop_back();
        to.push_back(std::move(left));
        emit historyChanged();
    }
}

bool KnowledgeEditor::use(const Knowledge& knowledge)
{
    try {
        useKnowledge(m_library.library(), knowledge);
        m_library.adopt(readContents(m_library.library(), m_library.contents()));
        return true;
    } catch (const Error& error) {
        emit failed(error.text());
        return false;
    }
}

} // namespace entree::ui
