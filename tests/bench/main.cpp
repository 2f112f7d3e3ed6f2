#include "engine/workspace/contents.h"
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

void report(const Subject& subject, const QString& what, Samples samples, qint64 peakKilobytes)
{
    std::ranges::sort(samples);
    std::printf("%-8s %-50s %6zu %10.4f %10.4f %10.4f %7s\n", qPrintable(subject.name),
                qPrintable(what.left(50)), samples.size(), samples.at(samples.size() / 2),
                samples.at(samples.size() * 99 / 100), samples.back(),
                peakKilobytes > 0 ? qPrintable(QString::number(peakKilobytes / 1024)) : "");
    std::fflush(stdout);
}

namespace {

void run(const QString& name, const QStringList& parts)
{
    const test::Scratch scratch;
    Subject subject{name, scratch.library(), inputsOf(name, scratch)};
    if (!subject.inputs.isEmpty()) {
        scratch.libraryWith(subject.inputs.front());
    }
    {
        const Contents contents = readContents(*openLibrary(subject.library));
        for (const RestaurantIndex place :
             contents.catalog().restaurantsIn(defaultCity(contents)).first(100)) {
            subject.ids << contents.catalog().idOf(place);
        }
    }
    for (const auto& [part, bench] :
         {std::pair(u"commands"_s, &benchCommands), std::pair(u"recommenders"_s, &benchRecommenders),
          std::pair(u"lab"_s, &benchLab), std::pair(u"study"_s, &benchStudy),
          std::pair(u"window"_s, &benchWindow)}) {
        if (parts.contains(part)) {
            bench(subject);
        }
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
    std::printf("%-8s %-50s %6s %10s %10s %10s %7s\n", "data", "what", "runs", "median ms", "p99 ms",
                "worst ms", "peak MB");
    for (const QString& name :
         bench::chosen({u"sample"_s, u"real"_s, u"tenfold"_s, u"10k"_s, u"100k"_s}, arguments)) {
        if ((name == u"real" || name == u"tenfold") && test::realArchive().isEmpty()) {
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
