#pragma once

#include "ui/study/open_study.h"
#include "ui/study/study_editor.h"

#include <QComboBox>

namespace entree::ui {

/// Edits, checks and previews a study's file.
class DesignTab : public QWidget {
    Q_OBJECT

public:
    DesignTab(OpenStudy& study, StudyHost& host, Banner& banner);

private:
    QMenu* makeAddMenu();
    void pickRestaurant(QWidget* button);
    void presentCheck();

    OpenStudy& m_study;
    Banner& m_banner;
    StudyEditor* m_editor;
    QLabel* m_verdict;
    QPushButton* m_goToMistake;
    QPushButton* m_preview;
    QComboBox* m_previewAs;
};

} // namespace entree::ui
