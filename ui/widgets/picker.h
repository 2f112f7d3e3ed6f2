#pragma once

#include <QFrame>
#include <QLineEdit>
#include <QListWidget>

namespace entree::ui {

/// A list that pops up under a button and narrows as the person types. It deletes itself.
class Picker : public QFrame {
    Q_OBJECT

public:
    struct Choice {
        QString name;
        /// The words beside it.
        QString note;
    };

    /// Its parts' object names begin with `kind`.
    Picker(std::vector<Choice> choices, const QString& kind, const QString& prompt, QWidget* parent);

    void popUpUnder(const QWidget* button);

signals:
    void picked(const QString& name);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void filter();
    void pick();

    std::vector<Choice> m_choices;
    QLineEdit* m_filter;
    QListWidget* m_list;
};

} // namespace entree::ui
