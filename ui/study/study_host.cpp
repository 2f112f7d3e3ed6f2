#include "ui/study/study_host.h"

#include "engine/store/participant_store.h"

#include <QScreen>

namespace entree::ui {

StudyHost::StudyHost(Library& library, QWidget* window, Banner& banner)
    : QObject(window), m_library(library), m_window(window), m_banner(banner)
{
}

void StudyHost::host(const Setup& setup, const Admission& admission)
{
    m_banner.attempt([&] {
        auto* screen = new ParticipantWindow(m_library.path(), setup, admission, m_window);
        connect(screen, &ParticipantWindow::left, this, [this, screen] {
            m_isHosting = false;
            m_window->show();
            m_window->activateWindow();
            screen->hide();
            screen->deleteLater();
            emit returned();
        });
        m_isHosting = true;
        screen->setGeometry(m_window->screen()->geometry());
        screen->showFullScreen();
        screen->activateWindow();
        m_window->hide();
    });
}

bool StudyHost::resumeSeated()
{
    m_banner.attempt([&] {
        if (const std::optional<Participant> seated = seatedParticipant(m_library)) {
            host(setUp(m_library, seated->version, {}), {.returning = seated});
        } else if (const QString version = versionOnScreen(m_library); !version.isEmpty()) {
            host(setUp(m_library, version, {}), {.isOver = true});
        }
    });
    return m_isHosting;
}

} // namespace entree::ui
