#pragma once

#include "engine/base/text.h"
#include "tests/support/village.h"

#include <QElapsedTimer>

#include <functional>

namespace entree::bench {

/// A library to measure on.
struct Subject {
    QString name;
    QString library;
    /// The file that it was imported from, then the same data in other formats.
    QStringList inputs;
    /// The first restaurants of its city.
    QStringList ids;

    bool hasLog() const { return !name.endsWith(u'k'); }
};

/// A library to change.
class Copy : public test::Scratch {
public:
    explicit Copy(const Subject& subject) { QFile::copy(subject.library, library()); }
};

QStringList inputsOf(const QString& name, const test::Scratch& scratch);

/// Milliseconds.
using Samples = std::vector<double>;

double timed(const std::function<void()>& work);

/// Reports whole processes of entree-cli, from start to exit. NEW in the words stands for a path that is not
/// taken.
void timeCommand(const Subject& subject, const QString& library, const QString& words, int runs = 1);

/// Prints the median, the 99th percentile and the worst.
void report(const Subject& subject, const QString& what, Samples samples, qint64 peakKilobytes = 0);

void benchCommands(const Subject& subject);
void benchRecommenders(const Subject& subject);
void benchLab(const Subject& subject);
void benchStudy(const Subject& subject);
void benchWindow(const Subject& subject);

/// What a fresh process of this program does for benchWindow. Returns the exit status.
int runWindowTask(const QStringList& arguments);

} // namespace entree::bench
