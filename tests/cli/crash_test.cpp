#include "tests/support/checks.h"
#include "tests/support/command.h"
#include "tests/support/village.h"

#include <QProcess>

using namespace entree;
using namespace entree::test;

class CrashTest : public QObject {
    Q_OBJECT

private slots:
    void everyAnsweredStepSurvivesAKill()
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

QTEST_GUILESS_MAIN(CrashTest)
#include "crash_test.moc"
