#include "engine/workspace/backup.h"
#include "tests/support/checks.h"
#include "tests/support/command.h"
#include "tests/support/desk.h"
#include "tests/support/own.h"
#include "tests/support/studies.h"
#include "tests/support/village.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QProcess>
#include <QRandomGenerator>

#include <thread>

using namespace entree;
using namespace entree::test;

namespace {

constexpr int killsOfEachKind = 50;

/// What a second process of this program does: it says so after each step that the window has shown.
[[noreturn]] void clickForEver(const QString& library)
{
    Desk desk(library);
    while (true) {
        for (const char* button : {"example1", "nicer", "neighbour1", "cheaper", "back", "choose"}) {
            if (desk.get(button).isEnabled()) {
                desk.click(button);
                std::puts(desk.find("bannerText") == nullptr ? "answered" : "error");
                std::fflush(stdout);
            }
        }
        desk.click("newSearch");
    }
}

void killAfter(QProcess& process, std::chrono::microseconds delay)
{
    std::this_thread::sleep_for(delay);
    process.kill();
    process.waitForFinished();
}

int stepsIn(const Scratch& scratch)
{
    return scratch.rows("SELECT count(*) FROM event WHERE time").front().toInt();
}

/// The number of rows in each table.
QStringList census(const Scratch& scratch)
{
    QStringList counts;
    for (const QString& table : scratch.rows("SELECT name FROM sqlite_schema WHERE type = 'table'")) {
        counts << scratch.rows(qPrintable(u"SELECT '%1', count(*) FROM %1"_s.arg(table)));
    }
    return counts;
}

} // namespace

class KillTest : public QObject {
    Q_OBJECT

    QRandomGenerator m_random{1996};

