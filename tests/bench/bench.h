#pragma once

#include "engine/base/text.h"

#include <QElapsedTimer>

#include <functional>

namespace entree::bench {

/// A library to measure on.
struct Subject {
    QString name;
    QString library;
};

/// Milliseconds.
using Samples = std::vector<double>;

double timed(const std::function<void()>& work);

/// A whole process of entree-cli, from its start to its exit.
double timedCommand(const QString& library, QStringList arguments);

/// Prints the median, the 99th percentile and the worst.
void report(const Subject& subject, const QString& what, Samples samples);
void reportMemory(const Subject& subject, const QString& what, qint64 kilobytes);

void benchCommands(const Subject& subject);
void benchRecommenders(const Subject& subject);
void benchLab(const Subject& subject);
void benchStudy(const Subject& subject);
/// Of that many made-up restaurants.
void benchCity(int size);
void benchImport(const Subject& subject, const QString& data);
void benchWindow(const Subject& subject, const QString& data);

/// What a fresh process of this program does for benchWindow. Returns the exit status.
int runWindowTask(const QStringList& arguments);

} // namespace entree::bench
