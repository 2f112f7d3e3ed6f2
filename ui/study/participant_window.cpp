#include "ui/study/participant_window.h"

#include "engine/conversation/phrases.h"
#include "engine/store/participant_store.h"
#include "engine/study/codes.h"
#include "engine/workspace/study/enrolment.h"
#include "ui/browse/place_summary.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/questions.h"

#include <QCloseEvent>

namespace entree::ui {
namespace {

class Stack : public QStackedWidget {
public:
    /// Or every click would wrap the text of every page again.
    bool hasHeightForWidth() const override { return false; }
};

} // namespace

ParticipantWindow::ParticipantWindow(const QString& libraryPath, Setup setup, Admission admission,
                                     QWidget* parent)
    : QWidget(parent, Qt::Window),
      m_library(libraryPath),
      m_setup(std::move(setup)),
      m_admission(std::move(admission)),
      m_banner(new Banner),
      m_pages(new Stack),
      m_progress(makeLabel({}, "muted", u"progress"_s)),
      m_code(makeLabel({}, "muted", u"ownCode"_s)),
      m_withdraw(makeButton(tr("Stop and erase my data…"), u"stopAndErase"_s, "chip")),
      m_task(makeParagraph({}, "prose", u"task"_s)),
      m_giveUp(makeButton(tr("Nothing suits me"), u"giveUpAtOnce"_s, "compact"))
{
    setObjectName(u"participant"_s);
    setWindowTitle(study().title);
    auto* bar = new QFrame;
    bar->setObjectName(u"taskBar"_s);
    QHBoxLayout* row = makeRow({m_task, m_giveUp});
    row->setStretch(0, 1);
    bar->setLayout(row);
    connect(m_giveUp, &QPushButton::clicked, this, [this] { m_browser->finish(Ending::GaveUp); });
    bar->layout()->setContentsMargins(24, 8, 24, 8);
    bar->hide();
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(bar);
    layout->addWidget(m_banner);
    layout->addWidget(m_pages, 1);
    layout->addLayout(makeFooter());
    if (m_admission.isOver) {
        sayGoodbye(tr("Please call the researcher."));
    } else if (m_admission.returning) {
        admit(readmit(m_library, m_setup.rig, *m_admission.returning));
        present();
    } else {
        askForConsent();
    }
    // Last, so that a failure above does not lock the next start.
    if (!m_admission.preview) {
        setVersionOnScreen(m_library, m_setup.rig->version);
    }
}

QLayout* ParticipantWindow::makeFooter()
{
    const bool isPreview = m_admission.preview.has_value();
    QPushButton* leave =
        makeButton(isPreview ? tr("Close the preview") : tr("Researcher…"), u"leave"_s, "chip");
    const Cohort cohort = m_admission.returning ? m_admission.returning->cohort : m_admission.cohort;
    QLabel* mark = makeLabel(isPreview                 ? tr("Preview: nothing is stored")
                             : cohort == Cohort::Pilot ? tr("Pilot")
                                                       : QString(),
                             "note");
    m_withdraw->hide();
    connect(leave, &QPushButton::clicked, this, &ParticipantWindow::askForKey);
    connect(m_withdraw, &QPushButton::clicked, this, &ParticipantWindow::askToWithdraw);
    QHBoxLayout* row = makeRow({m_progress, m_code, nullptr, mark, m_withdraw, leave}, 14);
    row->setContentsMargins(24, 4, 24, 6);
    return row;
}

void ParticipantWindow::closeEvent(QCloseEvent* event)
{
    event->ignore();
    askForKey();
}

Sheet* ParticipantWindow::openSheet(const QString& heading)
{
    return showSheet(new Sheet(heading));
}

Sheet* ParticipantWindow::showSheet(Sheet* sheet)
{
    if (m_sheet != nullptr) {
        m_sheet->deleteLater();
    }
    m_sheet = sheet;
    m_task->parentWidget()->hide();
    m_pages->setCurrentIndex(m_pages->addWidget(sheet));
    sheet->setFocus();
    return sheet;
}

void ParticipantWindow::askForConsent()
{
    Sheet* sheet = openSheet(study().title);
    sheet->addText(study().consent, "prose", u"consent"_s);
    sheet->addButton(tr("No, thank you"), u"refuse"_s, "",
                     [this] { sayGoodbye(tr("Nothing about you has been stored.")); });
    sheet->addButton(tr("I agree to take part"), u"agree"_s, "primary",
                     [this] { m_banner->attempt([&] { consent(); }); });
}

void ParticipantWindow::consent()
{
    admit(m_admission.preview ? Sitting(m_setup.rig, {.number = *m_admission.preview, .code = codeFrom(0)},
                                        [](const Participant&, const Entry&) {})
                              : enrol(m_library, m_setup.rig, m_admission.cohort));
    m_banner->hide();
    Sheet* sheet = openSheet(tr("Your code"));
    addCode(sheet);
    sheet->addButton(tr("Continue"), u"continue"_s, "primary", [this] { present(); });
}

void ParticipantWindow::addCode(Sheet* sheet) const
{
    sheet->addText(m_browser->sitting().participant().code, "ticket", u"code"_s);
    sheet->addText(
        tr("Please note this code down. If you ever want to withdraw, give it to the researcher, and "
           "your data will be erased."),
        "prose", {});
}

void ParticipantWindow::admit(Sitting sitting)
{
    m_browser = new TaskBrowser(m_setup.contents, std::move(sitting), this);
    m_code->setText(tr("Your code: %1").arg(m_browser->sitting().participant().code));
    m_withdraw->setVisible(!m_admission.preview);
    m_browse = new BrowsePage(*m_browser, nullptr);
    // An empty page comes first, so that Browse shows only when it is asked for.
    m_pages->addWidget(new QWidget);
    m_pages->addWidget(m_browse);
    if (m_browser->sitting().isSearching()) {
        prepareSearch(*m_browser->sitting().stage());
    }
    connect(m_browser, &Browsing::screenChanged, this, &ParticipantWindow::present);
    connect(m_browser, &Browsing::failed, m_banner, &Banner::complain);
}

void ParticipantWindow::present()
{
    m_banner->hide();
    const Sitting& sitting = m_browser->sitting();
    const StudyStage* stage = sitting.stage();
    m_progress->setText(
        stage == nullptr
            ? QString()
            : tr("Part %1 of %2").arg(sitting.participant().progress() + 1).arg(sitting.agenda().size()));
    if (sitting.isSearching()) {
        // Every other screen has its own.
        m_giveUp->setVisible(sitting.conversation() == nullptr);
        if (m_pages->currentWidget() != m_browse) {
            m_task->parentWidget()->show();
            m_pages->setCurrentWidget(m_browse);
            m_browse->setFocus();
        }
        return;
    }

    if (stage == nullptr) {
        Sheet* sheet = openSheet(tr("That was all"));
        sheet->addText(study().farewell, "prose", u"farewell"_s);
        addCode(sheet);
        // The next person to pass must not find the code, nor be able to erase this one's data.
        sheet->addButton(tr("Done"), u"done"_s, "primary", [this] {
            m_banner->attempt([&] {
                if (!m_admission.preview) {
                    seat(m_library, {});
                }
                sayGoodbye(tr("Please call the researcher."));
            });
        });
    } else if (stage->questionnaire) {
        showSheet(new QuestionnaireSheet(study().questionnaires[*stage->questionnaire],
                                         [this](const Answers& answers) {
                                             m_browser->attempt([&](Sitting& own) { own.answer(answers); });
                                         }));
    } else {
        prepareSearch(*stage);
        presentBriefing(*stage);
    }
}

void ParticipantWindow::presentBriefing(const StudyStage& stage)
{
    const Study::Task& task = study().tasks[*stage.task];
    const std::size_t practices = study().practiceCount();
    Sheet* sheet = openSheet(
        task.isPractice
            ? tr("Practice")
            : tr("Task %1 of %2").arg(*stage.task + 1 - practices).arg(study().tasks.size() - practices));
    sheet->addText(task.scenario, "prose", u"scenario"_s);
    if (const std::optional<RestaurantIndex> target = m_setup.rig->find(task.target)) {
        auto* place = new PlaceSummary(3);
        place->setPlace(m_setup.rig->guide(), *target, std::nullopt);
        sheet->addWidget(makeCard(makeRow({place})));
    }
    sheet->addText(
        tr("When the right place is the main suggestion, press “This is the one”. If you cannot find "
           "it, press “Nothing suits me”."),
        "muted", {});
    sheet->addButton(tr("Start"), u"beginTask"_s, "primary",
                     [this] { m_browser->attempt(&Sitting::beginTask); });
}

void ParticipantWindow::prepareSearch(const StudyStage& stage)
{
    const Study::Condition& condition = study().conditions[*stage.condition];
    const Study::Task& task = study().tasks[*stage.task];
    const Guide& guide = m_setup.rig->guide();
    const std::optional<RestaurantIndex> target = m_setup.rig->find(task.target);
    m_task->setText(target
                        ? tr("%1\n%2: %3 · %4")
                              .arg(task.scenario, guide.catalog().nameOf(*target),
                                   phrases::outline(guide, *target), phrases::featureSentence(guide, *target))
                        : task.scenario);

    m_browse->setClassic(condition.isClassic);
    m_browse->setExplaining(condition.explains);
}

void ParticipantWindow::sayGoodbye(const QString& text)
{

    m_progress->clear();
    m_code->clear();
    m_withdraw->hide();
    openSheet(tr("Thank you"))->addText(text, "prose", u"farewell"_s);
}

void ParticipantWindow::askToWithdraw()
{
    confirmDeletion(this, tr("Leave the study, and erase all that you have done and answered?"), [this] {
        m_banner->attempt([&] {
            withdraw(m_library, study().name, m_browser->sitting().participant().key);
            sayGoodbye(tr("You have left the study, and your data is erased."));
        });
    });
}

void ParticipantWindow::askForKey()
{
    if (m_admission.preview) {
        emit left();
        return;
    }
    askForText(this, tr("Leave the study"), tr("The researcher's key:"), QLineEdit::Password,
               [this](const QString& key) {
                   if (key.trimmed() != study().researcherKey) {
                       m_banner->complain(tr("That is not the researcher's key."));
                       return;
                   }
                   // A library that cannot be written must not lock the researcher in.
                   m_banner->attempt([&] {
                       seat(m_library, {});
                       setVersionOnScreen(m_library, {});
                   });
                   emit left();
               });
}

} // namespace entree::ui
