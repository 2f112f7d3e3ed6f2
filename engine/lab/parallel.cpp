#include "engine/lab/parallel.h"

#include <QThreadPool>

namespace entree {

void inParallel(std::size_t count, const Plan& plan, const std::function<void(std::size_t)>& task)
{
    std::vector<std::exception_ptr> failures(count);
    QThreadPool pool;
    pool.setMaxThreadCount(plan.threads > 0 ? plan.threads : QThread::idealThreadCount());
    pool.setThreadPriority(plan.isBackground ? QThread::IdlePriority : QThread::InheritPriority);
    for (std::size_t at = 0; at < count; ++at) {
        pool.start([&, at] {
            try {
                task(at);
            } catch (...) {
                failures[at] = std::current_exception();
            }
        });
    }
    pool.waitForDone();
    for (const std::exception_ptr& failure : failures) {
        if (failure) {
            std::rethrow_exception(failure);
        }
    }
}

} // namespace entree
