#include "ui/study/design_tab.h"

#include "engine/conversation/phrases.h"
#include "engine/workspace/study/messages.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/picker.h"
#include "ui/widgets/questions.h"

namespace entree::ui {

DesignTab::DesignTab(OpenStudy& study, StudyHost& host, Banner& banner)
    : m_study(study),
      m_banner(banner),
      m_editor(new StudyEditor),
      m_verdict(makeParagraph({}, "", u"verdict"_s)),
      m_goToMistake(makeButton(tr("Show me"), u"goToMistake"_s, "compact")),
      m_preview(makeButton(tr("Preview"), u"preview"_s, "compact")),
      m_previewAs(makeChooser(u"previewAs"_s, tr("Whose session to preview")))
{
    setFocusProxy(m_editor);
    QPushButton* add = makeButton(tr("Add…"), u"addSection"_s, "compact");
    QPushButton* restaurant = makeButton(tr("Restaurant's id…"), u"addRestaurant"_s, "compact");
    QPushButton* save = makeButton(tr("Save as a file…"), u"saveStudy"_s, "compact");
    popUpOnClick(add, makeAddMenu());
    m_previewAs->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    QHBoxLayout* tools = makeRow({add, restaurant, save, m_previewAs, m_preview});
    tools->setStretch(3, 1);
    QHBoxLayout* check = makeRow({m_verdict, m_goToMistake});
    check->setStretch(0, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(tools);
    layout->addWidget(m_editor, 1);
    layout->addLayout(check);

    connect(m_editor, &StudyEditor::textChanged, this, [this] {
        if (m_editor->document()->isModified()) {
            m_editor->document()->setModified(false);
            m_study.edit(m_editor->toPlainText());
        }
    });
    connect(&study, &OpenStudy::opened, this, [this] {
        const QSignalBlocker blocker(m_editor);
        m_editor->setPlainText(m_study.item().text);
    });
    connect(&study, &OpenStudy::changed, this, &DesignTab::presentCheck);
    connect(m_goToMistake, &QPushButton::clicked, this,
            [this] { m_editor->goToLine(m_study.mistake()->line()); });
    connect(restaurant, &QPushButton::clicked, this, [this, restaurant] { pickRestaurant(restaurant); });
    connect(save, &QPushButton::clicked, this, [this] {
        askWhereToSave(
            this, m_study.study() ? m_study.study()->name : u"study"_s, tr("Study (*.toml)"),
            [this](const QString& path) { m_banner.reportSaving(path, m_study.item().text.toUtf8()); });
    });
    connect(m_preview, &QPushButton::clicked, this, [this, &host] {
        m_study.withSetup(false, [&host, number = m_previewAs->currentIndex() + 1](const Setup& setup) {
            host.host(setup, {.preview = number});
        });
    });
}

QMenu* DesignTab::makeAddMenu()
{
    auto* menu = new QMenu(this);
    const auto offer = [&](const QString& title, const QString& table, const QString& stem,
                           const QString& rest) {
        menu->addAction(title, this,
                        [=, this] {
                            int number = 1;
                            while (m_editor->toPlainText().contains(u"\"%1-%2\""_s.arg(stem).arg(number))) {
                                ++number;
                            }
                            m_editor->append(u"[[%1]]\nname = \"%2-%3\"\n%4\n"_s.arg(
                                table, stem, QString::number(number), rest));
                        })
            ->setObjectName(u"add-"_s + stem);
    };
    const QString questions = u"questionnaires.questions"_s;
    const QString when = uR"(when = "after_condition"  # or start, after_task, end)"_s;
    const QString likert =
        u"kind = \"likert\"\ntext = \"The suggestions suited me.\"\npoints = 5\nreversed = false"_s;
    offer(
        tr("Condition"), u"conditions"_s, u"condition"_s,
        u"recommender = \"kb\"\nview = \"modern\"  # or classic\nexplanations = false\ncompounds = false"_s);
    offer(tr("Task with a scenario"), u"tasks"_s, u"task"_s, uR"(scenario = "Find a place for …")"_s);
    offer(tr("Task with a target"), u"tasks"_s, u"find"_s,
          u"start = \"\"  # put the cursor within the quotes, and press Restaurant's id\ntarget = \"\""_s);
    menu->addSeparator();
    offer(tr("Questionnaire"), u"questionnaires"_s, u"questions"_s,
          u"title = \"A few questions\"\n%1\n\n[[%2]]\nname = \"suited\"\n%3"_s.arg(when, questions, likert));
    offer(tr("System Usability Scale"), u"questionnaires"_s, u"sus"_s, when + u"\nstandard = \"sus\""_s);
    menu->addSeparator();
    offer(tr("Likert question, in the last questionnaire"), questions, u"likert"_s, likert);
    offer(tr("Choice, in the last questionnaire"), questions, u"choice"_s,
          u"kind = \"choice\"\ntext = \"Which …?\"\nchoices = [\"One\", \"The other\"]"_s);
    offer(tr("Free text, in the last questionnaire"), questions, u"text"_s,
          u"kind = \"text\"\ntext = \"Why …?\""_s);
    return menu;
}

void DesignTab::pickRestaurant(QWidget* button)
{
    // The file may not parse just now, since the id is what it lacks.
    static const QRegularExpression cityLine(uR"(^\s*city\s*=\s*["'](.*?)["'])"_s,
                                             QRegularExpression::MultilineOption);
    const Guide& guide = m_study.contents().guide();
    m_banner.attempt([&] {
        const CityIndex city =
            cityNamed(guide.catalog(), cityLine.match(m_editor->toPlainText()).captured(1));
        std::vector<Picker::Choice> choices;
        for (const RestaurantIndex place : guide.catalog().restaurantsIn(city)) {
            choices.push_back({u"%1 · %2"_s.arg(guide.catalog().nameOf(place), guide.catalog().idOf(place)),
                               phrases::priceSigns(guide.catalog().restaurants()[place].price)});
        }
        auto* picker = new Picker(std::move(choices), u"restaurant"_s, tr("Type a restaurant"), this);
        connect(picker, &Picker::picked, this, [this](const QString& choice) {
            m_editor->insertPlainText(choice.section(u" · "_s, -1));
            m_editor->setFocus();
        });
        picker->popUpUnder(button);
    });
}

void DesignTab::presentCheck()
{
    const std::optional<Study>& study = m_study.study();
    const int line = study ? 0 : m_study.mistake()->line();
    m_editor->markLine(line);
    m_goToMistake->setVisible(line > 0);
    m_preview->setEnabled(study.has_value());
    m_previewAs->setEnabled(study.has_value());
    if (!study) {
        const QString& cause = m_study.mistake()->message();
        m_verdict->setText(u"✗ "_s +
                           (line > 0 ? tr("Line %1: %2").arg(QString::number(line), cause) : cause));
        return;
    }
    m_banner.attempt([&] {
        m_verdict->setText(
            tr("✓ No mistakes. %1 %2").arg(outlineOf(*study), standingOf(m_study.library(), *study)));
    });
    const int chosen = m_previewAs->currentIndex();
    m_previewAs->clear();
    for (int number = 1; number <= balancedGroupSize(*study); ++number) {
        m_previewAs->addItem(
            tr("As participant %1: %2").arg(number).arg(conditionNames(*study, number).join(u" → ")));
    }
    m_previewAs->setCurrentIndex(std::clamp(chosen, 0, m_previewAs->count() - 1));
}

} // namespace entree::ui
