#include "ui/study/sheets.h"

#include "ui/theme/theme.h"
#include "ui/widgets/parts.h"

#include <QButtonGroup>
#include <QPlainTextEdit>
#include <QRadioButton>

namespace entree::ui {

Sheet::Sheet(const QString& heading) : Column(760), m_body(new QVBoxLayout), m_buttons(makeRow({nullptr}))
{
    setObjectName(u"sheet"_s);
    // Nothing has the focus at first, so that a key that was meant for the page before cannot answer this
    // one.
    setFocusPolicy(Qt::StrongFocus);
    m_body->setSpacing(14);
    contents()->setSpacing(16);
    contents()->addSpacerItem(new QSpacerItem(0, 40, QSizePolicy::Minimum, QSizePolicy::Maximum));
    contents()->addWidget(makeParagraph(heading, "heading", u"sheetTitle"_s));
    contents()->addLayout(m_body);
    contents()->addLayout(m_buttons);
    contents()->addStretch();
}

void Sheet::addText(const QString& text, const char* role, const QString& name)
{
    addWidget(makeParagraph(text, role, name));
}

void Sheet::addWidget(QWidget* widget)
{
    m_body->addWidget(widget);
}

void Sheet::addButton(const QString& label, const QString& name, const char* role,
                      const std::function<void()>& act)
{
    QPushButton* button = makeButton(label, name, role);
    ignoreDoubleClicks(button);
    connect(button, &QPushButton::clicked, this, act);
    m_buttons->addWidget(button);
}

QuestionnaireSheet::QuestionnaireSheet(const Study::Questionnaire& questionnaire,
                                       const std::function<void(const Answers&)>& submit)
    : Sheet(questionnaire.title)
{
    auto* list = new QVBoxLayout;
    list->setSpacing(6);
    addWidget(makeCard(list));
    std::vector<Item> items;
    for (const Study::Question& question : questionnaire.questions) {
        list->addSpacing(items.empty() ? 0 : 12);
        items.push_back(addQuestion(question, list));
    }
    addButton(tr("Continue"), u"continue"_s, "primary", [this, items, submit] {
        Answers answers;
        for (const Item& item : items) {
            answers[item.question.name] = item.answer();
        }
        const auto missing = std::ranges::find_if(items, [](const Item& item) {
            return !item.question.isOptional && item.answer().trimmed().isEmpty();
        });
        if (missing != items.end()) {
            ensureWidgetVisible(missing->control, 0, scaled(this, 80));
        }
        submit(answers);
    });
}

QuestionnaireSheet::Item QuestionnaireSheet::addQuestion(const Study::Question& question, QVBoxLayout* list)
{
    list->addWidget(
        makeParagraph(question.isOptional ? tr("%1 (optional)").arg(question.text) : question.text, "prose"));
    if (question.kind == Study::Question::Kind::Text) {
        auto* field = new QPlainTextEdit;
        field->setObjectName(u"answer-"_s + question.name);
        field->setAccessibleName(question.text);
        field->setTabChangesFocus(true);
        field->setFixedHeight(scaled(this, 110));
        list->addWidget(field);
        return {question, field, [field] { return field->toPlainText(); }};
    }
    const bool isLikert = question.kind == Study::Question::Kind::Likert;
    QStringList values = question.choices;
    while (isLikert && values.size() < question.points) {
        values << QString::number(values.size() + 1);
    }
    auto* group = new QButtonGroup(this);
    auto* row = new QBoxLayout(isLikert ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    list->addLayout(row);
    for (int id = 0; const QString& value : values) {
        auto* button = new QRadioButton(buttonText(value));
        button->setObjectName(u"answer-%1-%2"_s.arg(question.name).arg(id + 1));
        button->setAccessibleDescription(
            isLikert ? tr("%1 From 1, %2, to %3, %4")
                           .arg(question.text, question.low, values.back(), question.high)
                     : question.text);
        ignoreDoubleClicks(button);
        group->addButton(button, id++);
        row->addWidget(button);
    }
    if (isLikert) {
        QLabel* low = makeParagraph(question.low, "muted");
        low->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        row->setSpacing(10);
        row->insertWidget(0, low, 1);
        row->addWidget(makeParagraph(question.high, "muted"), 1);
    }
    return {question, group->button(0), [group, values] { return values.value(group->checkedId()); }};
}

} // namespace entree::ui
