#include "engine/recommend/language/expression.h"
#include "tests/support/checks.h"
#include "tests/support/village.h"

using namespace entree;
using namespace entree::test;

namespace {

QString canonical(const QString& text)
{
    return villageAdvisor(text)->expression();
}

} // namespace

class ExpressionTest : public QObject {
    Q_OBJECT

private slots:

    void spellingIsMadeCanonical()
    {
        QCOMPARE(canonical(u" Cascade ( KB,cfh( peers = 20 ) ) "_s), u"cascade(kb, cfh(peers=20))"_s);
        QCOMPARE(canonical(u"kb()"_s), u"kb"_s);
    }

    void aMistakeIsPointedAt()
    {
        QCOMPARE(failureOf([] { canonical(u"cascade(kb, cfx)"_s); }).section(u'\n', 1),
                 u"  cascade(kb, cfx)\n              ^"_s);
        VERIFY_FAILS(canonical(u"casade(kb, cfh)"_s), u"Did you mean “cascade”?");
        VERIFY_FAILS(canonical(u"cascade(kb)"_s), u"takes two recommenders");
        VERIFY_FAILS(canonical(u"cascade(kb, cfh"_s), u"closing bracket is missing");
        VERIFY_FAILS(canonical(u"kb cfh"_s), u"should end here");
        VERIFY_FAILS(canonical(u""_s), u"name is missing");
        VERIFY_FAILS(canonical(u"cfh(peer=3)"_s), u"Did you mean “peers”?");
        VERIFY_FAILS(canonical(u"cfh(peers=0)"_s), u"whole number");
        VERIFY_FAILS(canonical(u"cfh(peers=1, peers=2)"_s), u"given twice");
        VERIFY_FAILS(canonical(u"cascade("_s.repeated(10'000)), u"at most 500 characters");
    }

    void aHybridFindsCandidatesByItsPrimarysRules()
    {
        QCOMPARE(villageAdvisor(u"cascade(entree, cfh)"_s)->rules(), Rules::Original);
        QCOMPARE(villageAdvisor(u"cascade(cfh, entree)"_s)->rules(), Rules::Modern);
    }
};

QTEST_GUILESS_MAIN(ExpressionTest)
#include "expression_test.moc"
