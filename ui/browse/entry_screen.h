#pragma once

#include "ui/browse/criteria_menus.h"
#include "ui/browse/name_field.h"
#include "ui/browse/screen.h"

namespace entree::ui {

/// The first screen: start from a restaurant, or from criteria.
class EntryScreen : public Screen {
    Q_OBJECT

public:
    /// `offer` shows while the library lacks the real data.
    EntryScreen(Browser& browser, QWidget* offer);

    void present() override;

private:
    void showCount();
    void showExamples();

    QWidget* m_offer;
    QLabel* m_title;
    NameField* m_name = nullptr;
    CriteriaMenus* m_criteria;
    QLabel* m_count;
    QWidget* m_examples;
    std::vector<RestaurantIndex> m_shownExamples;
    QLabel* m_credit;
};

} // namespace entree::ui
