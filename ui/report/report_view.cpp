#include "ui/report/report_view.h"

#include "engine/base/files.h"
#include "engine/formats/tables.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/questions.h"

#include <QHeaderView>

namespace entree::ui {

ReportView::ReportView(bool hasGrid)
    : m_hasGrid(hasGrid),
      m_title(makeLabel({}, "heading", u"reportTitle"_s)),
      m_tables(makeChooser(u"tables"_s, tr("Table"))),
      m_facet(makeChooser(u"facet"_s, tr("Condition"))),
      m_saveChart(makeButton(tr("Save chart…"), u"saveChart"_s, "compact")),
      m_saveTable(makeButton(tr("Save table…"), u"saveTable"_s, "compact")),
      m_splitter(new QSplitter(Qt::Vertical)),
      m_chartArea(new QScrollArea),
      m_chart(new ChartView),
      m_model(new TableModel(this)),
      m_rows(makeTable(m_model, u"reportRows"_s, tr("Results"))),
      m_grid(new HybridGrid),
      m_notes(makeParagraph({}, "small", u"notes"_s))
{
    constexpr int rowsToMeasure = 60;
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_tables->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_facet->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_chartArea->setWidget(m_chart);
    m_chartArea->setWidgetResizable(true);
    m_chartArea->setAccessibleName(tr("Chart"));
    m_chartArea->setProperty("role", u"card"_s);
    makeSortable(m_rows);
    m_rows->horizontalHeader()->setResizeContentsPrecision(rowsToMeasure);
    m_rows->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_notes->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_splitter->setHandleWidth(8);
    m_splitter->addWidget(m_chartArea);
    m_splitter->addWidget(m_rows);
    m_splitter->setSizes({6000, 4000});

    QHBoxLayout* tools = makeRow({m_tables, m_facet, m_saveChart, m_saveTable});
    tools->setStretch(0, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_title);
    layout->addLayout(tools);
    layout->addWidget(m_splitter, 1);
    layout->addWidget(m_grid, 1);
    layout->addWidget(m_notes);

    connect(m_tables, &QComboBox::activated, this, &ReportView::chooseTable);
    connect(m_facet, &QComboBox::activated, this, &ReportView::showTable);
    connect(m_model, &TableModel::modelReset, this, &ReportView::showChart);
    connect(m_rows->selectionModel(), &QItemSelectionModel::selectionChanged, this, &ReportView::showChart);
    connect(m_grid, &HybridGrid::tried, this, &ReportView::tried);
    connect(m_grid, &HybridGrid::refused, this, &ReportView::informed);
    connect(m_saveChart, &QPushButton::clicked, this, [this] {
        askToSave(tr("SVG (*.svg);;PNG (*.png);;PDF (*.pdf)"),
                  [this](const QString& path) { m_chart->save(path); });
    });
    connect(m_saveTable, &QPushButton::clicked, this, [this] {
        askToSave(tr("CSV (*.csv);;LaTeX (*.tex)"), [this](const QString& path) { saveTable(path); });
    });
    setReport({});
}

void ReportView::setReport(Report report)
{
    m_report = std::move(report);
    m_title->setText(m_report.tables.empty() ? tr("Choose a study and run it") : m_report.title);
    m_tables->clear();
    for (const Table& table : m_report.tables) {
        m_tables->addItem(table.title, table.id);
    }
    if (m_hasGrid) {
        m_tables->addItem(tr("Table IV: every hybrid"));
    }
    chooseTable();
}

const Table* ReportView::chosenTable() const
{
    return m_report.table(m_tables->currentData().toString());
}

void ReportView::chooseTable()
{
    const Table* table = chosenTable();
    const QString facet = m_facet->currentText();
    m_facet->clear();
    if (table != nullptr && !table->chart.facet.isEmpty()) {
        m_facet->addItems(table->valuesOf(table->chart.facet));
        m_facet->setCurrentIndex(std::max(0, m_facet->findText(facet)));
    }
    m_facet->setVisible(m_facet->count() > 1);
    m_grid->setVisible(table == nullptr);
    m_splitter->setVisible(table != nullptr);
    m_chartArea->setVisible(table != nullptr && table->chart.exists());
    m_saveChart->setEnabled(table != nullptr && table->chart.exists());
    m_saveTable->setEnabled(table != nullptr);
    if (table == nullptr) {
        m_grid->setReport(m_report);
        m_notes->setText(tr(
            "Click a hybrid to try it in Browse. CF is collaborative, CN content-based, DM demographic and "
            "KB knowledge-based. "
            "A figure is the cell's best mean over this run's conditions, and a stronger colour is better. "
            "★ marks significant synergy in at least one condition."));
        return;
    }
    m_notes->setText(m_report.notes.join(u' ') + u'\n' + m_report.provenance());
    showTable();
}

void ReportView::showTable()
{
    const Table& table = *chosenTable();
    m_rows->horizontalHeader()->setSortIndicator(-1, Qt::AscendingOrder);
    m_model->setTable(m_facet->count() > 0 ? table.where(table.chart.facet, {m_facet->currentText()})
                                           : table);
    m_rows->resizeColumnsToContents();
}

void ReportView::showChart()
{
    const Table& table = m_model->table();
    QStringList selected;
    for (const QModelIndex& row : m_rows->selectionModel()->selectedRows()) {
        selected << table.rows[row.row()][table.chart.series].toString();
    }
    selected.removeDuplicates();
    m_chart->setTable(
        table, m_facet->count() > 0 ? u"%1, %2"_s.arg(table.title, m_facet->currentText()) : table.title,
        selected);
}

void ReportView::askToSave(const QString& filters, const std::function<void(const QString&)>& save)
{
    askWhereToSave(this, chosenTable()->id, filters, [this, save](const QString& path) {
        try {
            save(path);
            emit informed(tr("Saved as %1.").arg(path));
        } catch (const Error& error) {
            emit failed(error.text());
        }
    });
}

/// With all of its conditions, not only the one on show.
void ReportView::saveTable(const QString& path) const
{
    const Table& table = m_facet->count() > 1 ? *chosenTable() : m_model->table();
    writeFile(path, (path.endsWith(u".tex", Qt::CaseInsensitive) ? toLatex(table, m_report.provenance())
                                                                 : toCsv(table))
                        .toUtf8());
}

} // namespace entree::ui
