#include "ui/widgets/recommender_dialog.h"

#include "engine/recommend/assembly.h"
#include "engine/recommend/language/recipes.h"
#include "ui/theme/theme.h"
#include "ui/widgets/parts.h"

#include <QFormLayout>

namespace entree::ui {
namespace {

void select(QComboBox* menu, const Expression& part)
{
    if (menu->findData(part.text()) < 0) {
        // One place for a part that is more than a name.
        if (menu->itemText(menu->count() - 1) == menu->itemData(menu->count() - 1)) {
            menu->removeItem(menu->count() - 1);
        }
        menu->addItem(part.text(), part.text());
    }
    menu->setCurrentIndex(menu->findData(part.text()));
}

QString helpOn(const Expression& expression)
{
    const Word& word = wordOf(expression);
    QString account = meaningOf(expression) + u'.';
    QStringList options;
    for (const OptionSpec& option : word.options) {
        const QString value = choiceOption(expression, option.name);
        options << (value.isEmpty() ? RecommenderDialog::tr("%1 (tuned on the visits)").arg(option.name)
                                    : option.name + u'=' + value);
    }
    return options.isEmpty() ? account
                             : RecommenderDialog::tr("%1 Options: %2.").arg(account, options.join(u", "));
}

} // namespace

RecommenderDialog::RecommenderDialog(const QString& expression, std::shared_ptr<const People> people,
                                     QWidget* parent)
    : QDialog(parent),
      m_people(std::move(people)),
      m_method(makeChooser(u"method"_s, tr("Method"))),
      m_first(makeChooser(u"firstPart"_s, tr("First part"))),
      m_second(makeChooser(u"secondPart"_s, tr("Second part"))),
      m_text(new QLineEdit(expression)),
      m_account(makeParagraph({}, "muted", u"account"_s)),
      m_place(makeLabel({}, "code", u"place"_s)),
      m_use(makeButton(tr("Use this"), u"use"_s, "primary"))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Custom recommender"));
    m_method->addItem(tr("One recommender alone"), QString());
    for (const Word& word : vocabulary()) {
        const QString label = u"%1 (%2)"_s.arg(word.title, word.name);
        if (word.parts == 2) {
            m_method->addItem(label, word.name);
        } else if (word.parts == 0) {
            m_first->addItem(label, word.name);
            m_second->addItem(label, word.name);
        }
    }
    m_second->setCurrentIndex(m_second->findData(u"cfp"_s));
    m_text->setObjectName(u"expression"_s);
    m_text->setAccessibleName(tr("Expression"));
    m_account->setAlignment(Qt::AlignTop);
    m_account->setMinimumHeight(scaled(this, 60));
    m_place->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_use->setDefault(true);
    QPushButton* cancel = makeButton(tr("Cancel"), u"cancel"_s);

    auto* form = new QFormLayout(this);
    form->setContentsMargins(24, 20, 24, 20);
    form->setSpacing(10);
    form->addRow(makeLabel(windowTitle(), "heading"));
    form->addRow(tr("&Method"), m_method);
    form->addRow(tr("&First part"), m_first);
    form->addRow(tr("&Second part"), m_second);
    form->addRow(tr("&Expression"), m_text);
    form->addRow(m_place);
    form->addRow(m_account);
    form->addRow(makeRow({nullptr, cancel, m_use}));
    setMinimumWidth(scaled(this, 600));

    for (QComboBox* menu : {m_method, m_first, m_second}) {
        menu->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        connect(menu, &QComboBox::activated, this, &RecommenderDialog::writeExpression);
    }
    connect(m_text, &QLineEdit::textChanged, this, &RecommenderDialog::readExpression);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_use, &QPushButton::clicked, this, &QDialog::accept);
    connect(this, &QDialog::accepted, this, [this] { emit chosen(m_text->text()); });
    readExpression();
}

void RecommenderDialog::writeExpression()
{
    const QString method = m_method->currentData().toString();
    const QString first = m_first->currentData().toString();
    m_second->setEnabled(!method.isEmpty());
    m_text->setText(
        method.isEmpty() ? first : u"%1(%2, %3)"_s.arg(method, first, m_second->currentData().toString()));
}

void RecommenderDialog::readExpression()
{
    try {
        const Expression expression = checkedExpression(m_text->text());
        const bool isPair = expression.parts.size() == 2;
        m_method->setCurrentIndex(isPair ? m_method->findData(expression.name) : 0);
        select(m_first, isPair ? expression.parts[0] : expression);
        if (isPair) {
            select(m_second, expression.parts[1]);
        }
        m_second->setEnabled(isPair);
        checkPeople(expression, *m_people);
        m_account->setText(helpOn(expression));
        m_place->setText(u"\n"_s);
        m_use->setEnabled(true);
    } catch (const Error& error) {
        m_account->setText(error.message().section(u'\n', 0, 0));
        m_place->setText(error.message().section(u'\n', 1));
        m_use->setEnabled(false);
    }
}

} // namespace entree::ui
