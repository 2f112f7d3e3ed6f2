#pragma once

#include "ui/state/open_library.h"

namespace entree::ui {

/// Changes the library's knowledge, and remembers the way back.
class KnowledgeEditor : public QObject {
    Q_OBJECT

public:
    explicit KnowledgeEditor(OpenLibrary& library, QObject* parent = nullptr)
        : QObject(parent), m_library(library)
    {
    }

    const Knowledge& current() const { return m_library.contents().guide().knowledge(); }
    bool canUndo() const { return !m_earlier.empty(); }
    bool canRedo() const { return !m_later.empty(); }

    /// Lets `change` alter a copy, and puts that in use.
    void edit(const std::function<void(Knowledge&)>& change);
    void undo() { moveAlong(m_earlier, m_later); }
    void redo() { moveAlong(m_later, m_earlier); }

signals:
    void historyChanged();
    void failed(const QString& message);

private:
    bool use(const Knowledge& knowledge);
    void moveAlong(std::vector<Knowledge>& from, std::vector<Knowledge>& to);

    OpenLibrary& m_library;
    std::vector<Knowledge> m_earlier;
    std::vector<Knowledge> m_later;
};

} // namespace entree::ui
