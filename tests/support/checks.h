#pragma once

#include "engine/base/error.h"
#include "engine/base/text.h"

#include <QTest>

#include <rapidcheck.h>

namespace entree::test {

/// The message of the Error that the work throws, or "no error".
QString failureOf(const std::function<void()>& work);

/// Checks the property on inputs from a fixed seed.
template <typename Property>
bool holds(Property property)
{
    qputenv("RC_PARAMS", "seed=1996 max_success=200");
    return rc::check(std::move(property));
}

/// A generated number from 0 to below `limit`, for use within a property.
inline unsigned below(std::size_t limit)
{
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0U, static_cast<unsigned>(limit)));
}

/// The real UCI zip, or nothing if ENTREE_TEST_DATA lacks it.
QString realArchive();

} // namespace entree::test

#define VERIFY_CONTAINS(text, part)                                                                          \
    do {                                                                                                     \
        const QString& checkedText = QString(text);                                                          \
        QVERIFY2(checkedText.contains(part), qPrintable(checkedText));                                       \
    } while (false)

#define VERIFY_FAILS(statement, part) VERIFY_CONTAINS(entree::test::failureOf([&] { statement; }), part)

/// For initTestCase().
#define REQUIRE_REAL_DATA()                                                                                  \
    do {                                                                                                     \
        if (entree::test::realArchive().isEmpty()) {                                                         \
            QVERIFY2(qEnvironmentVariableIsEmpty("ENTREE_REQUIRE_DATA"),                                     \
                     "The real data is required but missing.");                                              \
            QSKIP("No real data: set ENTREE_TEST_DATA to a folder that has UCI's zip under entree/.");       \
        }                                                                                                    \
    } while (false)
