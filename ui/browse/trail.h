#pragma once

#include "engine/conversation/conversation.h"

#include <QLabel>
#include <QPushButton>

namespace entree::ui {

/// The way so far: "Like Chinois on Main › Yoshi's Cafe › Less $$". Where it is too long, its middle gives
/// way.
class Trail : public QWidget {
    Q_OBJECT

public:
    explicit Trail(QWidget* parent = nullptr);

    void setConversation(const Conversation& conversation);

signals:
    void chosen(std::size_t position);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Crumb {
        QString text;
        std::size_t position;
    };

    void arrange();

    std::vector<Crumb> m_crumbs;
    std::vector<Crumb> m_shown;
    /// Made once and reused, since styling a new button costs part of a frame.
    std::vector<std::pair<QPushButton*, QLabel*>> m_slots;
    QLabel* m_here;
};

} // namespace entree::ui
