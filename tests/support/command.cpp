#include "tests/support/command.h"

#include "app/cli/cli.h"
#include "engine/base/text.h"

#include <QJsonDocument>

#include <sstream>

namespace entree::test {

QList<QJsonObject> Outcome::lines() const
{
    QList<QJsonObject> objects;
    for (const QString& line : out.split(u'\n', Qt::SkipEmptyParts)) {
        objects << QJsonDocument::fromJson(line.toUtf8()).object();
    }
    return objects;
}

Outcome command(const QString& library, QStringList arguments, const QString& input)
{
    std::istringstream in(input.toStdString());
    std::ostringstream out;
    std::ostringstream err;
    const int status = cli::run(arguments << u"--library"_s << library, in, out, err);
    return {status, QString::fromStdString(out.str()), QString::fromStdString(err.str())};
}

Outcome command(const QString& library, const char* arguments, const QString& input)
{
    return command(library, QString::fromUtf8(arguments).split(u' ', Qt::SkipEmptyParts), input);
}

QStringList idsIn(const QJsonObject& answer)
{
    QStringList ids;
    for (const QJsonValue result : answer[u"results"].toArray()) {
        ids << result[u"id"].toString();
    }
    return ids;
}

} // namespace entree::test
