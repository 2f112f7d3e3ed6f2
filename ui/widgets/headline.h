#pragma once

#include <QLabel>

namespace entree::ui {

/// One line of large plain text. A long text gets smaller type, so that nothing below it moves.
class Headline : public QLabel {
    Q_OBJECT

public:
    explicit Headline(const QString& name, QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace entree::ui
