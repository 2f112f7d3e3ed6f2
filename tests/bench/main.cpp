#include "engine/formats/folder_writer.h"
#include "engine/formats/uci/reader.h"
#include "engine/formats/uci/writer.h"
#include "tests/bench/bench.h"
#include "tests/support/checks.h"
#include "tests/support/village.h"

#include <QApplication>

#include <cstdio>

namespace entree::bench {

double timed(const std::function<void()>& work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

void report(const Subject& subject, const QString& what, Samples samples)
{
    std::ranges::sort(samples);
    std::printf("%-8s %-46s %6zu %10.4f %10.4f %10.4f\n", qPrintable(subject.name), qPrintable(what),
                samples.size(), samples.at(samples.size() / 2), samples.at(samples.size() * 99 / 100),
                samples.back());
    std::fflush(stdout);
}

void reportMemory(const Subject& subject, const QString& what, qint64 kilobytes)
{
    std::printf("%-8s %-46s %14lld MB\n", qPrintable(subject.name), qPrintable(what), kilobytes / 1024);
    std::fflush(stdout);
}

namespace {

/// The real log ten times over, each copy three years after the last and with visitors of its own.
QString tenfoldData(const test::Scratch& scratch)
{
    Dataset data = uci::read(openSource(test::realArchive(), {}), {});
    const std::size_t original = data.sessions.size();
    for (std::size_t i = 0; i < 9 * original; ++i) {
        Session later = data.sessions[i];
        later.started += std::chrono::days(3 * 365);
        later.visitor = later.visitor.value_or(0) + static_cast<int>(original);
        data.sessions.push_back(std::move(later));
    }
    writeNewFiles(uci::write(data.catalog, data.sessions), scratch.filePath(u"tenfold"_s), {});
    return scratch.filePath(u"tenfold"_s);
}

void run(const QString& name, const QStringList& parts)
{
    const test::Scratch scratch;
    const QString data = name == u"sample" ? QString()
                         : name == u"real" ? test::realArchive()
                                           : tenfoldData(scratch);
    const Subject subject{name, data.isEmpty() ? scratch.library() : scratch.libraryWith(data)};
    if (parts.contains(u"commands")) {
        benchImport(subject, data);
        benchCommands(subject);
    }
    if (parts.contains(u"recommenders")) {
        benchRecommenders(subject);
    }
    if (parts.contains(u"lab") && !data.isEmpty()) {
        benchLab(subject);
    }
    if (parts.contains(u"study")) {
        benchStudy(subject);
    }
    if (parts.contains(u"window")) {
        benchWindow(subject, data);
    }
}

/// Those of `all` that were asked for, or all if none was.
QStringList chosen(const QStringList& all, const QStringList& asked)
{
    QStringList some = all;
    some.removeIf([&](const QString& name) { return !asked.contains(name); });
    return some.isEmpty() ? all : some;
}

} // namespace
} // namespace entree::bench

int main(int argc, char** argv)
{
    using namespace entree;
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments().mid(1);
    if (arguments.value(0) == u"--task") {
        return bench::runWindowTask(arguments.mid(1));
    }
    std::printf("%-8s %-46s %6s %10s %10s %10s\n", "data", "what", "runs", "median ms", "p99 ms", "worst ms");
    for (const QString& name : bench::chosen({u"sample"_s, u"real"_s, u"tenfold"_s, u"city"_s}, arguments)) {
        if (name == u"city") {
            bench::benchCity(10'000);
            bench::benchCity(100'000);
        } else if (name != u"sample" && test::realArchive().isEmpty()) {
            std::printf("%-8s skipped: set ENTREE_TEST_DATA to a folder that has UCI's zip under entree/\n",
                        qPrintable(name));
        } else {
            bench::run(name,
                       bench::chosen({u"commands"_s, u"recommenders"_s, u"lab"_s, u"study"_s, u"window"_s},
                                     arguments));
        }
    }
    return 0;
}
