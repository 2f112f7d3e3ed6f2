#include "engine/base/files.h"
#include "engine/base/text.h"
#include "engine/formats/uci/layout.h"
#include "engine/ratings/visit.h"
#include "tests/support/checks.h"

using namespace entree;
using namespace entree::test;

class ActionTableTest : public QObject {
    Q_OBJECT

private slots:
    /// docs/data.md has one row for each verb: its rating, its row of Table VI and its letter.
    void theDocumentedTableIsWhatTheCodeDoes()
    {
        const QStringList lines =
            QString::fromUtf8(readFile(u"" ENTREE_SOURCE_DIR "/docs/data.md"_s)).split(u'\n');
        for (const QString& name : verbNames.all()) {
            const QStringList rows = lines.filter(QRegularExpression(uR"(^\| `%1` \|)"_s.arg(name)));
            QVERIFY2(rows.size() == 1, qPrintable(name));
            const std::vector<Step> steps =
                standingSteps(std::array{Event{.verb = *verbNames.find(name), .restaurant = 0}});
            QString expected = u"| none | none | none |"_s;
            if (!steps.empty()) {
                const Action action = steps.front().action;
                const QChar letter = uci::letterOf(action);
                expected = u"| %1 | %2 | %3 |"_s.arg(
                    ratingOf(steps.front()).value > 0 ? u"+1"_s : u"−1"_s,
                    action == Action::Closer ? u"its own"_s : capitalised(actionNames[action]),
                    letter.isNull() ? (action == Action::Entry ? u"entry point"_s : u"end point"_s)
                                    : QString(letter));
            }
            QVERIFY2(rows.front().endsWith(expected),
                     qPrintable(rows.front() + u" should end in "_s + expected));
        }
    }
};

QTEST_GUILESS_MAIN(ActionTableTest)
#include "action_table_test.moc"
