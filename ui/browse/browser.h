#pragma once

#include "engine/lecture/walk.h"
#include "engine/workspace/live_visit.h"
#include "ui/browse/advice.h"
#include "ui/browse/browsing.h"
#include "ui/state/open_library.h"

namespace entree::ui {

/// A diner's own visits, with the city, the recommender and the profile that they have chosen.
class Browser : public Browsing {
    Q_OBJECT

public:
    struct Outcome {
        Ending ending;
        RestaurantIndex last;
    };

    Browser(OpenLibrary& library, bool isRecording, QObject* parent = nullptr);

    const Contents& contents() const override { return m_library.contents(); }
    CityIndex city() const override { return m_city; }
    /// The one that was asked for. While it is training, the one before it answers.
    const QString& recommender() const { return m_advice.wanted(); }
    bool isTraining() const { return m_advice.isTraining(); }
    QString settledRecommender() const { return m_advice.advisor()->settledExpression(); }
    /// What the recommenders learn from in this city.
    Source source() const;
    /// That log, with the scratch log if there is one.
    const Snapshot& snapshot() const { return m_advice.snapshot(); }
    bool isScratch() const { return m_outside.has_value(); }
    /// Empty for a guest, who has no memory.
    const QString& diner() const { return m_visit.diner(); }
    const Memory& memory() const { return m_memory; }
    QStringList diners();
    bool isRecording() const { return m_visit.isRecording(); }
    const Conversation* conversation() const override { return m_visit.conversation(); }
    Offers offers() const override { return offersFor(m_visit.current()); }
    Browser* personal() override { return this; }
    /// Set on the last screen.
    const std::optional<Outcome>& outcome() const { return m_outcome; }

    void setCity(CityIndex city);
    void setRecommender(const QString& expression);
    void cancelTraining();
    void setRecording(bool isRecording);
    /// Whether real visits count too where a simulated log stands in.
    void setMixing(bool isMixing);
    /// A name that has no profile means a guest.
    void setDiner(const QString& name);
    /// Makes the profile if it is missing, and dines under it. False if that failed.
    bool keepProfile(const QString& name);

    /// While it is on, no one is remembered and nothing is recorded, but finished visits are learnt from.
    /// Switching it off drops them, and brings back the settings from before.
    void setScratch(bool isOn);
    /// For a walk, within the scratch log, which it replaces. Throws if the step cannot be shown.
    void stage(CityIndex city, const Walk::Step& step);

    /// Goes on from the main suggestion as the library now has it.
    void showCorrected();

    void start(const Move& move) override;
    void apply(const Move& move) override;
    void backTo(std::size_t position) override;
    void finish(Ending ending) override;
    void newSearch() override;

signals:
    void cityAsked();
    /// Of the main suggestion.
    void correctionAsked();
    void snapshotChanged();
    void dinerChanged();

    /// A recommender or a name could not be used. Nothing failed to be stored.
    void refused(const QString& message);

private:
    struct Settings {
        CityIndex city;
        QString recommender;
        QString diner;
        bool isRecording;
    };

    void end(Ending ending);
    void takeSnapshot();
    bool attempt(const std::function<void()>& step);
    void leave();
    void moveTo(CityIndex city);
    void become(const QString& name);
    bool adopt(const std::shared_ptr<const Advisor>& advisor);

    OpenLibrary& m_library;
    LiveVisit m_visit;
    CityIndex m_city;
    bool m_isMixing = false;
    Memory m_memory;
    std::optional<Settings> m_outside;
    Profiles m_scratch;
    Advice m_advice;
    std::optional<Outcome> m_outcome;
    QTimer* m_idle;
};

} // namespace entree::ui
