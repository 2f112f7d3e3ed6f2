#include "ui/state/open_library.h"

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
      m_contents(readContents(m_reader)),
      m_hold(path)
{
    connect(&m_job, &BackgroundJob::failed, this, [this](const QString& message) {
        if (std::exchange(m_lastFailure, message) != message) {
            emit failed(message);
        }
    });
    connect(&m_poll, &QTimer::timeout, this, [this] {
        if (!m_job.isRunning()) {
            refresh();
        }
    });
    m_poll.start(pollInterval);
}

void OpenLibrary::refresh()
{
    m_isOvertaken = m_job.isRunning();
    if (m_isOvertaken) {
        return;
    }
    m_job.start([this, known = m_contents](const Job&) {
        return [this, contents = readContents(m_reader, known)] {
            m_lastFailure.clear();
            m_isOvertaken ? refresh() : adopt(contents);
        };
    });
}

void OpenLibrary::adopt(Contents contents)
{
    m_isOvertaken = m_job.isRunning();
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

} // namespace entree::ui
