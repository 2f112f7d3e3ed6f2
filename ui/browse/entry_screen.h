#pragma once

#include "ui/browse/criteria_menus.h"
#include "ui/browse/name_field.h"
#include "ui/browse/screen.h"
#include "ui/widgets/chip_row.h"
#include "ui/widgets/link.h"

namespace entree::ui {

/// The first screen: start from a restaurant, or from criteria.
class EntryScreen : public Screen {
    Q_OBJECT

public:
    /// `offer` shows while the library has only the sample city.
    EntryScreen(Browsing& browser, QWidget* offer);

    void present() override;

private:
    void showCount();
    void showExamples();
    void showProfile(const Browser& own);

    QWidget* m_offer;
    QLabel* m_title;
    NameField* m_name = nullptr;
    CriteriaMenus* m_criteria;
    QLabel* m_count;
    QLabel* m_examplesTitle;
    ChipRow* m_examples;
    QLabel* m_savedTitle;
    ChipRow* m_saved;
    QPushButton* m_remember;
    QPushButton* m_myCity;
    QLabel* m_credit;
    MapCredit* m_mapCredit;
};

} // namespace entree::ui
