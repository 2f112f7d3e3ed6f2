#pragma once

#include "ui/study/participant_window.h"

namespace entree::ui {

/// Hands the screen to a participant, and back to the researcher.
class StudyHost : public QObject {
    Q_OBJECT

public:
    StudyHost(Library& library, QWidget* window, Banner& banner);

    void host(const Setup& setup, const Admission& admission);
    /// After a crash, goes on with whoever sat at this computer. False if no one did, or that failed.
    bool resumeSeated();

signals:
    void returned();

private:
    Library& m_library;
    QWidget* m_window;
    Banner& m_banner;
    bool m_isHosting = false;
};

} // namespace entree::ui
