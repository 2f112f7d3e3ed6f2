#pragma once

#include "engine/lab/evaluation.h"

/// Trials and rankings in the formats of other tools. docs/lab.md describes the files.
namespace entree::trec {

/// Writes each fold's training half, trials, qrels and runs into a folder of its own within `folder`.
/// A run lists at most `depth` places for each trial.
FoldObserver exporter(const Log& log, const QString& folder, std::size_t depth, const Job& job);

/// One run for each tag in the files. Throws with the file and the line of a mistake.
std::vector<OutsideRun> readRuns(const QStringList& paths, const Catalog& catalog, const Job& job);

} // namespace entree::trec