    /// Each killed process leaves the same library to the next.
    void killWhileAnswering(const Scratch& scratch, const std::function<void(QProcess&)>& start)
    {
        for (int round = 0; round < killsOfEachKind; ++round) {
            const int before = stepsIn(scratch);
            QProcess process;
            start(process);
            QVERIFY(process.waitForReadyRead());
            killAfter(process, std::chrono::microseconds(m_random.bounded(60'000)));
            const QByteArray answers = process.readAll();
            QVERIFY2(!answers.contains("error"), answers.constData());
            QCOMPARE(process.exitStatus(), QProcess::CrashExit);
            // The program itself must be the first to open what was left.
            QCOMPARE(command(scratch.library(), "info").status, 0);
            QCOMPARE(scratch.damage(), QStringList());
            const qsizetype unanswered = stepsIn(scratch) - before - answers.count('\n');
            QVERIFY2(unanswered == 0 || unanswered == 1, qPrintable(QString::number(unanswered)));
        }
    }

    /// The command must leave the library as it was or as it would have, and the latter once it has answered.
    void killWhileWriting(const Scratch& original, const QStringList& arguments, int kills)
    {
        const auto start = [&](QProcess& process, const Scratch& scratch) {
            QFile::copy(original.library(), scratch.library());
            process.start(u"" ENTREE_CLI ""_s, arguments + QStringList{u"--library"_s, scratch.library()});
            process.waitForStarted();
        };
        const Scratch finished;
        QProcess undisturbed;
        QElapsedTimer clock;
        clock.start();
        start(undisturbed, finished);
        QVERIFY(undisturbed.waitForFinished() && undisturbed.exitCode() == 0);
        const qint64 span = clock.nsecsElapsed() / 1000 * 11 / 10;
        const QStringList before = census(original);
        const QStringList after = census(finished);
        QVERIFY(before != after);

        int interrupted = 0;
        for (int round = 0; round < kills; ++round) {
            const Scratch scratch;
            QProcess process;
            start(process, scratch);
            killAfter(process, std::chrono::microseconds(m_random.bounded(span)));
            QCOMPARE(command(scratch.library(), "info").status, 0);
            QCOMPARE(scratch.damage(), QStringList());
            if (process.readAllStandardOutput().isEmpty() && census(scratch) == before) {
                ++interrupted;
                QCOMPARE(command(scratch.library(), arguments).status, 0);
            }
            QCOMPARE(census(scratch), after);
        }
        QVERIFY(interrupted > 0);
    }

private slots:
    void clicksInTheWindow()
    {
        const Scratch scratch;
        openLibrary(scratch.library());
        killWhileAnswering(scratch, [&](QProcess& process) {
            process.start(QCoreApplication::applicationFilePath(), {u"--click"_s, scratch.library()});
        });
    }

    void linesOfADialog()
    {
        const Scratch scratch;
        openLibrary(scratch.library());
        const QByteArray visit = "{\"like\": \"sample/1\"}\n{\"critique\": \"nicer\"}\n{\"choose\": true}\n";
        const QString lines = scratch.write(u"lines"_s, visit.repeated(5000));
        killWhileAnswering(scratch, [&](QProcess& process) {
            process.setStandardInputFile(lines);
            process.start(u"" ENTREE_CLI ""_s,
                          {u"dialog"_s, u"--json"_s, u"--record"_s, u"--library"_s, scratch.library()});
        });
    }

    void imports()
    {
        const Scratch scratch;
        openLibrary(scratch.library());
        killWhileWriting(scratch,
                         {u"import"_s, villageFolder(), scratch.write(u"city.csv"_s, madeUpCity(1500))},
                         killsOfEachKind);
    }

    void merges()
    {
        const Scratch home;
        const Scratch station;
        const QString study = studyText(u"within"_s, 2);
        const Participant leaver = takePart(station.libraryWith(villageFolder()), study);
        command(home.library(), {u"import"_s, station.library()});
        for (int person = 0; person < 20; ++person) {
            takePart(station.library(), study);
        }
        withdraw(*openLibrary(station.library()), u"trial"_s, leaver.key);
        killWhileWriting(home, {u"import"_s, station.library()}, killsOfEachKind);
    }

    void restores()
    {
        const Scratch scratch;
        const Scratch other;
        openLibrary(scratch.library());
        backUp(other.libraryWith(villageFolder()), other.filePath(u"backup"_s), {});
        killWhileWriting(scratch, {u"restore"_s, other.filePath(u"backup"_s)}, 20);
    }

    void aKilledVisitIsExportedAsFarAsItWent()
    {
        const std::array<QByteArray, 4> lines{R"({"like": "los-angeles/0"})", R"({"critique": "cheaper"})",
                                              R"({"critique": "nicer"})", R"({"choose": true})"};
        const std::array exported{"\t0D\t0\n", "\t0D\t0M\t-1\n", "\t0D\t0M\t1N\t-1\n", "\t0D\t0M\t1N\t0\n"};
        for (std::size_t answered = 1; answered <= lines.size(); ++answered) {
            const Scratch scratch;
            QProcess dialog;
            dialog.start(u"" ENTREE_CLI ""_s, {u"dialog"_s, u"--json"_s, u"--record"_s, u"--using=entreec"_s,
                                               u"--library"_s, scratch.libraryWith(villageFolder())});
            for (const QByteArray& line : std::span(lines).first(answered)) {
                dialog.write(line + '\n');
                QTRY_VERIFY(dialog.canReadLine());
                QVERIFY(dialog.readLine().contains("results"));
            }
            dialog.kill();
            QVERIFY(dialog.waitForFinished());

            QCOMPARE(scratch.rows("PRAGMA integrity_check"), QStringList{u"ok"_s});
            QCOMPARE(scratch.rows("SELECT count(*) FROM event WHERE time"),
                     QStringList{QString::number(answered)});
            command(scratch.library(),
                    {u"export"_s, u"--format=uci"_s, u"--sessions=local"_s, u"--to"_s, scratch.path()});
            const QByteArray session = openSource(scratch.path(), {}).contents.rbegin()->second;
            QVERIFY2(session.endsWith(exported.at(answered - 1)), session.constData());
        }
    }
};

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    if (QApplication::arguments().value(1) == u"--click") {
        clickForEver(QApplication::arguments().value(2));
    }
    KillTest test;
    return QTest::qExec(&test, argc, argv);
}

#include "kill_test.moc"
