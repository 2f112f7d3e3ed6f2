#include "engine/formats/tables.h"
#include "tests/support/checks.h"

using namespace entree;
using namespace entree::test;

namespace {

Table sample()
{
    return {.columns = {{u"name"_s, u"Name"_s}, {u"hit"_s, u"Hit & miss"_s, 1, true}},
            .rows = {{{u"name"_s, uR"(=cmd("a", b))"_s}, {u"hit"_s, -0.125}},
                     {{u"name"_s, uR"(my_run\#1)"_s}, {u"hit"_s, QJsonValue()}}}};
}

} // namespace

class TablesTest : public QObject {
    Q_OBJECT

private slots:

    void csvKeepsTextAsTextAndNumbersWhole()
    {
        QCOMPARE(toCsv(sample()), u"name,hit\r\n\"'=cmd(\"\"a\"\", b)\",-0.125\r\nmy_run\\#1,\r\n"_s);
    }

    void latexEscapesWhatItMust()
    {
        const QString latex = toLatex(sample(), u"seed\n1"_s);
        QVERIFY(latex.startsWith(
            u"% seed 1\n\\begin{tabular}{lr}\n\\toprule\nName & Hit \\& miss \\\\\n\\midrule\n"));
        VERIFY_CONTAINS(latex, u"-12.5\\% \\\\\nmy\\_run\\textbackslash{}\\#1 & -- \\\\\n\\bottomrule");
    }
};

QTEST_GUILESS_MAIN(TablesTest)
#include "tables_test.moc"
