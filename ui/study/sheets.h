#pragma once

#include "engine/study/participant.h"
#include "ui/widgets/column.h"

class QHBoxLayout;

/// The participant's pages besides Browse.
namespace entree::ui {

/// A heading, a few paragraphs, and the buttons that lead on.
class Sheet : public Column {
    Q_OBJECT

public:
    explicit Sheet(const QString& heading);

    void addText(const QString& text, const char* role, const QString& name);
    void addWidget(QWidget* widget);
    /// Each goes to the right of the one before.
    void addButton(const QString& label, const QString& name, const char* role,
                   const std::function<void()>& act);

private:
    QVBoxLayout* m_body;
    QHBoxLayout* m_buttons;
};

class QuestionnaireSheet : public Sheet {
    Q_OBJECT

public:
    QuestionnaireSheet(const Study::Questionnaire& questionnaire,
                       const std::function<void(const Answers&)>& submit);

private:
    struct Item {
        const Study::Question& question;
        QWidget* control;
        std::function<QString()> answer;
    };

    Item addQuestion(const Study::Question& question, QVBoxLayout* list);
};

} // namespace entree::ui
