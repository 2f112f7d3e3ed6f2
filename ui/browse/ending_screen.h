#pragma once

#include "ui/browse/browser.h"
#include "ui/browse/place_summary.h"
#include "ui/browse/screen.h"

#include <QPushButton>

namespace entree::ui {

/// The end of a visit: the chosen restaurant on a card to copy or save, or a word of regret.
class EndingScreen : public Screen {
    Q_OBJECT

public:
    explicit EndingScreen(Browser& browser);

    void present() override;

private:
    void save(const QString& path);

    QLabel* m_title;
    QLabel* m_lead;
    QLabel* m_city;
    PlaceSummary* m_place;
    QLabel* m_credit;
    MapCredit* m_mapCredit;
    QFrame* m_card = nullptr;
    QPushButton* m_copy;
    QPushButton* m_save;
    QLabel* m_status;
    QString m_text;
};

} // namespace entree::ui
