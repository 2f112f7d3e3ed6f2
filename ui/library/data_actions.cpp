#include "ui/library/data_actions.h"

#include "engine/base/files.h"
#include "engine/store/diner_store.h"
#include "engine/store/visit_writer.h"
#include "ui/library/import_dialog.h"
#include "ui/widgets/parts.h"
#include "ui/widgets/questions.h"

#include <QDir>
#include <QMessageBox>

namespace entree::ui {

DataActions::DataActions(OpenLibrary& library, DownloadSource source, Banner& banner, QWidget* window)
    : QObject(window), m_library(library), m_source(std::move(source)), m_banner(banner), m_window(window)
{
}

void DataActions::download()
{
    runImport(tr("Getting the Chicago data"), [source = m_source](const QString& library, const Job& job) {
        return importDownload(library, source, job);
    });
}

void DataActions::downloadConsumers()
{
    runImport(tr("Getting the Restaurant & consumer data"), [](const QString& library, const Job& job) {
        return importDownload(library, consumersDownload(), job);
    });
}

void DataActions::askForFile()
{
    askForFiles(m_window, tr("Import"),
                tr("Data (*.csv *.tsv *.txt *.xlsx *.json *.jsonl *.geojson *.osm *.pbf *.zip "
                   "*.tar.gz *.tgz *.tar *.sqlite *.entree)"),
                [this](const QStringList& paths) { importPaths(paths); });
}

void DataActions::askForFolder()
{
    askWhichFolder(m_window, tr("Import an unpacked archive"),
                   [this](const QString& path) { importPaths({path}); });
}

void DataActions::importPaths(const QStringList& paths)
{
    const auto own = std::ranges::find_if(paths, isOwnFile);
    if (own == paths.end()) {
        runImport(tr("Importing"), [paths](const QString& library, const Job& job) {
            return importFiles(library, paths, job);
        });
        return;
    }
    QStringList rest = paths;
    rest.removeOne(*own);
    auto* dialog = new ImportDialog(m_library, *own, m_window);
    connect(dialog, &ImportDialog::confirmed, this,
            [this, rest](const std::shared_ptr<const OwnData>& data, const QString& city) {
                runImport(
                    tr("Importing"),
                    [data, city](const QString& library, const Job& job) {
                        return importOwn(library, *data, city, job);
                    },
                    rest);
            });
    dialog->open();
}

void DataActions::offerExports(QMenu* menu, const std::function<std::optional<Origin>()>& origin)
{
    offerFormats(menu, [this, origin](LogFormat format) { askToExport(origin(), format); });
}

void DataActions::offerFormats(QMenu* menu, const std::function<void(LogFormat)>& use)
{
    for (const auto& [title, format] : {std::pair(tr("As &CSV tables, with a codebook…"), LogFormat::Csv),
                                        std::pair(tr("As &JSON Lines…"), LogFormat::Jsonl),
                                        std::pair(tr("In the &UCI format…"), LogFormat::Uci),
                                        std::pair(tr("For &RecBole…"), LogFormat::Recbole)}) {
        menu->addAction(title, menu, [use, chosen = format] { use(chosen); })
            ->setObjectName(menu->objectName() + logFormatNames[format]);
    }
}

void DataActions::askForNewFolder(const QString& stem, const std::function<void(const QString&)>& use)
{
    askWhichFolder(m_window, tr("Export into a new folder within"),
                   [stem, use](const QString& parent) { use(QDir(parent).filePath(stamped(stem))); });
}

void DataActions::askToExport(std::optional<Origin> origin, LogFormat format)
{
    askForNewFolder(u"entree-visits"_s, [this, origin, format](const QString& folder) {
        run(tr("Exporting"), [this, origin, format, folder, library = m_library.path()](const Job& job) {
            const QString count =
                counted(exportSessions(library, origin, format, folder, job), tr("1 visit"), tr("%1 visits"));
            return [this, count, folder, format] {
                m_banner.inform(tr("Exported %1 to %2. %3").arg(count, folder, lossesOf(format)).trimmed());
            };
        });
    });
}

void DataActions::askToDelete(const std::vector<QUuid>& keys, const QString& first)
{
    deleteIfConfirmed(
        counted(keys.size(), tr("Delete the visit of %1?").arg(first), tr("Delete these %1 visits?")),
        [keys](Library& library) { deleteVisits(library, keys); });
}

void DataActions::askToDeleteLocal()
{
    deleteIfConfirmed(tr("Delete every visit that was made on this computer?"), deleteLocalVisits);
}

void DataActions::askToForget(const QString& name)
{
    deleteIfConfirmed(
        tr("Erase the profile “%1”, with its saved places and its visits?").arg(name),
        [name](Library& library) { forgetDiner(library, name); },
        [this] {
            emit forgot();
            m_banner.inform(tr("Your profile is erased. You are a guest now."));
        });
}

void DataActions::run(const QString& title, BackgroundJob::Work work)
{
    m_banner.hide();
    auto* dialog = new JobDialog(title, std::move(work), m_window);
    connect(&dialog->job(), &BackgroundJob::failed, &m_banner, &Banner::complain);
    connect(&dialog->job(), &BackgroundJob::cancelled, this,
            [this] { m_banner.inform(tr("Cancelled. Nothing was changed.")); });
}

void DataActions::runImport(const QString& title,
                            const std::function<Imported(const QString&, const Job&)>& work,
                            const QStringList& waiting)
{
    run(title, [this, work, waiting, path = m_library.path()](const Job& job) {
        const Imported summary = work(path, job);
        Library library(path);
        return [this, summary, waiting, contents = readContents(library)] {
            m_library.adopt(contents);
            emit imported();
            if (summary.restaurants > 0 || !summary.update.cities.empty()) {
                emit cityImported(summary.city);
            }
            report(summary);
            if (!waiting.isEmpty()) {
                importPaths(waiting);
            }
        };
    });
}

void DataActions::report(const Imported& summary)
{
    const QString text =
        (QStringList(describe(summary)) + summary.update.remarks + summary.studies.clashes).join(u' ');
    // A map always has a few places with no name.
    const bool isWorrying =
        !summary.studies.clashes.isEmpty() || (!summary.skipped.empty() && summary.update.cities.empty());
    isWorrying ? m_banner.complain(text) : m_banner.inform(text);
    if (summary.skipped.empty() && summary.notes.empty()) {
        return;
    }
    m_banner.offer(tr("Show them"), [this, summary] {
        QStringList lines;
        for (const std::vector<Error>* problems : {&summary.skipped, &summary.notes}) {
            std::ranges::transform(*problems, std::back_inserter(lines), &Error::text);
        }
        constexpr qsizetype shownAtOnce = 5;
        QMessageBox* box =
            makeMessage(tr("Left out of the import"), lines.mid(0, shownAtOnce).join(u"\n\n"), m_window);
        if (lines.size() > shownAtOnce) {
            box->setDetailedText(lines.join(u'\n'));
        }
        box->open();
    });
}

void DataActions::deleteIfConfirmed(const QString& question, const std::function<void(Library&)>& deletion,
                                    const std::function<void()>& then)
{
    confirmDeletion(m_window, question + u"\n\n"_s + tr("Deleted visits no longer count in recommendations."),
                    [this, then, deletion] { change(tr("Deleting"), deletion, then); });
}

void DataActions::change(const QString& title, const std::function<void(Library&)>& write,
                         const std::function<void()>& then)
{
    run(title,
        [this, title, write, then, known = m_library.contents(), path = m_library.path()](const Job& job) {
            Library library(path);
            job.advance(title, 0);
            write(library);
            return [this, then, contents = readContents(library, known)] {
                m_library.adopt(contents);
                if (then) {
                    then();
                }
            };
        });
}

} // namespace entree::ui
