#pragma once

#include "engine/conversation/page.h"

#include <QWidget>

namespace entree::ui {

/// Where a screen's suggestions lie, north up: the main one as a disc, its neighbours by their keys, and what
/// they are to be closer to as a cross.
class PlacePlot : public QWidget {
    Q_OBJECT

public:
    explicit PlacePlot(QWidget* parent = nullptr);

    void setPage(const Guide& guide, const Page& page);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Mark {
        /// In metres, east and south.
        QPointF at;
        /// 0 is the main suggestion, and -1 the landmark.
        int number;
    };

    std::vector<Mark> m_marks;
};

} // namespace entree::ui
