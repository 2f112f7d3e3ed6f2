#include "tests/support/checks.h"

#include <QDir>

namespace entree::test {

QString failureOf(const std::function<void()>& work)
{
    try {
        work();
    } catch (const Error& error) {
        return error.text();
    }
    return u"no error"_s;
}

QString realArchive()
{
    const QDir data(qEnvironmentVariable("ENTREE_TEST_DATA", u"" ENTREE_SOURCE_DIR "/../shared/data"_s));
    const QString path = data.absoluteFilePath(u"entree/entree+chicago+recommendation+data.zip"_s);
    return QFileInfo::exists(path) ? path : QString();
}

} // namespace entree::test
