#pragma once

#include "engine/explain/explanation.h"

#include <QWidget>

namespace entree::ui {

/// Draws an explanation: its sentence, its funnel and its exhibits. It paints itself, so that a new screen
/// needs no new widgets.
class EvidenceView : public QWidget {
    Q_OBJECT

public:
    explicit EvidenceView(QWidget* parent = nullptr);

    void setExplanation(Explanation explanation);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    /// Returns the height. Without a painter it only measures.
    int draw(QPainter* painter) const;

    Explanation m_explanation;
};

} // namespace entree::ui
