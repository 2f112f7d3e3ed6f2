#pragma once

#include "engine/base/error.h"
#include "engine/base/text.h"

#include <functional>
#include <stop_token>

namespace entree {

/// How long work reports its progress and learns that it should stop.
struct Job {
    std::stop_token stop;
    std::function<void(const QString& stage, double fraction)> progress;

    void throwIfStopped() const
    {
        if (stop.stop_requested()) {
            throw Error(tr("Cancelled. Nothing was changed."));
        }
    }

    /// Reports progress, and throws if the work was cancelled.
    void advance(const QString& stage, double fraction) const
    {
        throwIfStopped();
        if (progress) {
            progress(stage, fraction);
        }
    }
};

} // namespace entree
