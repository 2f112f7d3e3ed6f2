#include "ui/shell/launcher.h"

#include <QApplication>
#include <QCommandLineParser>

using namespace entree;

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    QApplication::setOrganizationName(u"entree"_s);
    QApplication::setApplicationName(u"entree"_s);
    QApplication::setApplicationVersion(u"" ENTREE_VERSION ""_s);

    QCommandLineParser arguments;
    arguments.setApplicationDescription(tr("Find a restaurant by saying what to change."));
    arguments.addHelpOption();
    arguments.addVersionOption();
    const QCommandLineOption libraryPath(u"library"_s, tr("The library file."), tr("file"),
                                         Library::defaultPath());
    arguments.addOption(libraryPath);
    arguments.addPositionalArgument(tr("data"), tr("Files to import first."), tr("[data...]"));
    arguments.process(application);

    QSettings settings;
    ui::Launcher launcher(arguments.value(libraryPath), settings, entreeDownload());
    QObject::connect(&launcher, &ui::Launcher::gaveUp, [] { QApplication::exit(1); });
    launcher.open();
    if (launcher.window() != nullptr && !arguments.positionalArguments().isEmpty()) {
        launcher.window()->importPaths(arguments.positionalArguments());
    }
    return QApplication::exec();
}
