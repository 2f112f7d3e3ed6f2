#include "ui/study/studies_page.h"

#include "engine/base/files.h"
#include "engine/store/withdrawals.h"
#include "ui/study/design_tab.h"
#include "ui/study/results_tab.h"
#include "ui/study/run_tab.h"
#include "ui/widgets/questions.h"
#include "ui/widgets/tabs.h"

#include <QListWidget>

namespace entree::ui {

StudiesPage::StudiesPage(OpenLibrary& library, DataActions& actions, StudyHost& host, Banner& banner)
    : m_study(new OpenStudy(library, actions, banner, this)),
      m_banner(banner),
      m_list(new QListWidget),
      m_delete(makeButton(tr("Delete…"), u"deleteStudy"_s, "compact")),
      m_cohort(makeChooser(u"cohort"_s, tr("Which participants"))),
      m_welcome(makeParagraph(
          tr("Run a user study, from consent to results.\n\nPress New for a complete example "
             "to change, or Open for a study's file.\nOn a station, press Import and choose the "
             "pack."),
          "lead", u"noStudies"_s)),
      m_body(new QWidget)
{
    setObjectName(u"studies"_s);
    auto* tabs = new Tabs;
    tabs->add(tr("Design"), u"designTab"_s, new DesignTab(*m_study, host, banner));
    tabs->add(tr("Run"), u"runTab"_s, new RunTab(*m_study, host, actions, banner));
    tabs->add(tr("Results"), u"resultsTab"_s, new ResultsTab(*m_study, actions, banner));
    m_cohort->addItems({tr("Real participants"), tr("Pilots"), tr("Simulated participants")});
    QSizePolicy policy = m_cohort->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    m_cohort->setSizePolicy(policy);
    m_cohort->hide();
    QHBoxLayout* top = makeRow({nullptr, m_cohort});
    top->insertLayout(0, tabs->buttons());
    auto* body = new QVBoxLayout(m_body);
    body->setContentsMargins({});
    body->addLayout(top);
    body->addWidget(tabs, 1);
    m_welcome->setAlignment(Qt::AlignCenter);
    QHBoxLayout* row = makeRow({makeSide(actions), m_welcome, m_body}, 20);
    row->setContentsMargins(24, 14, 24, 12);
    row->setStretch(1, 1);
    row->setStretch(2, 1);
    setLayout(row);

    connect(tabs, &Tabs::currentChanged, this, [this](int tab) { m_cohort->setVisible(tab > 0); });
    connect(m_cohort, &QComboBox::activated, this,
            [this](int cohort) { m_study->setCohort(static_cast<Cohort>(cohort)); });
    connect(m_study, &OpenStudy::changed, this, &StudiesPage::present);
    connect(&actions, &DataActions::imported, this, [this, tabs] {
        if (m_study->takeImport()) {
            tabs->setCurrentIndex(1);
        }
    });
}

QWidget* StudiesPage::makeSide(DataActions& actions)
{
    QPushButton* fresh = makeButton(tr("New"), u"newStudy"_s, "compact");
    QPushButton* open = makeButton(tr("Open…"), u"openStudy"_s, "compact");
    QPushButton* import = makeButton(tr("Import…"), u"importStudy"_s, "compact");
    setFocusProxy(fresh);
    m_list->setObjectName(u"studyList"_s);
    m_list->setAccessibleName(tr("Studies"));
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(
        m_list, &QListWidget::currentRowChanged, this,
        [this](int row) { m_study->open(m_study->items()[row]); }, Qt::QueuedConnection);
    connect(fresh, &QPushButton::clicked, this, [this] { m_study->openExample(); });
    connect(open, &QPushButton::clicked, this, [this] {
        askWhatToOpen(this, tr("Study (*.toml)"), [this](const QString& path) {
            m_banner.attempt([&] { m_study->openText(readTomlText(path)); });
        });
    });
    connect(import, &QPushButton::clicked, &actions, &DataActions::askForFile);
    connect(m_delete, &QPushButton::clicked, this, [this, &actions] { askToDelete(actions); });

    auto* side = new QWidget;
    side->setObjectName(u"studiesSide"_s);
    auto* layout = new QVBoxLayout(side);
    layout->setContentsMargins({});
    layout->addWidget(makeLabel(tr("Studies"), "heading"));
    layout->addLayout(makeRow({fresh, open}));
    layout->addWidget(m_list, 1);
    layout->addLayout(makeRow({import, m_delete}));
    return side;
}

void StudiesPage::showEvent(QShowEvent* /*event*/)
{
    m_study->refresh();
}

void StudiesPage::present()
{
    const QSignalBlocker blocker(m_list);
    m_list->clear();
    for (const OpenStudy::Item& item : m_study->items()) {
        m_list->addItem(item.label);
        if (item.version == m_study->item().version && item.draft == m_study->item().draft) {
            m_list->setCurrentRow(m_list->count() - 1);
        }
    }
    m_cohort->setCurrentIndex(static_cast<int>(m_study->cohort()));
    m_delete->setEnabled(m_list->count() > 0);
    m_welcome->setVisible(m_list->count() == 0);
    m_body->setVisible(m_list->count() > 0);
}

void StudiesPage::askToDelete(DataActions& actions)
{
    m_study->refresh();
    if (m_list->currentItem() == nullptr) {
        return;
    }
    const OpenStudy::Item item = m_study->item();
    const QString question = item.draft != 0
                                 ? tr("Delete this draft? A file that you saved it to stays.")
                                 : tr("Delete this version, with all its participants and their released "
                                      "visits?\n\n%1")
                                       .arg(m_list->currentItem()->text());
    confirmDeletion(this, question, [this, item, &actions] {
        actions.run(tr("Deleting"), [this, item, path = m_study->library().path()](const Job&) {
            Library library(path);
            item.draft != 0 ? deleteDraft(library, item.draft) : deleteVersion(library, item.version);
            return [this] { m_study->refresh(); };
        });
    });
}

} // namespace entree::ui
