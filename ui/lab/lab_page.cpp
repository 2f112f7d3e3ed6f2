#include "ui/lab/lab_page.h"

#include "engine/store/run_store.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/questions.h"

#include <QDateTime>

namespace entree::ui {

LabPage::LabPage(OpenLibrary& library, Banner& banner, QWidget* parent)
    : QWidget(parent),
      m_library(library),
      m_banner(banner),
      m_form(new ExperimentForm(library)),
      m_run(makeButton(tr("Run"), u"run"_s, "primary")),
      m_cancel(makeButton(tr("Cancel"), u"cancelRun"_s)),
      m_progress(new QProgressBar),
      m_stage(makeLabel({}, "small", u"runStage"_s)),
      m_runs(new QListWidget),
      m_delete(makeButton(tr("Delete…"), u"deleteRun"_s, "chip")),
      m_report(new ReportView)
{
    setObjectName(u"lab"_s);
    setFocusProxy(m_form);
    QHBoxLayout* row = makeRow({makeSide(), m_report}, 20);
    row->setContentsMargins(24, 14, 24, 12);
    row->setStretch(1, 1);
    setLayout(row);

    connect(m_run, &QPushButton::clicked, this, &LabPage::run);
    connect(m_cancel, &QPushButton::clicked, &m_job, &BackgroundJob::cancel);
    connect(m_delete, &QPushButton::clicked, this, &LabPage::askToDelete);
    connect(m_runs, &QListWidget::currentRowChanged, this, &LabPage::showRun);
    connect(&m_job, &BackgroundJob::progressed, this, [this](const QString& stage, int percent) {
        m_stage->setText(stage);
        m_progress->setValue(percent);
    });
    connect(&m_job, &BackgroundJob::ended, this, [this] { setRunning(false); });
    connect(&m_job, &BackgroundJob::failed, &banner, &Banner::complain);
    connect(&m_job, &BackgroundJob::cancelled, this,
            [this] { m_banner.inform(tr("The run was cancelled.")); });
    connect(m_report, &ReportView::tried, this, &LabPage::tried);
    connect(m_report, &ReportView::informed, &banner, &Banner::inform);
    connect(m_report, &ReportView::failed, &banner, &Banner::complain);
    setRunning(false);
}

QWidget* LabPage::makeSide()
{
    QScrollArea* scroller = makeScroller(m_form, tr("The experiment"));
    scroller->setFocusPolicy(Qt::NoFocus);
    m_progress->setTextVisible(false);
    m_progress->setAccessibleName(tr("Progress"));
    m_runs->setObjectName(u"runs"_s);
    m_runs->setAccessibleName(tr("Kept runs"));
    m_runs->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    auto* side = new QWidget;
    side->setObjectName(u"labSide"_s);
    auto* layout = new QVBoxLayout(side);
    layout->setContentsMargins({});
    layout->addWidget(makeLabel(tr("Lab"), "heading"));
    layout->addWidget(scroller, 3);
    layout->addLayout(makeRow({m_run, m_cancel}));
    layout->addWidget(m_progress);
    layout->addWidget(m_stage);
    layout->addLayout(makeRow({makeLabel(tr("Kept runs").toUpper(), "section"), nullptr, m_delete}));
    layout->addWidget(m_runs, 1);
    return side;
}

void LabPage::showEvent(QShowEvent* /*event*/)
{
    listRuns();
}

void LabPage::run()
{
    m_banner.hide();
    setRunning(true);
    m_job.start([this, path = m_library.path(), experiment = m_form->experiment()](const Job& job) {
        return [this, finished = runExperiment(path, experiment, job)] {
            if (finished.keepingFailure.isEmpty()) {
                listRuns();
                if (!isVisible()) {
                    m_banner.inform(tr("The Lab has finished: %1.").arg(finished.report.title));
                }
            } else {
                m_runs->setCurrentRow(-1);
                m_report->setReport(finished.report);
                m_banner.complain(finished.keepingFailure);
            }
        };
    });
}

void LabPage::setRunning(bool isRunning)
{
    m_run->setEnabled(!isRunning);
    m_progress->reset();
    m_stage->clear();
    for (QWidget* part : std::array<QWidget*, 3>{m_cancel, m_progress, m_stage}) {
        part->setVisible(isRunning);
    }
}

void LabPage::listRuns()
{
    m_banner.attempt([&] {
        const std::vector<RunEntry> entries = entree::listRuns(m_library.library());
        const QVariant marked = m_runs->currentIndex().data(Qt::UserRole);
        const qint64 newest = m_runs->count() > 0 ? m_runs->item(0)->data(Qt::UserRole).toLongLong() : 0;
        QSignalBlocker blocker(m_runs);
        m_runs->clear();
        for (const RunEntry& entry : entries) {
            const QString when = dateTimeOf(entry.finished).toLocalTime().toString(u"yyyy-MM-dd HH:mm");
            auto* item = new QListWidgetItem(entry.title + u'\n' + when, m_runs);
            item->setData(Qt::UserRole, static_cast<qint64>(entry.id));
            if (m_runs->count() == 1 || (entries.front().id <= newest && entry.id == marked.toLongLong())) {
                m_runs->setCurrentItem(item);
            }
        }
        blocker.unblock();
        m_delete->setEnabled(!entries.empty());
        if (m_runs->currentIndex().data(Qt::UserRole) != marked) {
            showRun();
        }
    });
}

void LabPage::showRun()
{
    const QVariant id = m_runs->currentIndex().data(Qt::UserRole);
    m_delete->setEnabled(id.isValid());
    m_banner.attempt([&] {
        m_report->setReport(id.isValid() ? readRun(m_library.library(), id.toLongLong()) : Report());
    });
}

void LabPage::askToDelete()
{
    const QModelIndex marked = m_runs->currentIndex();
    confirmDeletion(this, tr("Delete this run?\n\n%1").arg(marked.data().toString()),
                    [this, id = marked.data(Qt::UserRole).toLongLong()] {
                        m_banner.attempt([&] { deleteRun(m_library.library(), id); });
                        listRuns();
                    });
}

} // namespace entree::ui
