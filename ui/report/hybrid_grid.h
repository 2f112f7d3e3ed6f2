#pragma once

#include "engine/lab/table_four.h"

#include <QTableWidget>

namespace entree::ui {

/// Table IV of Burke (2002), coloured where a report measured it.
class HybridGrid : public QTableWidget {
    Q_OBJECT

public:
    explicit HybridGrid(QWidget* parent = nullptr);

    void setReport(const Report& report);

signals:
    void tried(const QString& expression);
    void refused(const QString& reason);
};

} // namespace entree::ui
