#pragma once

#include "engine/conversation/offers.h"
#include "ui/browse/place_summary.h"
#include "ui/browse/screen.h"
#include "ui/browse/trail.h"
#include "ui/widgets/chip_row.h"
#include "ui/widgets/tile.h"

class QHBoxLayout;

namespace entree::ui {

/// One main suggestion, the critiques and nine neighbours.
class ResultScreen : public Screen {
    Q_OBJECT

public:
    explicit ResultScreen(Browsing& browser);

    void present() override;

private:
    QFrame* makeMainCard();
    QLayout* makeNeighbours();
    void addWhereabouts(QHBoxLayout* wishes);
    void presentWhereabouts(const Conversation& conversation);
    void presentGuidance(const Conversation& conversation);
    void presentOffers(const Conversation& conversation);
    void presentNeighbours(const Guide& guide, const Page& page);

    QPushButton* m_back;
    QPushButton* m_forward;
    Trail* m_trail;
    ChipRow* m_wishes;
    QLabel* m_asked;
    PlaceSummary* m_place;
    std::vector<Tile*> m_critiques;
    Offers m_offers;
    QLabel* m_inOneClick;
    ChipRow* m_compounds;
    QLabel* m_caveat;
    QPushButton* m_save;
    QLabel* m_others;
    QPushButton* m_more;
    std::vector<Tile*> m_neighbours;
    Tile* m_closer;
    QPushButton* m_landmark;
    QPushButton* m_openAt;
    QPushButton* m_correct;
    QLabel* m_missing;
    MapCredit* m_credit;
};

} // namespace entree::ui
