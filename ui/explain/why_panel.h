#pragma once

#include "ui/browse/browsing.h"
#include "ui/explain/evidence_view.h"

#include <QFrame>
#include <QLabel>
#include <QLineEdit>

namespace entree::ui {

/// Why the main suggestion is the one, or why another restaurant is not.
class WhyPanel : public QFrame {
    Q_OBJECT

public:
    explicit WhyPanel(Browsing& browser, QWidget* parent = nullptr);

    /// Only while a visit is going on.
    void present();

private:
    void showEvidence();

    Browsing& m_browser;
    QLabel* m_title;
    EvidenceView* m_evidence;
    QLineEdit* m_rival;
};

} // namespace entree::ui
