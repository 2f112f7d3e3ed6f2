#include "ui/library/visits_tab.h"

#include "ui/theme/theme.h"
#include "ui/widgets/parts.h"

#include <QHeaderView>
#include <QSplitter>

namespace entree::ui {

VisitsTab::VisitsTab(OpenLibrary& library, DataActions& actions, QWidget* parent)
    : QWidget(parent),
      m_library(library),
      m_origin(makeChooser(u"origin"_s, tr("Which visits"))),
      m_model(new VisitModel(library, this)),
      m_table(makeTable(m_model, u"visits"_s, tr("Visits"))),
      m_steps(new VisitSteps),
      m_empty(makeParagraph({}, "lead", u"noVisits"_s)),
      m_replay(makeButton(tr("Replay"), u"replayVisit"_s)),
      m_export(makeButton(tr("Export these…"), u"exportVisits"_s)),
      m_delete(makeButton(tr("Delete…"), u"deleteVisits"_s)),
      m_deleteAll(makeButton(tr("Delete all made here…"), u"deleteLocal"_s))
{
    m_origin->addItem(tr("Made on this computer"), originNames[Origin::Local]);
    m_origin->addItem(tr("From imported logs"), originNames[Origin::Imported]);
    m_origin->addItem(tr("From other libraries"), originNames[Origin::Merged]);
    m_origin->addItem(tr("Released from studies"), originNames[Origin::Study]);
    m_origin->addItem(tr("All real visits"));
    m_origin->addItem(tr("Simulated"), originNames[Origin::Simulated]);
    setFocusProxy(m_table);
    for (const int column : {VisitModel::StartColumn, VisitModel::ExitColumn}) {
        m_table->horizontalHeader()->setSectionResizeMode(column, QHeaderView::Stretch);
    }
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->setHandleWidth(10);
    splitter->setChildrenCollapsible(false);
    splitter->addWidget(m_table);
    splitter->addWidget(m_steps);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(makeRow({m_origin, nullptr, m_replay, m_export, m_delete, m_deleteAll}));
    layout->addWidget(m_empty);
    layout->addWidget(splitter, 1);

    bindKey(m_delete, QKeySequence::Delete);
    connect(m_origin, &QComboBox::currentIndexChanged, this, &VisitsTab::reload);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            &VisitsTab::showSelection);
    connect(m_model, &VisitModel::failed, &library, &OpenLibrary::failed);
    connect(m_replay, &QPushButton::clicked, this, [this] {
        emit replayed(m_model->visitAt(m_table->selectionModel()->selectedRows().back().row()));
    });
    connect(m_table, &QTableView::activated, m_replay, &QPushButton::click);
    auto* formats = new QMenu(this);
    formats->setObjectName(u"export-"_s);
    actions.offerExports(formats, [this] { return origin(); });
    popUpOnClick(m_export, formats);
    connect(m_delete, &QPushButton::clicked, this, [this, &actions] {
        const int row = m_table->selectionModel()->selectedRows().front().row();
        const auto cell = [&](int column) { return m_model->index(row, column).data().toString(); };
        actions.askToDelete(selectedKeys(),
                            u"%1, %2"_s.arg(cell(VisitModel::WhenColumn), cell(VisitModel::StartColumn)));
    });
    connect(m_deleteAll, &QPushButton::clicked, &actions, &DataActions::askToDeleteLocal);
    connect(&library, &OpenLibrary::visitsChanged, this, [this] {
        if (isVisible()) {
            reload();
        }
    });
}

void VisitsTab::showEvent(QShowEvent* /*event*/)
{
    m_table->horizontalHeader()->setDefaultSectionSize(scaled(this, 156));
    m_table->setColumnWidth(VisitModel::StepsColumn, scaled(this, 70));
    m_table->clearSelection();
    reload();
}

std::optional<Origin> VisitsTab::origin() const
{
    return originNames.find(m_origin->currentData().toString());
}

std::vector<QUuid> VisitsTab::selectedKeys() const
{
    std::vector<QUuid> keys;
    for (const QModelIndex& row : m_table->selectionModel()->selectedRows()) {
        keys.push_back(m_model->visitAt(row.row()).key);
    }
    return keys;
}

void VisitsTab::reload()
{
    const std::vector<QUuid> before = selectedKeys();
    m_model->reload(origin());
    const int rows = m_model->rowCount();
    int row = std::max(0, rows - 1);
    while (row > 0 && std::ranges::count(before, m_model->visitAt(row).key) == 0) {
        --row;
    }
    m_table->selectRow(row);
    m_empty->setText(
        origin() == Origin::Imported
            ? tr("No log has been imported. Get the Chicago data from the File menu.")
        : origin() == Origin::Merged ? tr("No other library has been imported.")
        : origin() == Origin::Study
            ? tr("No study's visits have been released.")
            : tr("No visits yet. Look for a restaurant in Browse, and the visit will appear here."));
    m_empty->setVisible(rows == 0);
    m_export->setEnabled(rows > 0);
    m_deleteAll->setEnabled(rows > 0 && origin().value_or(Origin::Local) == Origin::Local);
    showSelection();
}

void VisitsTab::showSelection()
{
    const QModelIndexList rows = m_table->selectionModel()->selectedRows();
    m_delete->setEnabled(!rows.isEmpty());
    m_replay->setEnabled(!rows.isEmpty());
    if (rows.isEmpty()) {
        m_steps->clear();
    } else {
        m_steps->setVisit(m_library.catalog(), m_model->visitAt(rows.back().row()));
    }
}

} // namespace entree::ui
