#pragma once

#include "engine/store/library_hold.h"
#include "engine/workspace/contents.h"
#include "ui/state/background_job.h"

#include <QTimer>

namespace entree::ui {

/// The library that the window shows. It keeps its contents fresh in the background,
/// also when another program writes.
class OpenLibrary : public QObject {
    Q_OBJECT

public:
    /// Throws if the library cannot be opened.
    explicit OpenLibrary(const QString& path, QObject* parent = nullptr);

    /// The connection of the window's thread.
    Library& library() { return *m_library; }
    const QString& path() const { return m_library->path(); }
    const Contents& contents() const { return m_contents; }
    const Catalog& catalog() const { return m_contents.catalog(); }

    /// Looks for changes now.
    void refresh();
    /// Takes contents that other work has read since it wrote.
    void adopt(Contents contents);

signals:
    void catalogChanged();
    void knowledgeChanged();
    /// Follows either of those too.
    void visitsChanged();
    void failed(const QString& message);

private:
    std::unique_ptr<Library> m_library;
    /// The connection of the one refresh that may be running.
    Library m_reader;
    Contents m_contents;
    LibraryHold m_hold;

    QTimer m_poll;

    /// Something happened after the running refresh began.
    bool m_isOvertaken = false;
    QString m_lastFailure;
    BackgroundJob m_job;
};

} // namespace entree::ui
