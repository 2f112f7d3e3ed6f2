#include "ui/browse/profile_menu.h"

#include "ui/widgets/parts.h"

#include <QInputDialog>

namespace entree::ui {

void askToRemember(Browser& browser, QWidget* parent, const std::function<void()>& then)
{
    auto* dialog = new QInputDialog(parent);
    dialog->setObjectName(u"rememberDialog"_s);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(ProfileMenu::tr("Remember me"));
    dialog->setLabelText(
        ProfileMenu::tr("Entree can keep your saved places and what you liked, on this computer only.\n"
                        "They decide between places that fit equally well. Me > Forget me erases "
                        "them.\n\nYour name, or any name:"));
    dialog->setTextValue(ProfileMenu::tr("Me"));
    QObject::connect(dialog, &QInputDialog::textValueSelected, &browser,
                     [&browser, then](const QString& name) {
                         if (browser.keepProfile(name) && then) {
                             then();
                         }
                     });
    dialog->open();
}

ProfileMenu::ProfileMenu(Browser& browser, QWidget* parent) : QMenu(tr("&Me"), parent), m_browser(browser)
{
    setObjectName(u"profileMenu"_s);
    connect(this, &QMenu::aboutToShow, this, &ProfileMenu::fill);
    connect(&browser, &Browser::dinerChanged, this, &ProfileMenu::fill, Qt::QueuedConnection);
    fill();
}

void ProfileMenu::fill()
{
    clear();
    for (const QString& name : QStringList(QString()) + m_browser.diners()) {
        QAction* action = addAction(name.isEmpty() ? tr("A &guest") : buttonText(name), this,
                                    [this, name] { m_browser.setDiner(name); });
        action->setObjectName(u"diner"_s + name);
        action->setCheckable(true);
        action->setChecked(name == m_browser.diner());
    }
    addSeparator();
    addAction(tr("&Remember me…"), this, [this] {
        askToRemember(m_browser, parentWidget());
    })->setObjectName(u"rememberMe"_s);
    QAction* forget = addAction(tr("&Forget me…"), this, [this] { emit forgettingAsked(m_browser.diner()); });
    forget->setObjectName(u"forgetMe"_s);
    forget->setEnabled(!m_browser.diner().isEmpty());
}

} // namespace entree::ui
