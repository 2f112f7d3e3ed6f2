#pragma once

#include "ui/report/chart_view.h"
#include "ui/report/hybrid_grid.h"
#include "ui/report/table_model.h"

#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QSplitter>

namespace entree::ui {

/// A report's tables, each with its chart, and for the Lab Table IV.
class ReportView : public QWidget {
    Q_OBJECT

public:
    explicit ReportView(bool hasGrid = true);

    /// An empty report shows Table IV alone.
    void setReport(Report report);

signals:
    void tried(const QString& expression);
    void informed(const QString& message);
    void failed(const QString& message);

private:
    /// Null for Table IV.
    const Table* chosenTable() const;
    void chooseTable();
    void showTable();
    void showChart();
    void askToSave(const QString& filters, const std::function<void(const QString&)>& save);
    void saveTable(const QString& path) const;

    bool m_hasGrid;
    Report m_report;
    QLabel* m_title;
    QComboBox* m_tables;
    QComboBox* m_facet;
    QPushButton* m_saveChart;
    QPushButton* m_saveTable;
    QSplitter* m_splitter;
    QScrollArea* m_chartArea;
    ChartView* m_chart;
    TableModel* m_model;
    QTableView* m_rows;
    HybridGrid* m_grid;
    QLabel* m_notes;
};

} // namespace entree::ui
