#pragma once

#include "engine/conversation/offers.h"
#include "engine/workspace/contents.h"

#include <QObject>

namespace entree::ui {

class Browser;

/// What Browse's screens draw and act on: a diner's own visits, or a participant's task.
class Browsing : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    virtual const Contents& contents() const = 0;
    virtual CityIndex city() const = 0;
    /// Null on the first screen and the last.
    virtual const Conversation* conversation() const = 0;
    /// Of the conversation, which must be there.
    virtual Offers offers() const = 0;
    /// For profiles, saved places and settings. Null in a study, which has none of them.
    virtual Browser* personal() = 0;

    virtual void start(const Move& move) = 0;
    virtual void apply(const Move& move) = 0;
    /// Steps back to an earlier screen of the trail.
    virtual void backTo(std::size_t position) = 0;
    /// Chose or GaveUp.
    virtual void finish(Ending ending) = 0;
    virtual void newSearch() = 0;

signals:
    void screenChanged();
    /// With "This is the one" or "Nothing suits me".
    void finished();
    /// The city, the recommender, the recording or the catalog.
    void settingChanged();
    /// The step was not taken.
    void failed(const QString& message);
};

} // namespace entree::ui
