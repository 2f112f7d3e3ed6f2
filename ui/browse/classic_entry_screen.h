#pragma once

#include "ui/browse/criteria_menus.h"
#include "ui/browse/name_field.h"
#include "ui/browse/screen.h"

namespace entree::ui {

/// The first screen as Figure 1 of Burke (2002) lays it out.
class ClassicEntryScreen : public Screen {
    Q_OBJECT

public:
    explicit ClassicEntryScreen(Browsing& browser);

    void present() override;

private:
    CriteriaMenus* m_criteria;
    NameField* m_name;
    QLabel* m_credit;
};

} // namespace entree::ui
