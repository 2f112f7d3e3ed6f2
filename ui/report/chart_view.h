#pragma once

#include "engine/lab/report.h"

#include <QWidget>

class QCustomPlot;

namespace entree::ui {

/// Draws a table's chart. This is the one place that uses QCustomPlot.
class ChartView : public QWidget {
    Q_OBJECT

public:
    explicit ChartView(QWidget* parent = nullptr);

    /// The table is of one facet already. Of many lines, those of `featured` are drawn, or else the best few.
    void setTable(const Table& table, const QString& title, const QStringList& featured = {});

    /// As SVG, PNG or PDF, by the name's ending, in black on white. Throws if it cannot.
    void save(const QString& path);

protected:
    void changeEvent(QEvent* event) override;

private:
    void draw(bool forPaper);

    QCustomPlot* m_plot;
    Table m_table;
    QString m_title;
    QStringList m_featured;
};

} // namespace entree::ui
