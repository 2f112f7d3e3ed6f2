#pragma once

#include <QDialog>

class QFormLayout;
class QHBoxLayout;
class QLabel;

namespace entree::ui {

/// A few fields and a button. If what the button does throws, the message shows and the dialog stays.
/// It deletes itself.
class FormDialog : public QDialog {
    Q_OBJECT

public:
    FormDialog(const QString& title, const QString& lead, const QString& name, QWidget* parent);

    void addRow(const QString& label, QWidget* field);
    /// The first is the one that Enter presses.
    void addButton(const QString& text, const QString& name, const std::function<void()>& act);

private:
    QFormLayout* m_form;
    QHBoxLayout* m_buttons;
    QLabel* m_problem;
};

} // namespace entree::ui
