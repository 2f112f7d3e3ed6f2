#include "tests/support/checks.h"
#include "ui/state/background_job.h"

#include <QSignalSpy>

#include <thread>

using namespace entree;
using ui::BackgroundJob;

namespace {

BackgroundJob::Sequel untilStopped(const Job& job)
{
    while (true) {
        job.throwIfStopped();
        std::this_thread::yield();
    }
}

} // namespace

class BackgroundJobTest : public QObject {
    Q_OBJECT

private slots:
    void onlyTheLatestWorkIsAnswered()
    {
        BackgroundJob job;
        const QSignalSpy ended(&job, &BackgroundJob::ended);
        QList<int> answers;
        job.start(untilStopped);
        for (const int number : {1, 2, 3}) {
            job.start([&answers, number](const Job&) { return [&answers, number] { answers << number; }; });
        }
        QTRY_VERIFY(!job.isRunning());
        QCOMPARE(answers, QList{3});
        QCOMPARE(ended.size(), 1);
    }

    void aCancelAndEachFailureAreTold()
    {
        BackgroundJob job;
        const QSignalSpy cancelled(&job, &BackgroundJob::cancelled);
        const QSignalSpy failed(&job, &BackgroundJob::failed);
        job.start(untilStopped);
        job.cancel();
        QTRY_COMPARE(cancelled.size(), 1);
        job.start([](const Job&) -> BackgroundJob::Sequel { throw Error(u"in the work"_s); });
        QTRY_COMPARE(failed.size(), 1);
        job.start([](const Job&) { return [] { throw Error(u"in the sequel"_s); }; });
        QTRY_COMPARE(failed.size(), 2);
        QCOMPARE(failed.back().front().toString(), u"in the sequel"_s);
    }

    void longWorkHoldsUpNoOther()
    {
        std::array<BackgroundJob, 5> jobs;
        std::ranges::for_each(jobs, [](BackgroundJob& job) { job.start(untilStopped); });
        bool isAnswered = false;
        jobs.back().start([&](const Job&) { return [&] { isAnswered = true; }; });
        QTRY_VERIFY(isAnswered);
    }
};

QTEST_GUILESS_MAIN(BackgroundJobTest)
#include "background_job_test.moc"
