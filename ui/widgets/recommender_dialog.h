#pragma once

#include "engine/ratings/people.h"

#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace entree::ui {

/// "Custom…": pick a method and its parts, or type the expression. It deletes itself.
class RecommenderDialog : public QDialog {
    Q_OBJECT

public:
    RecommenderDialog(const QString& expression, std::shared_ptr<const People> people, QWidget* parent);

signals:
    void chosen(const QString& expression);

private:
    void writeExpression();
    void readExpression();

    std::shared_ptr<const People> m_people;
    QComboBox* m_method;
    QComboBox* m_first;
    QComboBox* m_second;
    QLineEdit* m_text;
    QLabel* m_account;
    QLabel* m_place;
    QPushButton* m_use;
};

} // namespace entree::ui
