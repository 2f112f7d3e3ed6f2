#include "ui/shell/help_menu.h"

#include "engine/conversation/phrases.h"
#include "ui/browse/screen.h"
#include "ui/widgets/parts.h"

#include <QMessageBox>

namespace entree::ui {
namespace {

QString keys()
{
    QString text = tr("Once there is a suggestion on the screen:\n\n");
    for (const Verb verb : {Verb::Cheaper, Verb::Nicer, Verb::Traditional, Verb::Creative, Verb::Livelier,
                            Verb::Quieter, Verb::Casual, Verb::Dressier, Verb::Closer, Verb::Cuisine,
                            Verb::More, Verb::Back, Verb::Forward, Verb::Pin}) {
        text += u"%1\t%2\n"_s.arg(keyOf(verb).toString(), phrases::label(verb));
    }
    return text +
           tr("P\tCloser to…\nO\tOpen at…\nE\tCorrect this place\n1 to 9\tAnother suggestion\nY\tThis is the "
              "one\nX\tNothing suits me\nK\tSave\nW\tWhy "
              "not…\nS\tNew search\nAlt+1 to 3\tA compound critique\n\n"
              "Ctrl+N adds a city, Ctrl+1 to Ctrl+6 change the page, F5 is presenter mode, and F7 sorts a "
              "table. Tab reaches everything else.");
}

} // namespace

QMenu* makeHelpMenu(const QString& libraryPath, QWidget* window)
{
    auto* menu = new QMenu(tr("&Help"), window);
    menu->addAction(tr("&Keys"), QKeySequence::HelpContents, window,
                    [window] { makeMessage(tr("Keys"), keys(), window)->open(); });
    menu->addAction(tr("&About Entree"), window, [window, libraryPath] {
        makeMessage(tr("About Entree"),
                    tr("Entree %1\n\nFind a restaurant by saying what to change. After Robin Burke's Entree "
                       "of 1996, described in "
                       "“Hybrid Recommender Systems: Survey and Experiments” (2002).\n\nIt draws charts with "
                       "QCustomPlot, so this program may be passed on only under the GNU GPL, version "
                       "3.\n\nYour visits stay in "
                       "this file:\n%2")
                        .arg(u"" ENTREE_VERSION, libraryPath),
                    window)
            ->open();
    });
    return menu;
}

} // namespace entree::ui
