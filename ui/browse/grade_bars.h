#pragma once

#include "engine/catalog/catalog.h"

#include <QWidget>

namespace entree::ui {

/// The guide's grades for food, service and decor. An unknown one has no bar.
class GradeBars : public QWidget {
    Q_OBJECT

public:
    explicit GradeBars(QWidget* parent = nullptr);

    /// An arrow marks each grade that differs from the place before.
    void setGrades(const Quality& quality, const Quality& before);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Row {
        QString name;
        QString verdict;
        std::optional<int> grade;
    };
    std::vector<Row> m_rows;
};

} // namespace entree::ui
