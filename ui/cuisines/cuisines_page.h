#pragma once

#include "ui/cuisines/knowledge_panels.h"
#include "ui/cuisines/network_view.h"
#include "ui/widgets/banner.h"
#include "ui/widgets/tabs.h"

#include <QLineEdit>

namespace entree::ui {

/// The cuisine network, the means to edit the knowledge, and what an edit does to the suggestions.
class CuisinesPage : public QWidget {
    Q_OBJECT

public:
    CuisinesPage(OpenLibrary& library, Browser& browser, Banner& banner);

    /// Names that the network lacks are passed over.
    void setPicks(const QStringList& names);

signals:
    void browsed(const QString& cuisine);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeTools(Banner& banner);
    QWidget* makeSide();
    std::vector<CuisineIndex> matches() const;
    void pick(CuisineIndex cuisine);
    void present();
    void presentHistory();
    Move previewed() const;
    void presentPreview();

    Browser& m_browser;
    KnowledgeEditor m_editor;
    NetworkView* m_network;
    QLineEdit* m_search;
    QPushButton* m_undo;
    QPushButton* m_redo;
    QPushButton* m_reset;
    Tabs* m_tabs;
    LinksPanel* m_links;
    ScalesPanel* m_scales;
    MetricsPanel* m_metrics;
    QLabel* m_asked;
    PlaceList* m_preview;
    /// By name, since a loaded file may number the cuisines otherwise.
    QStringList m_picks;
    /// The guide on show, and the one before the latest edit.
    std::shared_ptr<const Guide> m_guide;
    std::shared_ptr<const Guide> m_formerGuide;
};

} // namespace entree::ui
