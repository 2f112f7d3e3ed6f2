#include "ui/shell/main_window.h"
#include "ui/widgets/parts.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QMessageBox>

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

    try {
        ui::OpenLibrary library(arguments.value(libraryPath));
        QSettings settings;
        ui::MainWindow window(library, settings, entreeDownload());
        window.open();
        if (!arguments.positionalArguments().isEmpty()) {
            window.importPaths(arguments.positionalArguments());
        }
        return QApplication::exec();
    } catch (const Error& error) {
        qCritical("%s", error.what());
        ui::makeMessage(tr("Entree cannot open its library"), error.text(), nullptr)->exec();
        return 1;
    }
}
