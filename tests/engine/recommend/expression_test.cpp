#include "engine/recommend/language/recipes.h"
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

    void optionsAreCheckedAndSpeltOneWay()
    {
        QCOMPARE(canonical(u"weighted(cn,cfp(ratings=SCALAR,peers=2e1),weight=.30)"_s),
                 u"weighted(cn, cfp(peers=20, ratings=scalar), weight=0.3)"_s);
        for (const QString& wrong : {u"1.5"_s, u"nan"_s, u"-0.1"_s, u"half"_s}) {
            VERIFY_FAILS(canonical(u"weighted(cn, cfp, weight=%1)"_s.arg(wrong)), u"a number from 0 to 1");
        }
        VERIFY_FAILS(canonical(u"cn(method=winow)"_s), u"Did you mean “winnow”?");
    }

    void tableFourRunsOrSaysWhoseExclusionItIs()
    {
        const QStringList techniques{u"cfp"_s, u"cn"_s, u"dm"_s, u"kb"_s};
        std::map<QString, int> cells;
        for (const QString& method : u"weighted mixed switch combine cascade augment meta"_s.split(u' ')) {
            const bool isOrdered = method == u"cascade" || method == u"augment" || method == u"meta";
            for (const QString& a : techniques) {
                for (const QString& b : techniques) {
                    if (isOrdered ? a != b : a < b) {
                        const QString failure =
                            failureOf([&] { checkedExpression(u"%1(%2, %3)"_s.arg(method, a, b)); });
                        ++cells[failure.contains(u"Burke rules it out") ? u"paper"_s
                                : failure.contains(u"ours")             ? u"ours"_s
                                                                        : failure];
                    }
                }
            }
        }
        QCOMPARE(cells, (std::map<QString, int>{{u"no error"_s, 54}, {u"paper"_s, 4}, {u"ours"_s, 2}}));
        VERIFY_FAILS(canonical(u"meta(cn, cfh)"_s), u"reasons for ratings");
        VERIFY_FAILS(canonical(u"mixed(kb, augment(cn, ease))"_s), u"\n            ^");
    }

    void theStudyOf2007HasItsFortyOne()
    {
        const QStringList study = hybridsOf2007();
        std::map<QString, int> methods;
        for (const QString& hybrid : QSet(study.begin(), study.end())) {
            ++methods[checkedExpression(hybrid).name];
        }
        QCOMPARE(methods, (std::map<QString, int>{{u"weighted"_s, 5},
                                                  {u"switch"_s, 10},
                                                  {u"cascade"_s, 10},
                                                  {u"combine"_s, 3},
                                                  {u"augment"_s, 7},
                                                  {u"meta"_s, 6}}));
    }

    void aHybridFindsCandidatesByItsPrimarysRules()
    {
        QCOMPARE(villageAdvisor(u"cascade(entree, cfh)"_s)->rules(), Rules::Original);
        QCOMPARE(villageAdvisor(u"cascade(cfh, entree)"_s)->rules(), Rules::Modern);
    }
};

QTEST_GUILESS_MAIN(ExpressionTest)
#include "expression_test.moc"
