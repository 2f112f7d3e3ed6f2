#pragma once

#include "ui/browse/browsing.h"
#include "ui/widgets/column.h"

class QAbstractButton;

namespace entree::ui {

/// One of the ways in which Browse draws the browser's state.
class Screen : public Column {
    Q_OBJECT

public:
    Screen(Browsing& browser, int width, const QString& name);

    /// Draws the browser's state. Called only while this screen is the one that fits it.
    virtual void present() = 0;

protected:
    Browsing& browser() const { return m_browser; }

    /// Each gives a button its job and its key, for either view.
    void wireStep(QAbstractButton* button, Verb verb);
    void wireNeighbour(QAbstractButton* button, std::size_t position);
    void wireEnding(QAbstractButton* button, Ending ending);
    void wireNewSearch(QAbstractButton* button);
    void wireMustHave(QAbstractButton* button);
    void wireSave(QAbstractButton* button);
    void wireCuisine(QAbstractButton* button, bool showCounts);

private:
    Browsing& m_browser;
};

/// The key of a critique, More, Back, Forward, Pin or Save.
QKeySequence keyOf(Verb verb);

} // namespace entree::ui
