#pragma once

#include "engine/conversation/conversation.h"

#include <QFrame>
#include <QLineEdit>
#include <QListWidget>

namespace entree::ui {

/// The second step of the Cuisine critique: the city's other cuisines, the nearest first. It deletes itself.
class CuisinePicker : public QFrame {
    Q_OBJECT

public:
    CuisinePicker(const Conversation& conversation, bool showCounts, QWidget* parent);

    void popUpUnder(const QWidget* button);

signals:
    void picked(const QString& cuisine);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void filter();
    void pick();

    /// Each cuisine's name, and the words beside it.
    std::vector<std::pair<QString, QString>> m_choices;
    QLineEdit* m_filter;
    QListWidget* m_list;
};

} // namespace entree::ui
