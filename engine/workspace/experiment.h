#pragma once

#include "engine/lab/replication.h"

namespace entree {

/// Everything that the Lab and the command line can ask for.
struct Experiment {
    enum class Kind : std::uint8_t { Own, Paper2002, Paper2007, Fidelity, Dialog };

    Kind kind = Kind::Own;
    Plan plan;
    SideExperiments sides;
    /// Empty for the one with the most sessions, or the city of the people if they are more. The papers'
    /// studies are always on Chicago.
    QString city;
    /// "uci", "local", "all" that are real, "simulated", "both" real and simulated, or a study's name. Empty
    /// for those that the city's recommenders learn from. The papers' studies always use UCI's log alone.
    QString sessions;
    /// A new folder for the splits, trials, qrels and runs.
    QString exportFolder;
    int exportDepth = 100;
    /// TREC runs to score beside the recommenders.
    QStringList runFiles;
};

/// Throws on what is wrong whatever the ratings: an expression, a condition, a number, a log's name.
void check(const Experiment& experiment, const QString& libraryPath);

struct FinishedRun {
    Report report;
    /// Why it could not be kept in the library, if it could not. The figures are not lost for that.
    QString keepingFailure;
};

/// Runs it on a connection of its own, and keeps the report in the library.
FinishedRun runExperiment(const QString& libraryPath, const Experiment& experiment, const Job& job);

} // namespace entree
