#pragma once

#include "engine/lab/plan.h"
#include "engine/lab/report.h"
#include "engine/recommend/advisor.h"

namespace entree {

/// What the original usually answered to one critique of one restaurant. No answer is a dead end.
struct LoggedAnswer {
    RestaurantIndex source;
    Scale scale;
    std::optional<RestaurantIndex> answer;

    bool operator==(const LoggedAnswer&) const = default;
};

/// Every (source, critique) seen five times or more whose commonest answer holds at least half.
std::vector<LoggedAnswer> loggedAnswers(std::span<const Session> sessions);

/// Counts over some of the logged answers.
struct Fidelity {
    int answers = 0;
    int onTop = 0;
    int inTopNine = 0;
    int onScreen = 0;
    int deadEnds = 0;
    int deadEndsForeseen = 0;

    bool operator==(const Fidelity&) const = default;
};

/// By the parity of the source's number. The knowledge was fitted to the even ones.
struct FidelityReport {
    Fidelity odd;
    Fidelity even;
};

FidelityReport measureFidelity(const Advisor& advisor, std::span<const LoggedAnswer> answers);

/// With no recommenders, of `entree`. Throws if the log repeats no critique often enough.
Report reportFidelity(const Log& log, QStringList recommenders, const Job& job);

} // namespace entree
