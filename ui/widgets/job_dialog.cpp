#include "ui/widgets/job_dialog.h"

#include "ui/theme/theme.h"
#include "ui/widgets/parts.h"

#include <QProgressBar>
#include <QtConcurrentRun>

namespace entree::ui {

JobDialog::JobDialog(const QString& title, Work work, QWidget* parent) : QDialog(parent)
{
    setObjectName(u"jobDialog"_s);
    setWindowTitle(title);
    QLabel* stage = makeLabel(tr("Starting"), "muted", u"stage"_s);
    auto* bar = new QProgressBar;
    bar->setTextVisible(false);
    bar->setAccessibleName(title);
    QPushButton* cancel = makeButton(tr("Cancel"), u"cancel"_s);
    connect(cancel, &QPushButton::clicked, this, &JobDialog::reject);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(24, 20, 24, 20);
    layout->setSpacing(12);
    layout->addWidget(makeLabel(title, "heading"));
    layout->addWidget(stage);
    layout->addWidget(bar);
    layout->addLayout(makeRow({nullptr, cancel}));
    setMinimumWidth(scaled(this, 440));

    const Job job{m_stop.get_token(), [this, stage, bar](const QString& name, double fraction) {
                      QMetaObject::invokeMethod(this, [stage, bar, name, fraction] {
                          stage->setText(name);
                          bar->setValue(qRound(fraction * bar->maximum()));
                      });
                  }};
    connect(&m_watcher, &QFutureWatcherBase::finished, this, [this] {
        accept();
        deleteLater();
        m_watcher.result()();
    });
    m_watcher.setFuture(QtConcurrent::run([this, job, work = std::move(work)]() -> Sequel {
        try {
            return work(job);
        } catch (const Error& error) {
            if (job.stop.stop_requested()) {
                return [this] { emit cancelled(); };
            }
            return [this, message = error.text()] { emit failed(message); };
        }
    }));
    open();
}

JobDialog::~JobDialog()
{
    m_stop.request_stop();
    m_watcher.waitForFinished();
}

void JobDialog::reject()
{
    m_stop.request_stop();
}

} // namespace entree::ui
