#pragma once

#include "ui/study/open_study.h"

class QListWidget;

namespace entree::ui {

/// The library's studies, each with its design, its participants and its results.
class StudiesPage : public QWidget {
    Q_OBJECT

public:
    StudiesPage(OpenLibrary& library, DataActions& actions, StudyHost& host, Banner& banner);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeSide(DataActions& actions);
    void present();
    void askToDelete(DataActions& actions);

    OpenStudy* m_study;
    Banner& m_banner;
    QListWidget* m_list;
    QPushButton* m_delete;
    QComboBox* m_cohort;
    QLabel* m_welcome;
    QWidget* m_body;
};

} // namespace entree::ui
