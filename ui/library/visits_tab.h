#pragma once

#include "ui/library/data_actions.h"
#include "ui/library/visit_model.h"
#include "ui/library/visit_steps.h"

#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QTableView>

namespace entree::ui {

/// Past visits, to view, export and delete.
class VisitsTab : public QWidget {
    Q_OBJECT

public:
    VisitsTab(OpenLibrary& library, DataActions& actions, QWidget* parent = nullptr);

signals:
    void replayed(const entree::Visit& visit);

protected:
    void showEvent(QShowEvent* event) override;

private:
    std::optional<Origin> origin() const;
    std::vector<QUuid> selectedKeys() const;
    void reload();
    void showSelection();

    OpenLibrary& m_library;
    QComboBox* m_origin;
    VisitModel* m_model;
    QTableView* m_table;
    VisitSteps* m_steps;
    QLabel* m_empty;
    QPushButton* m_replay;
    QPushButton* m_export;
    QPushButton* m_delete;
    QPushButton* m_deleteAll;
};

} // namespace entree::ui
