#include "ui/study/run_tab.h"

#include "engine/base/files.h"
#include "engine/study/codes.h"
#include "engine/study/results.h"
#include "engine/workspace/study/enrolment.h"
#include "engine/workspace/study/messages.h"
#include "engine/workspace/study/stations.h"
#include "ui/widgets/form_dialog.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/questions.h"

#include <QDateTime>
#include <QDialog>
#include <QHeaderView>
#include <QSpinBox>
#include <QTableView>

namespace entree::ui {
namespace {

QString newVersionWarning()
{
    return tr("This file differs from the one that is in the field. Its participants will be in a new "
              "version, and be reported apart.");
}

} // namespace

RunTab::RunTab(OpenStudy& study, StudyHost& host, DataActions& actions, Banner& banner)
    : m_study(study),
      m_host(host),
      m_banner(banner),
      m_station(makeChooser(u"station"_s, tr("Which station this computer is"))),
      m_start(makeButton({}, u"startParticipant"_s, "primary")),
      m_pilot(makeButton(tr("Run a pilot"), u"startPilot"_s)),
      m_hint(makeParagraph({}, "small", u"seatingHint"_s)),
      m_resume(makeButton(tr("Resume"), u"resume"_s, "compact")),
      m_withdraw(makeButton(tr("Withdraw…"), u"withdraw"_s, "compact")),
      m_count(makeLabel({}, "section", u"rosterCount"_s)),
      m_model(new TableModel(this)),
      m_roster(makeTable(m_model, u"roster"_s, tr("Participants")))
{
    setFocusProxy(m_start);
    m_roster->setSelectionMode(QAbstractItemView::SingleSelection);
    m_roster->horizontalHeader()->setStretchLastSection(true);
    m_roster->horizontalHeader()->setResizeContentsPrecision(30);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(10);
    layout->addWidget(makeSeating());
    layout->addWidget(makeTravelling(actions));
    layout->addLayout(makeRosterTools());
    layout->addWidget(m_roster, 1);

    connect(&study, &OpenStudy::changed, this, &RunTab::presentSeating);
    connect(&study, &OpenStudy::dataChanged, this, &RunTab::presentRoster);
    connect(m_roster->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] {
        m_withdraw->setEnabled(marked() != nullptr);
        m_resume->setEnabled(marked() != nullptr && !marked()->hasFinished());
    });
}

QFrame* RunTab::makeSeating()
{
    for (const auto& [button, kind] : {std::pair(m_start, Cohort::Real), std::pair(m_pilot, Cohort::Pilot)}) {
        connect(button, &QPushButton::clicked, this, [this, cohort = kind] {
            m_study.setCohort(cohort);
            const auto begin = [this, cohort] {
                m_study.withSetup(true, [this, cohort](const Setup& setup) { m_host.host(setup, {cohort}); });
            };
            if (cohort == Cohort::Real && m_study.isNewVersion()) {
                confirm(this, tr("Begin a new version"), newVersionWarning(), begin);
            } else {
                begin();
            }
        });
    }
    connect(m_station, &QComboBox::activated, this, [this] {
        m_banner.attempt([&] {
            setOwnStation(m_study.library(), m_study.study()->name, m_station->currentData().toInt());
        });
        presentSeating();
    });
    m_station->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    auto* layout = new QVBoxLayout;
    layout->addWidget(makeLabel(tr("On this computer").toUpper(), "section"));
    layout->addLayout(makeRow({m_station, m_start, m_pilot, nullptr}));
    layout->addWidget(m_hint);
    return makeCard(layout);
}

QFrame* RunTab::makeTravelling(DataActions& actions)
{
    QPushButton* prepare = makeButton(tr("Prepare stations…"), u"prepareStations"_s);
    QPushButton* handBack = makeButton(tr("Hand back…"), u"handBack"_s);
    QPushButton* merge = makeButton(tr("Merge…"), u"merge"_s);
    connect(prepare, &QPushButton::clicked, this, &RunTab::askToPrepare);
    connect(handBack, &QPushButton::clicked, this, &RunTab::askToHandBack);
    connect(merge, &QPushButton::clicked, &actions, &DataActions::askForFile);
    auto* layout = new QVBoxLayout;
    layout->addWidget(makeLabel(tr("On many computers").toUpper(), "section"));
    layout->addLayout(makeRow({prepare, handBack, merge, nullptr}));
    layout->addWidget(makeParagraph(tr("Prepare one pack, and import it on each station. Each hands its data "
                                       "back as a file, which you merge here."),
                                    "small"));
    return makeCard(layout);
}

QLayout* RunTab::makeRosterTools()
{
    QPushButton* byCode = makeButton(tr("Withdraw by code…"), u"withdrawByCode"_s, "compact");
    QPushButton* simulate = makeButton(tr("Simulate…"), u"simulate"_s, "compact");
    connect(simulate, &QPushButton::clicked, this, &RunTab::askToSimulate);
    connect(m_resume, &QPushButton::clicked, this, [this] {
        const Participant participant = marked()->participant;
        m_study.withSetup(participant.version, [this, participant](const Setup& setup) {
            m_host.host(setup, {.returning = participant});
        });
    });
    connect(m_withdraw, &QPushButton::clicked, this, [this] {
        askToWithdraw(marked()->participant.key,
                      tr("the %1 participant %2").arg(cohortNames[m_study.cohort()], marked()->label));
    });
    connect(byCode, &QPushButton::clicked, this, [this] {
        askForText(this, tr("Withdraw"), tr("The participant's code:"), QLineEdit::Normal,
                   [this](const QString& code) {
                       m_banner.attempt([&] {
                           askToWithdraw(participantKey(code), tr("the participant with that code"));
                       });
                   });
    });
    return makeRow({m_count, nullptr, m_resume, m_withdraw, byCode, simulate});
}

