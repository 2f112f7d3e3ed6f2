#include "ui/lecture/recommender_box.h"

#include "engine/recommend/language/vocabulary.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/recommender_dialog.h"

namespace entree::ui {

RecommenderBox::RecommenderBox(const QString& name, Browser& browser, bool isOptional)
    : m_menu(makeChooser(name, tr("Recommender")))
{
    setLayout(makeRow({m_menu}));
    setFocusProxy(m_menu);
    m_menu->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    if (isOptional) {
        m_menu->addItem(tr("No third one"), QString());
    }
    for (const Word& word : vocabulary()) {
        if (word.parts == 0) {
            m_menu->addItem(u"%1 · %2"_s.arg(word.name, word.title), word.name);
        }
    }
    m_menu->addItem(tr("Custom…"));
    const auto choose = [this](const QString& expression) {
        setExpression(expression);
        emit chosen();
    };
    connect(m_menu, &QComboBox::activated, this, [this, choose, &browser] {
        if (m_menu->currentIndex() + 1 < m_menu->count()) {
            choose(m_menu->currentData().toString());
            return;
        }
        auto* dialog = new RecommenderDialog(m_expression.isEmpty() ? u"kb"_s : m_expression,
                                             browser.contents().snapshot.people, this);
        connect(dialog, &RecommenderDialog::chosen, this, choose);
        dialog->open();
        setExpression(m_expression);
    });
}

void RecommenderBox::setExpression(const QString& expression)
{
    m_expression = expression;
    if (!expression.isEmpty() && m_menu->findData(expression) < 0) {
        m_menu->insertItem(m_menu->count() - 1, expression, expression);
    }
    m_menu->setCurrentIndex(expression.isEmpty() ? 0 : m_menu->findData(expression));
}

} // namespace entree::ui
