#pragma once

#include "ui/browse/browsing.h"

#include <QComboBox>

namespace entree::ui {

/// "That has": Cuisine, Price, Style, Atmosphere and Occasion, with the choices that the city can meet.
class CriteriaMenus : public QWidget {
    Q_OBJECT

public:
    /// The Classic view has no captions above the menus: each shows its own name until it is set.
    CriteriaMenus(const Browsing& browser, bool isClassic, QWidget* parent = nullptr);

    Criteria criteria() const;
    /// Keeps the choices that the city still has.
    void reload();
    void clear();

signals:
    void changed();

private:
    const Browsing& m_browser;
    bool m_isClassic;
    /// What the menus were filled from.
    std::pair<std::shared_ptr<const Guide>, CityIndex> m_source;
    std::map<Wish, QComboBox*> m_menus;
};

} // namespace entree::ui
