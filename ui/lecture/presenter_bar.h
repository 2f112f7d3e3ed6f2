#pragma once

#include "engine/lecture/walk.h"
#include "ui/browse/browser.h"

#include <QFrame>
#include <QLabel>
#include <QPushButton>

namespace entree::ui {

/// The strip at the foot of presenter mode: the walk with its caption, and the latest press.
/// While it shows, it watches the window's keys and clicks.
class PresenterBar : public QFrame {
    Q_OBJECT

public:
    /// Puts a step on the screen. Throws if it cannot.
    using Stager = std::function<void(const Walk&, const Walk::Step&)>;

    PresenterBar(Browser& browser, Stager stage, QWidget* parent = nullptr);

signals:
    void leavingAsked();
    void failed(const QString& message);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void offerWalks();
    void openWalk(const QString& path);
    void begin(std::optional<Walk> walk);
    void goTo(std::ptrdiff_t step);
    bool takeKey(const QKeyEvent& key);
    void showPress(const QAbstractButton& button, const QString& key);

    Browser& m_browser;
    Stager m_stage;
    QPushButton* m_walks;
    QPushButton* m_previous;
    QPushButton* m_next;
    QLabel* m_caption;
    QLabel* m_press;
    std::optional<Walk> m_walk;
    std::ptrdiff_t m_step = 0;
};

} // namespace entree::ui
