#include "engine/lab/parallel.h"

#include <QThread>

#include <atomic>
#include <thread>

namespace entree {

void inParallel(std::size_t count, const Plan& plan, const std::function<void(std::size_t)>& task)
{
    std::vector<std::exception_ptr> failures(count);
    std::atomic<std::size_t> next = 0;
    const auto work = [&] {
        for (std::size_t at = next++; at < count; at = next++) {
            try {
                task(at);
            } catch (...) {
                failures[at] = std::current_exception();
                next = count;
            }
        }
    };
    // The thread sanitizer can follow these, and cannot follow a QThreadPool.
    std::vector<std::jthread> threads(
        std::min<std::size_t>(count, plan.threads > 0 ? plan.threads : QThread::idealThreadCount()));
    std::ranges::generate(threads, [&] { return std::jthread(work); });
    threads.clear();
    for (const std::exception_ptr& failure : failures) {
        if (failure) {
            std::rethrow_exception(failure);
        }
    }
}

} // namespace entree
