#pragma once

#include "engine/knowledge/guide.h"
#include "ui/cuisines/network_layout.h"

#include <QWidget>

namespace entree::ui {

/// The whole cuisine network. A drag or the arrow keys pan it, and the wheel or plus and minus zoom.
class NetworkView : public QWidget {
    Q_OBJECT

public:
    explicit NetworkView(QWidget* parent = nullptr);

    /// The dots are sized by the city's restaurants. An edited link moves no label.
    void setGuide(std::shared_ptr<const Guide> guide, CityIndex city);
    /// None, one or two. The path between two is drawn.
    void setPicks(std::vector<CuisineIndex> picks);
    /// Marks them, and brings the first into sight.
    void setMatches(std::vector<CuisineIndex> matches);

    void zoomBy(double factor);
    void fit();
    /// Zooms in on the picks and their neighbours, as far as a projector needs.
    void frame();
    /// On the screen.
    QRectF labelOf(CuisineIndex cuisine) const { return transform().mapRect(m_layout.boxes[cuisine]); }

signals:
    void picked(entree::CuisineIndex cuisine);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void arrange();
    double scale() const;
    QTransform transform() const;
    void lookAt(QPointF centre);
    std::optional<CuisineIndex> cuisineAt(QPointF point) const;
    void drawLink(QPainter& painter, CuisineIndex a, CuisineIndex b) const;
    void drawLinks(QPainter& painter, const std::vector<CuisineIndex>& path) const;
    void drawLabel(QPainter& painter, CuisineIndex cuisine, bool isOnPath) const;

    std::shared_ptr<const Guide> m_guide;
    NetworkLayout m_layout;
    bool m_isWide = false;
    /// Until the view is moved, it keeps doing that as its size changes.
    bool m_isFraming = false;
    std::vector<std::size_t> m_counts;
    std::vector<CuisineIndex> m_picks;
    std::vector<CuisineIndex> m_matches;
    /// At 1 the whole network just fits.
    double m_zoom = 1;
    QPointF m_centre;
    QPointF m_pressed;
    QPointF m_dragged;
};

} // namespace entree::ui
