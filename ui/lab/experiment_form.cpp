#include "ui/lab/experiment_form.h"

#include "engine/lab/dialog_evaluation.h"
#include "engine/store/study_store.h"
#include "ui/widgets/cities.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/questions.h"
#include "ui/widgets/recommender_dialog.h"

namespace entree::ui {
namespace {

using enum Experiment::Kind;

QWidget* withButton(QLineEdit* field, QPushButton* button)
{
    auto* both = new QWidget;
    both->setLayout(makeRow({field, button}, 4));
    both->setFocusProxy(field);
    return both;
}

} // namespace

ExperimentForm::ExperimentForm(OpenLibrary& library, QWidget* parent)
    : QWidget(parent),
      m_library(library),
      m_form(new QFormLayout(this)),
      m_study(makeChooser(u"study"_s, tr("Study"))),
      m_about(makeParagraph({}, "small")),
      m_recommenders(new QPlainTextEdit),
      m_protocol(makeChooser(u"protocol"_s, {})),
      m_city(makeChooser(u"labCity"_s, {})),
      m_sessions(makeChooser(u"sessions"_s, {})),
      m_diner(makeChooser(u"diner"_s, {})),
      m_trials(makeNumber(u"trials"_s, 2, 1'000'000, Plan().trials)),
      m_conditions(new QLineEdit),
      m_split(makeChooser(u"split"_s, {})),
      m_fraction(makeNumber(u"fraction"_s, 1, 100, 100)),
      m_folds(makeNumber(u"folds"_s, 1, 100, Plan().folds)),
      m_seed(makeNumber(u"seed"_s, 0, std::numeric_limits<int>::max(), Plan().seed)),
      m_entriesOnly(new QCheckBox(tr("Also entry points only (§3.2)"))),
      m_precision(new QCheckBox(tr("Also reduced precision (Fig. 25)"))),
      m_exportFolder(new QLineEdit),
      m_runFiles(new QLineEdit)
{
    m_form->setContentsMargins({});
    // In the order of Experiment::Kind.
    m_study->addItems({tr("Your own experiment"), tr("The 2002 paper"), tr("The 2007 paper"),
                       tr("Fidelity to 1996"), tr("Simulated dialogs")});
    m_study->setCurrentIndex(static_cast<int>(!library.catalog().chicago() ? Own : Paper2007));
    setFocusProxy(m_study);
    m_form->addRow(m_study);
    m_form->addRow(m_about);
    addOwnRows();
    addRow(tr("Folds"), m_folds, {Own, Paper2002, Paper2007});
    addRow(tr("Trials"), m_trials, {Dialog});
    addRow(tr("Seed"), m_seed, {Own, Paper2002, Paper2007, Dialog});
    for (QCheckBox* side : {m_entriesOnly, m_precision}) {
        addRow({}, side, {Paper2007});
    }
    addOutsideRows();
    for (QComboBox* menu : findChildren<QComboBox*>()) {
        menu->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    }
    connect(m_study, &QComboBox::currentIndexChanged, this, &ExperimentForm::showRows);
    connect(m_protocol, &QComboBox::currentIndexChanged, this, &ExperimentForm::showRows);
    connect(m_split, &QComboBox::currentIndexChanged, this,
            [this](int split) { m_folds->setValue(split == 0 ? Plan().folds : 1); });
    connect(&library, &OpenLibrary::catalogChanged, this, &ExperimentForm::listCities);
    listCities();
    showRows();
}

void ExperimentForm::addOwnRows()
{
    m_recommenders->setObjectName(u"recommenders"_s);
    m_recommenders->setAccessibleName(tr("Recommenders, one on each line"));
    m_recommenders->setTabChangesFocus(true);
    m_recommenders->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    QPushButton* add = makeButton(tr("Add a recommender…"), u"addRecommender"_s, "compact");
    connect(add, &QPushButton::clicked, this, [this] {
        auto* dialog =
            new RecommenderDialog(u"weighted(kb, cfp)"_s, m_library.contents().snapshot.people, this);
        connect(dialog, &RecommenderDialog::chosen, m_recommenders, &QPlainTextEdit::appendPlainText);
        dialog->open();
    });
    addRow({}, m_recommenders, {Own, Fidelity, Dialog});
    addRow({}, add, {Own, Fidelity, Dialog});
    m_protocol->addItems({tr("Rank (2007)"), tr("Pick (2002)")});
    addRow(tr("Protocol"), m_protocol, {Own});
    addRow(tr("City"), m_city, {Own, Dialog});
    m_sessions->addItem(tr("The city's usual"), QString());
    m_sessions->addItem(tr("All that are real"), u"all"_s);
    m_sessions->addItem(tr("UCI's"), u"uci"_s);
    m_sessions->addItem(tr("This computer's"), u"local"_s);
    m_sessions->addItem(tr("Simulated"), u"simulated"_s);
    m_sessions->addItem(tr("Real and simulated"), u"both"_s);
    addRow(tr("Log"), m_sessions, {Own, Dialog});
    m_diner->addItems(dialogConditions({u"all"_s}) << u"all"_s);
    addRow(tr("Diner"), m_diner, {Dialog});
    m_conditions->setObjectName(u"conditions"_s);
    m_conditions->setToolTip(
        plainTip(tr("S is single visits and M a visitor's joined visits, then the number of ratings.")));
    addRow(tr("Conditions"), m_conditions, {Own});
    m_split->addItems({tr("Random halves"), tr("Past and future")});
    addRow(tr("Split"), m_split, {Own});
    m_fraction->setSuffix(tr("% of the half"));
    addRow(tr("Train on"), m_fraction, {Own, Dialog});
}

void ExperimentForm::addOutsideRows()
{
    const auto addPath = [this](const QString& label, QLineEdit* field, const QString& hint, bool isFolder) {
        field->setPlaceholderText(hint);
        field->setAccessibleName(label);
        QPushButton* choose = makeButton(u"…"_s, {}, "compact");
        choose->setAccessibleName(tr("Choose: %1").arg(label));
        connect(choose, &QPushButton::clicked, this, [this, label, field, isFolder] {
            if (isFolder) {
                askWhichFolder(this, label, [field](const QString& path) { field->setText(path); });
            } else {
                askForFiles(this, label, tr("TREC runs (*.run *.txt)"),
                            [field](const QStringList& paths) { field->setText(paths.join(u';')); });
            }
        });
        addRow(label, withButton(field, choose), {Own});
    };
    addPath(tr("Export to"), m_exportFolder, tr("no folder"), /*isFolder*/ true);
    addPath(tr("TREC runs"), m_runFiles, tr("none"), /*isFolder*/ false);
}

void ExperimentForm::addRow(const QString& label, QWidget* field,
                            std::initializer_list<Experiment::Kind> kinds)
{
    if (label.isEmpty()) {
        m_form->addRow(field);
    } else {
        field->setAccessibleName(label);
        m_form->addRow(label, field);
    }
    m_rows.emplace_back(field, kinds);
}

void ExperimentForm::listCities()
{
    const QVariant chosen = m_city->currentData();
    m_city->clear();
    m_city->addItem(tr("The busiest"));
    addCities(m_city, m_library.catalog());
    m_city->setCurrentIndex(std::max(0, m_city->findData(chosen)));
}

/// A study's released visits are a log too.
void ExperimentForm::showEvent(QShowEvent* /*event*/)
{
    try {
        for (const StudyVersion& version : listVersions(m_library.library())) {
            if (version.number > 0 && m_sessions->findData(version.study) < 0) {
                m_sessions->addItem(tr("The study %1").arg(version.study), version.study);
            }
        }
    } catch (const Error& error) {
        emit m_library.failed(error.text());
    }
}

void ExperimentForm::showRows()
{
    const auto kind = static_cast<Experiment::Kind>(m_study->currentIndex());
    for (const auto& [field, kinds] : m_rows) {
        m_form->setRowVisible(field, std::ranges::count(kinds, kind) > 0);
    }
    m_about->setText(
        QStringList{tr("One recommender on each line."),
                    tr("Figures 8 to 12: which kind of peers best picks a liked restaurant out of a few."),
                    tr("Five recommenders and 41 hybrids rank the city, in six conditions."),
                    tr("How often each recommender gives the answer that the original logged."),
                    tr("How many clicks a simulated diner needs to find a restaurant with each recommender.")}
            [m_study->currentIndex()]);
    m_fraction->setMinimum(kind == Dialog ? 0 : 1);
    // What the person has typed stays.
    if (m_recommenders->toPlainText() == m_suggested) {
        m_suggested = (kind == Dialog     ? u"entree\nentreec\nguided"_s
                       : kind == Fidelity ? u"entree"_s
                                          : u"popular\ncfp\ncfh\nitemknn"_s);
        m_recommenders->setPlainText(m_suggested);
    }
    m_conditions->setPlaceholderText(
        papersConditions(static_cast<Protocol>(m_protocol->currentIndex())).join(u' '));
}

Experiment ExperimentForm::experiment() const
{
    Experiment experiment{.kind = static_cast<Experiment::Kind>(m_study->currentIndex()),
                          .plan = {.folds = m_folds->value(), .seed = m_seed->value()},
                          .sides = {m_entriesOnly->isChecked(), m_precision->isChecked()}};
    if (experiment.kind != Paper2002 && experiment.kind != Paper2007) {
        experiment.plan.recommenders =
            m_recommenders->toPlainText().split(u'\n').filter(QRegularExpression(uR"(\S)"_s));
    }
    if (experiment.kind == Own) {
        experiment.plan.protocol = static_cast<Protocol>(m_protocol->currentIndex());
        experiment.plan.conditions =
            m_conditions->text().split(QRegularExpression(uR"([\s,;]+)"_s), Qt::SkipEmptyParts);
        experiment.plan.split = static_cast<Split>(m_split->currentIndex());
        experiment.exportFolder = m_exportFolder->text().trimmed();
        experiment.runFiles = m_runFiles->text().split(u';', Qt::SkipEmptyParts);
    } else if (experiment.kind == Dialog) {
        experiment.plan.conditions = {m_diner->currentText()};
        experiment.plan.trials = m_trials->value();
    }
    if (experiment.kind == Own || experiment.kind == Dialog) {
        experiment.plan.fraction = m_fraction->value() / 100.0;
        experiment.city = m_city->currentIndex() > 0
                              ? m_library.catalog().cities()[m_city->currentData().toUInt()].id
                              : QString();
        experiment.sessions = m_sessions->currentData().toString();
    }
    return experiment;
}

} // namespace entree::ui
