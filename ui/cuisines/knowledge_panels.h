#pragma once

#include "ui/browse/browser.h"
#include "ui/cuisines/knowledge_editor.h"
#include "ui/widgets/place_list.h"

#include <QComboBox>
#include <QLabel>
#include <QPushButton>

/// The three ways to edit the knowledge. Each draws the current one on `present()`.
namespace entree::ui {

/// The picked cuisines: one to browse, or two with their path, their similarity and their link.
class LinksPanel : public QWidget {
    Q_OBJECT

public:
    LinksPanel(KnowledgeEditor& editor, Browser& browser);

    void present(const std::vector<CuisineIndex>& picks);

signals:
    void browsed(const QString& cuisine);

private:
    KnowledgeEditor& m_editor;
    Browser& m_browser;
    std::vector<CuisineIndex> m_picks;
    QLabel* m_title;
    QLabel* m_account;
    QPushButton* m_browse;
    QPushButton* m_link;
};

/// The weight of each feature on a scale.
class ScalesPanel : public QWidget {
    Q_OBJECT

public:
    ScalesPanel(KnowledgeEditor& editor, Browser& browser);

    Scale scale() const { return static_cast<Scale>(m_scale->currentData().toInt()); }
    void present();

signals:
    void scaleChanged();

private:
    void shift(const QString& label, int change);
    void offerFeatures(const QWidget* button);

    KnowledgeEditor& m_editor;
    Browser& m_browser;
    QComboBox* m_scale;
    PlaceList* m_weights;
};

/// The order in which the metrics break each other's ties.
class MetricsPanel : public QWidget {
    Q_OBJECT

public:
    explicit MetricsPanel(KnowledgeEditor& editor);

    void present();

private:
    void shift(int change);

    KnowledgeEditor& m_editor;
    PlaceList* m_metrics;
};

} // namespace entree::ui
