#include "tests/support/checks.h"
#include "tests/support/command.h"
#include "tests/support/village.h"

using namespace entree;
using namespace entree::test;

class RealConsumersTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { REQUIRE_REAL_DATA(); }

    void theArchiveImportsWhole()
    {
        const Scratch scratch;
        const Outcome outcome = command(scratch.library(), {u"import"_s, QFileInfo(realArchive()).path() +
                                                                             u"/../consumers/RCdata.zip"_s});
        QCOMPARE(outcome.out, u"Imported 130 restaurants, 138 people and 1161 ratings.\n"_s.replace(
                                  u"1161"_s, QLocale().toString(1161)));
        QCOMPARE(
            scratch.rows("SELECT count(*) FROM restaurant WHERE city > 0 AND name LIKE '%El Rincón de%'"),
            QStringList{u"2"_s});
        QCOMPARE(scratch.rows("SELECT count(*) FROM rating GROUP BY value").join(u' '), u"254 421 486"_s);
        const auto top = [&](const char* arguments) {
            return idsIn(command(scratch.library(), arguments).json());
        };
        const QStringList thrifty = top("recommend --json --like kiku --using dm(budget=low,smoker=true)");
        QCOMPARE(thrifty.size(), 10);
        QVERIFY(thrifty != top("recommend --json --like kiku --using dm(budget=high,smoker=false)"));

        const Outcome study =
            command(scratch.library(), "evaluate rank --using dm cfp random --condition S5");
        VERIFY_CONTAINS(study.out, u"An explicit rating above the middle of its scale is a like");
        VERIFY_CONTAINS(study.out, u"city mexico");
        VERIFY_CONTAINS(command(scratch.library(), "evaluate rank --using dm --split time").err,
                        u"cannot be split by time");
    }
};

QTEST_GUILESS_MAIN(RealConsumersTest)
#include "consumers_test.moc"
