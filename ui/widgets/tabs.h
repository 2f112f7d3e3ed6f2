#pragma once

#include "ui/widgets/parts.h"

#include <QButtonGroup>
#include <QStackedWidget>

namespace entree::ui {

/// Pages with a row of buttons to choose among them. The owner puts the row where it belongs.
class Tabs : public QStackedWidget {
    Q_OBJECT

public:
    explicit Tabs(QWidget* parent = nullptr);

    QHBoxLayout* buttons() const { return m_row; }
    QPushButton* add(const QString& title, const QString& name, QWidget* page);

    /// Or every change of size would wrap the text of every page again.
    bool hasHeightForWidth() const override { return false; }

private:
    QHBoxLayout* m_row;
    QButtonGroup* m_group;
};

} // namespace entree::ui
