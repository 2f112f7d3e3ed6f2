#include "ui/widgets/form_dialog.h"

#include "engine/base/error.h"
#include "ui/theme/theme.h"
#include "ui/widgets/parts.h"

#include <QFormLayout>

namespace entree::ui {

FormDialog::FormDialog(const QString& title, const QString& lead, const QString& name, QWidget* parent)
    : QDialog(parent), m_form(new QFormLayout), m_problem(makeParagraph({}, "note", u"problem"_s))
{
    setObjectName(name);
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    QPushButton* cancel = makeButton(tr("Cancel"), u"cancel"_s);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    m_buttons = makeRow({nullptr, cancel});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(24, 20, 24, 20);
    layout->setSpacing(12);
    layout->addWidget(makeLabel(title, "heading"));
    layout->addWidget(makeParagraph(lead, "muted"));
    layout->addLayout(m_form);
    layout->addWidget(m_problem);
    layout->addLayout(m_buttons);
    setMinimumWidth(scaled(this, 500));
}

void FormDialog::addRow(const QString& label, QWidget* field)
{
    m_form->addRow(label, field);
    if (m_form->rowCount() == 1) {
        field->setFocus();
    }
}

void FormDialog::addButton(const QString& text, const QString& name, const std::function<void()>& act)
{
    const bool isFirst = m_buttons->count() == 2;
    QPushButton* button = makeButton(text, name, isFirst ? "primary" : "");
    m_buttons->insertWidget(isFirst ? -1 : 0, button);
    button->setDefault(isFirst);
    connect(button, &QPushButton::clicked, this, [this, act] {
        try {
            act();
            accept();
        } catch (const Error& error) {
            m_problem->setText(error.text());
        }
    });
}

} // namespace entree::ui
