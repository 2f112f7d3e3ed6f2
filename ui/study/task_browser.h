#pragma once

#include "engine/study/sitting.h"
#include "ui/browse/browsing.h"

namespace entree::ui {

/// Lets Browse's screens work a participant's task.
class TaskBrowser : public Browsing {
    Q_OBJECT

public:
    TaskBrowser(Contents contents, Sitting sitting, QObject* parent = nullptr);

    const Sitting& sitting() const { return m_sitting; }
    /// Takes a step of the sitting, and says how that went.
    void attempt(const std::function<void(Sitting&)>& step);

    const Contents& contents() const override { return m_contents; }
    CityIndex city() const override { return m_sitting.rig().city; }
    const Conversation* conversation() const override { return m_sitting.conversation(); }
    Offers offers() const override { return m_sitting.offers(); }
    Browser* personal() override { return nullptr; }

    void start(const Move& move) override { apply(move); }
    void apply(const Move& move) override;
    void backTo(std::size_t position) override;
    void finish(Ending ending) override;
    void newSearch() override { attempt(&Sitting::newSearch); }

private:
    Contents m_contents;
    Sitting m_sitting;
};

} // namespace entree::ui
