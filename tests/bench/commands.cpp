#include "tests/bench/bench.h"

#include <QProcess>

namespace entree::bench {
namespace {

void benchDialog(const Subject& subject)
{
    const Copy scratch(subject);
    QProcess dialog;
    dialog.start(u"" ENTREE_CLI ""_s,
                 {u"dialog"_s, u"--json"_s, u"--record"_s, u"--library"_s, scratch.library()});
    Samples samples;
    for (int visit = 0; visit < 100; ++visit) {
        for (const QString& line :
             {uR"({"like": "%1"})"_s.arg(subject.ids[visit]), uR"({"critique": "cheaper"})"_s,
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

void timeCommand(const Subject& subject, const QString& library, const QString& words, int runs)
{
    Samples samples(runs);
    qint64 peak = 0;
    std::ranges::generate(samples, [&] {
        const test::Scratch scratch;
        const QStringList arguments = (words + u" --library "_s + library)
                                          .split(u' ')
                                          .replaceInStrings(u"NEW"_s, scratch.filePath(u"new"_s));
        QProcess process;
        process.setStandardOutputFile(QProcess::nullDevice());
        const double time = timed([&] {
            // A child of this large process would count its memory too.
            process.start(u"time"_s, QStringList{u"--format=%M"_s, u"" ENTREE_CLI ""_s} + arguments);
            process.waitForFinished(-1);
        });
        const QByteArray messages = process.readAllStandardError().trimmed();
        if (process.error() == QProcess::FailedToStart || process.exitCode() != 0) {
            qFatal("entree-cli %s failed: %s", qPrintable(words), messages.constData());
        }
        peak = messages.split('\n').back().toLongLong();
        return time;
    });
    report(subject, QString(words).remove(QRegularExpression(uR"((?<= )/\S*/)"_s)), samples, peak);
}

void benchLab(const Subject& subject)
{
    QStringList commands{u"evaluate dialog --trials 300"_s};
    if (subject.name == u"sample") {
        commands << u"evaluate rank --using itemknn cfp"_s;
    } else if (subject.hasLog()) {
        commands << u"evaluate fidelity"_s << u"replicate 2002"_s << u"replicate 2007"_s
                 << u"evaluate rank --using learned"_s
                 << u"evaluate rank --threads 1 --using avg popular cfp cfh itemknn ease"_s;
    }
    const Copy scratch(subject);
    for (const QString& command : commands) {
        timeCommand(subject, scratch.library(), command);
    }

    // Another implementation of that last command, to time side by side with it.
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
    const int runs = subject.name == u"tenfold" || subject.name == u"100k" ? 1 : 5;
    for (const QString& input : subject.inputs) {
        timeCommand(subject, u"NEW"_s, u"import "_s + input, runs);
    }
    timeCommand(subject, u"NEW"_s, u"import "_s + subject.library, runs);
    const Copy scratch(subject);
    const QString& place = subject.ids[1];
    for (const QString& words :
         {u"info"_s, u"list"_s, u"walk"_s, u"recommend --critique nicer --explain --like "_s + place,
          u"export --format uci --to NEW"_s, u"export --format csv --to NEW"_s,
          u"export --format jsonl --to NEW"_s, u"export --format recbole --to NEW"_s,
          u"correct --set price=2 "_s + place, u"backup --to NEW"_s, u"restore "_s + subject.library}) {
        timeCommand(subject, scratch.library(), words, runs);
    }
    benchDialog(subject);
}

} // namespace entree::bench