void RunTab::presentSeating()
{
    setEnabled(m_study.study().has_value());
    m_start->setText(tr("Start a participant"));
    m_start->setEnabled(false);
    m_station->clear();
    try {
        if (!m_study.study()) {
            throw Error(tr("The study has a mistake. The Design tab says where."));
        }
        const QString& name = m_study.study()->name;
        m_station->addItem(tr("This is no station"), 0);
        for (const Station& station : listStations(m_study.library(), name)) {
            m_station->addItem(station.label(), station.number);
        }
        m_station->setCurrentIndex(m_station->findData(ownStation(m_study.library(), name)));
        m_start->setText(
            tr("Start participant %1").arg(nextNumber(m_study.library(), *m_study.study(), Cohort::Real)));
        m_start->setEnabled(true);
        m_hint->setText(
            m_study.isNewVersion()
                ? newVersionWarning()
                : tr("The screen is then the participant's, until you type the researcher's key."));
    } catch (const Error& error) {
        m_hint->setText(error.text());
    }
    m_station->setVisible(m_station->count() > 1);
}

void RunTab::presentRoster()
{
    const StudyData* data = m_study.data().get();
    m_model->setTable(data != nullptr ? rosterOf(*data) : Table());
    m_roster->resizeColumnsToContents();
    m_count->setText(data != nullptr ? participantCount(data->members.size()).toUpper() : QString());
    m_resume->setEnabled(false);
    m_withdraw->setEnabled(false);
}

const StudyData::Member* RunTab::marked() const
{
    const QModelIndexList rows = m_roster->selectionModel()->selectedRows();
    return rows.isEmpty() || m_study.data() == nullptr ? nullptr
                                                       : &m_study.data()->members[rows.front().row()];
}

void RunTab::askToPrepare()
{
    auto* dialog = new FormDialog(tr("Prepare stations"),
                                  tr("One pack holds the study and its frozen data. Each computer imports "
                                     "it, and gets participant numbers of its own."),
                                  u"prepareDialog"_s, this);
    const int known = m_station->count() - 1;
    QSpinBox* count = makeNumber(u"stationCount"_s, std::max(1, known), 1000, known > 0 ? known : 2);
    QSpinBox* each = makeNumber(u"numbersEach"_s, 1, 100'000, 100);
    dialog->addRow(tr("&Stations, in all"), count);
    dialog->addRow(tr("Participant &numbers for each"), each);
    dialog->addButton(tr("Write the pack…"), u"writePack"_s, [this, dialog, count, each] {
        const auto prepare = [this, stations = count->value(), numbers = each->value()](const QString& path) {
            m_study.run(tr("Preparing the stations"), [=](Library& library, const Study& study,
                                                          const Job& job) {
                const std::size_t made =
                    prepareStations(library, *setUp(library, study, job).rig, stations, numbers, path).size();
                return tr("Wrote %1 for %2. Import it on each, and choose there which it is.")
                    .arg(path, counted(made, tr("1 station"), tr("%1 stations")));
            });
        };
        dialog->hide();
        askWhereToSave(this, stamped(m_study.study()->name + u"-pack"_s), tr("Study pack (*.entree)"),
                       prepare);
    });
    dialog->open();
}

void RunTab::askToHandBack()
{
    const QString stem = u"%1-station-%2"_s.arg(m_study.study()->name).arg(m_station->currentData().toInt());
    askWhereToSave(this, stamped(stem), tr("Study data (*.entree)"), [this](const QString& path) {
        m_study.run(tr("Handing back"), [path](Library& library, const Study& study, const Job& job) {
            return tr("Wrote %1 to %2.")
                .arg(participantCount(handBack(library, study.name, path, job)), path);
        });
    });
}

void RunTab::askToSimulate()
{
    askForText(
        this, tr("Simulate"), tr("The simulated participants' numbers, such as 1-24:"), QLineEdit::Normal,
        [this](const QString& text) {
            m_study.setCohort(Cohort::Simulated);
            m_study.run(tr("Simulating"), [text](Library& library, const Study& study, const Job& job) {
                const std::vector<int> numbers = participantNumbers(text);
                return describeSimulation(
                    simulateStudy(library, setUp(library, study, job).rig, numbers, job), numbers.size());
            });
        });
}

void RunTab::askToWithdraw(const QUuid& participant, const QString& who)
{
    confirmDeletion(this, tr("Erase %1, with all that they did and answered?").arg(who), [this, participant] {
        m_study.run(tr("Erasing"), [participant](Library& library, const Study& study, const Job&) {
            return describeWithdrawal(withdraw(library, study.name, participant));
        });
    });
}

} // namespace entree::ui
