#pragma once

#include "ui/browse/browser.h"

#include <QMenu>

namespace entree::ui {

/// Asks for a name, keeps a profile under it and makes it the browser's. Calls `then` if all that went well.
void askToRemember(Browser& browser, QWidget* parent, const std::function<void()>& then = {});

/// Who is dining: a guest, or one of those who keep a profile on this computer.
class ProfileMenu : public QMenu {
    Q_OBJECT

public:
    ProfileMenu(Browser& browser, QWidget* parent);

signals:
    void forgettingAsked(const QString& name);

private:
    void fill();

    Browser& m_browser;
};

} // namespace entree::ui
