#include "ui/shell/open_library.h"

#include <QtConcurrentRun>

namespace entree::ui {
namespace {

using namespace std::chrono_literals;

/// A click waits this long for another writer: enough for its import, short of seeming hung.
constexpr auto patience = 2s;
constexpr auto pollInterval = 1s;

} // namespace

OpenLibrary::OpenLibrary(const QString& path, QObject* parent)
    : QObject(parent),
      m_library(openLibrary(path, patience)),
      m_reader(path),
      m_contents(readContents(m_reader))
{
    connect(&m_watcher, &QFutureWatcherBase::finished, this, &OpenLibrary::finishRefresh);
    connect(&m_poll, &QTimer::timeout, this, [this] {
        if (!m_isRefreshing) {
            refresh();
        }
    });
    m_poll.start(pollInterval);
}

OpenLibrary::~OpenLibrary()
{
    try {
        m_watcher.waitForFinished();
    } catch (const Error& error) {
        qWarning("%s", error.what());
    }
}

void OpenLibrary::refresh()
{
    m_isOvertaken = std::exchange(m_isRefreshing, true);
    if (!m_isOvertaken) {
        m_watcher.setFuture(
            QtConcurrent::run([this, known = m_contents] { return readContents(m_reader, known); }));
    }
}

void OpenLibrary::adopt(Contents contents)
{
    m_isOvertaken = m_isRefreshing;
    const Revision before = std::exchange(m_contents, std::move(contents)).revision;
    if (m_contents.revision.restaurants != before.restaurants) {
        emit catalogChanged();
    }
    if (m_contents.revision.knowledge != before.knowledge) {
        emit knowledgeChanged();
    }
    if (m_contents.revision != before) {
        emit visitsChanged();
    }
}

void OpenLibrary::finishRefresh()
{
    m_isRefreshing = false;
    if (m_isOvertaken) {
        refresh();
        return;
    }
    try {
        adopt(m_watcher.result());
        m_lastFailure.clear();
    } catch (const Error& error) {
        if (std::exchange(m_lastFailure, error.text()) != error.text()) {
            emit failed(error.text());
        }
    }
}

} // namespace entree::ui
