#pragma once

#include "ui/browse/screen.h"
#include "ui/widgets/link.h"

#include <QLabel>
#include <QPushButton>

namespace entree::ui {

/// The result as Figures 2 and 3 of Burke (2002) lay it out. A dead end can be pressed.
class ClassicResultScreen : public Screen {
    Q_OBJECT

public:
    explicit ClassicResultScreen(Browsing& browser);

    void present() override;

private:
    /// A restaurant's name above its cuisines and its price.
    struct Block {
        QLabel* heading;
        QLabel* name;
        QLabel* cuisines;
        QLabel* price;

        void show(const Guide& guide, RestaurantIndex place) const;
    };

    Block addBlock(const QString& name);
    void addCritiques(std::initializer_list<Verb> verbs);
    void addLinks();
    void addFooter();

    Block m_source;
    Block m_result;
    QLabel* m_features;
    QLabel* m_notice;
    std::vector<QPushButton*> m_links;
    QPushButton* m_back;
    QPushButton* m_forward;
    QPushButton* m_more;
    MapCredit* m_credit = new MapCredit;
};

} // namespace entree::ui
