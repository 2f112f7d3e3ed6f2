#pragma once

#include <QJsonArray>
#include <QJsonObject>

namespace entree::test {

/// What a command line did.
struct Outcome {
    int status;
    QString out;
    QString err;

    /// Each line of the output.
    QList<QJsonObject> lines() const;
    QJsonObject json() const { return lines().value(0); }
};

/// Runs entree-cli's code in this process.
Outcome command(const QString& library, QStringList arguments, const QString& input = {});
/// The arguments are split at spaces.
Outcome command(const QString& library, const char* arguments, const QString& input = {});

/// The ids under "results".
QStringList idsIn(const QJsonObject& answer);

} // namespace entree::test
