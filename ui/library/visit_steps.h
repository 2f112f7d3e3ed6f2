#pragma once

#include "engine/ratings/visit.h"

#include <QTreeWidget>

namespace entree::ui {

/// One visit, a row for each event: what was done, what it counts as, and the screen that answered.
class VisitSteps : public QTreeWidget {
    Q_OBJECT

public:
    explicit VisitSteps(QWidget* parent = nullptr);

    void setVisit(const Catalog& catalog, const Visit& visit);
};

} // namespace entree::ui
