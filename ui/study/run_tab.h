#pragma once

#include "ui/report/table_model.h"
#include "ui/study/open_study.h"

class QTableView;

namespace entree::ui {

/// Seats participants, sends the study to stations and back, and lists who has taken part.
class RunTab : public QWidget {
    Q_OBJECT

public:
    RunTab(OpenStudy& study, StudyHost& host, DataActions& actions, Banner& banner);

private:
    QFrame* makeSeating();
    QFrame* makeTravelling(DataActions& actions);
    QLayout* makeRosterTools();
    void presentSeating();
    void presentRoster();
    /// Null if no row is marked.
    const StudyData::Member* marked() const;
    void askToPrepare();
    void askToHandBack();
    void askToSimulate();
    void askToWithdraw(const QUuid& participant, const QString& who);

    OpenStudy& m_study;
    StudyHost& m_host;
    Banner& m_banner;
    QComboBox* m_station;
    QPushButton* m_start;
    QPushButton* m_pilot;
    QLabel* m_hint;
    QPushButton* m_resume;
    QPushButton* m_withdraw;
    QLabel* m_count;
    TableModel* m_model;
    QTableView* m_roster;
};

} // namespace entree::ui
