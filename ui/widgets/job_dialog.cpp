#include "ui/widgets/job_dialog.h"

#include "ui/theme/theme.h"
#include "ui/widgets/parts.h"

#include <QProgressBar>

namespace entree::ui {

JobDialog::JobDialog(const QString& title, BackgroundJob::Work work, QWidget* parent) : QDialog(parent)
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

    connect(&m_job, &BackgroundJob::progressed, this, [stage, bar](const QString& name, int percent) {
        stage->setText(name);
        bar->setValue(percent);
    });
    connect(&m_job, &BackgroundJob::ended, this, [this] {
        accept();
        deleteLater();
    });
    m_job.start(std::move(work));
    open();
}

} // namespace entree::ui
