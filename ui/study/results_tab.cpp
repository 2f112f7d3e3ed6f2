#include "ui/study/results_tab.h"

#include "engine/workspace/study/messages.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/questions.h"

#include <QCheckBox>

namespace entree::ui {

ResultsTab::ResultsTab(OpenStudy& study, DataActions& actions, Banner& banner)
    : m_study(study),
      m_actions(actions),
      m_export(makeButton(tr("Export…"), u"exportStudy"_s, "compact")),
      m_release(makeButton(tr("Release as ratings…"), u"release"_s, "compact")),
      m_empty(makeParagraph({}, "lead", u"noResults"_s)),
      m_report(new ReportView(/*hasGrid*/ false))
{
    auto* pool = new QCheckBox(tr("Pool all versions"));
    pool->setObjectName(u"pool"_s);
    auto* formats = new QMenu(this);
    formats->setObjectName(u"exportStudy-"_s);
    DataActions::offerFormats(formats, [this](LogFormat format) { askToExport(format); });
    popUpOnClick(m_export, formats);
    m_empty->setAlignment(Qt::AlignTop);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(makeRow({pool, nullptr, m_export, m_release}));
    layout->addWidget(m_empty, 1);
    layout->addWidget(m_report, 1);

    connect(pool, &QCheckBox::toggled, &study, &OpenStudy::setPooling);
    connect(m_release, &QPushButton::clicked, this, &ResultsTab::askToRelease);
    connect(&study, &OpenStudy::dataChanged, this, &ResultsTab::present);
    connect(m_report, &ReportView::informed, &banner, &Banner::inform);
    connect(m_report, &ReportView::failed, &banner, &Banner::complain);
}

void ResultsTab::present()
{
    const StudyData* data = m_study.data().get();
    const bool hasAny = data != nullptr && !data->members.empty();
    m_export->setEnabled(hasAny);
    m_release->setEnabled(hasAny && data->cohort == Cohort::Real);
    m_empty->setVisible(!hasAny);
    m_report->setVisible(hasAny);
    if (hasAny) {
        m_report->setReport(m_study.results());
    } else if (data != nullptr) {
        m_empty->setText(
            tr("There are no %1 participants yet. Start, merge or simulate some on the Run tab. %2")
                .arg(cohortNames[data->cohort], data->notes.join(u' ')));
    } else {
        m_empty->setText(m_study.study() ? QString()
                                         : tr("The study has a mistake. The Design tab says where."));
    }
}

void ResultsTab::askToExport(LogFormat format)
{
    const std::shared_ptr<const StudyData> data = m_study.data();
    m_actions.askForNewFolder(
        data->studies.front()->name + u'-' + cohortNames[data->cohort],
        [this, data, format](const QString& folder) {
            m_study.run(tr("Exporting"), [data, format, folder](Library&, const Study&, const Job& job) {
                exportStudy(*data, format, folder, job);
                return tr("Exported %1 to %2. %3")
                    .arg(participantCount(data->members.size()), folder, lossesOfStudy(format))
                    .trimmed();
            });
        });
}

void ResultsTab::askToRelease()
{
    confirm(
        this, tr("Release"),
        tr("Let the recommenders and the Lab learn from the real participants' visits?\n\nThe study's own "
           "models stay frozen, and a participant who withdraws is still erased."),
        [this] {
            m_study.run(tr("Releasing"), [](Library& library, const Study& study, const Job& job) {
                return describeRelease(release(library, study.name, job));
            });
        });
}

} // namespace entree::ui
