#include "tests/bench/bench.h"
#include "tests/support/village.h"

#include <QProcess>

#include <sys/resource.h>

namespace entree::bench {
namespace {

constexpr int runs = 5;

void repeat(const Subject& subject, const QString& what, const std::function<double()>& once)
{
    Samples samples(runs);
    std::ranges::generate(samples, once);
    report(subject, u"entree-cli "_s + what, samples);
}

void benchDialog(const Subject& subject, const QString& start)
{
    const test::Scratch scratch;
    QFile::copy(subject.library, scratch.library());
    QProcess dialog;
    dialog.start(u"" ENTREE_CLI ""_s,
                 {u"dialog"_s, u"--json"_s, u"--record"_s, u"--library"_s, scratch.library()});
    Samples samples;
    for (int visit = 0; visit < 100; ++visit) {
        for (const QString& line : {uR"({"like": "%1"})"_s.arg(start), uR"({"critique": "cheaper"})"_s,
                                    uR"({"critique": "nicer"})"_s, uR"({"choose": true})"_s}) {
            samples.push_back(timed([&] {
                dialog.write(line.toUtf8() + '\n');
                while (!dialog.canReadLine() && dialog.waitForReadyRead()) {
                }
                dialog.readLine();
            }));
        }
    }
    dialog.closeWriteChannel();
    dialog.waitForFinished();
    // The first answer waits for the program to start.
    report(subject, u"entree-cli dialog --record, a line"_s, Samples(samples.begin() + 1, samples.end()));
}

} // namespace

double timedCommand(const QString& library, QStringList arguments)
{
    return timed([&] {
        QProcess process;
        process.setStandardOutputFile(QProcess::nullDevice());
        process.start(u"" ENTREE_CLI ""_s, arguments << u"--library"_s << library);
        if (!process.waitForFinished(-1) || process.exitCode() != 0) {
            qFatal("entree-cli %s failed: %s", qPrintable(arguments.join(u' ')),
                   process.readAllStandardError().constData());
        }
    });
}

void benchImport(const Subject& subject, const QString& data)
{
    if (!data.isEmpty()) {
        repeat(subject, u"import"_s,
               [&] { return timedCommand(test::Scratch().library(), {u"import"_s, data}); });
    }
}

void benchLab(const Subject& subject)
{
    QStringList commands{u"evaluate rank --threads 1 --using avg popular cfp cfh itemknn ease"_s};
    // Trials and peers both grow with the log, so on the tenfold one these take many minutes.
    if (subject.name == u"real") {
        commands << u"evaluate dialog"_s << u"evaluate rank --using learned"_s << u"replicate 2002"_s
                 << u"replicate 2007"_s;
    }
    for (const QString& command : commands) {
        report(subject, u"entree-cli "_s + command.left(25),
               {timedCommand(subject.library, command.split(u' '))});
    }
    rusage usage{};
    getrusage(RUSAGE_CHILDREN, &usage);
    reportMemory(subject, u"entree-cli, the largest process so far"_s, usage.ru_maxrss);

    // Another implementation of that first command, to time side by side with it.
    if (const QString baseline = qEnvironmentVariable("ENTREE_BASELINE");
        !baseline.isEmpty() && subject.name == u"real") {
        qputenv("OMP_NUM_THREADS", "1");
        qputenv("OPENBLAS_NUM_THREADS", "1");
        QProcess process;
        process.setStandardOutputFile(QProcess::nullDevice());
        const double time = timed([&] {
            process.startCommand(baseline);
            if (!process.waitForFinished(-1) || process.exitCode() != 0) {
                qFatal("ENTREE_BASELINE failed: %s", process.readAllStandardError().constData());
            }
        });
        report(subject, u"the baseline, on one thread"_s, {time});
    }
}

void benchCommands(const Subject& subject)
{
    const QString start = subject.name == u"sample" ? u"sample/1"_s : u"los-angeles/180"_s;
    QStringList commands{u"info"_s, u"list"_s, u"recommend --like "_s + start};
    if (subject.name != u"sample") {
        commands << u"evaluate fidelity"_s;
    }
    for (const QString& command : commands) {
        repeat(subject, command, [&] { return timedCommand(subject.library, command.split(u' ')); });
    }
    repeat(subject, u"export"_s, [&] {
        return timedCommand(subject.library,
                            {u"export"_s, u"--format=uci"_s, u"--to"_s, test::Scratch().path()});
    });
    repeat(subject, u"export --format csv"_s, [&] {
        return timedCommand(subject.library,
                            {u"export"_s, u"--format=csv"_s, u"--to"_s, test::Scratch().path()});
    });
    benchDialog(subject, start);
}

} // namespace entree::bench
