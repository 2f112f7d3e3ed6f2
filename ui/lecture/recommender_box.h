#pragma once

#include "ui/browse/browser.h"

#include <QComboBox>

namespace entree::ui {

/// A menu of the usual recommenders, which also takes any expression.
class RecommenderBox : public QWidget {
    Q_OBJECT

public:
    /// If `isOptional`, it may be empty.
    RecommenderBox(const QString& name, Browser& browser, bool isOptional = false);

    const QString& expression() const { return m_expression; }
    void setExpression(const QString& expression);

signals:
    /// By the person.
    void chosen();

private:
    QComboBox* m_menu;
    QString m_expression;
};

} // namespace entree::ui
