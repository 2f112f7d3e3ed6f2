#include "tests/support/checks.h"

using namespace entree;
using namespace entree::test;

class TextTest : public QObject {
    Q_OBJECT

private slots:
    void foldingForgivesCaseAccentsAndPunctuation()
    {
        QCOMPARE(folded(u"  GREEN'S  "), u"greens"_s);
        QCOMPARE(folded(u"Café Ba-Ba-Reeba!"), u"cafe ba ba reeba"_s);
        QCOMPARE(folded(u"Cafe\u0301 d’Or"), u"cafe dor"_s);
        QCOMPARE(folded(u"Smørrebrød & Soße"), u"smorrebrod and sosse"_s);
        QCOMPARE(folded(u"R.J. Grunts"), u"rj grunts"_s);
    }

    void foldingTellsWhereEachLetterCameFrom()
    {
        std::vector<qsizetype> origins;
        QCOMPARE(folded(u"L'æ b", &origins), u"lae b"_s);
        QCOMPARE(origins, (std::vector<qsizetype>{0, 2, 2, 4, 4}));
    }

    void typosAreCountedAgainstTheNearestPart()
    {
        QCOMPARE(typosWithin(u"chinois", u"the chinois on main"), 0);
        QCOMPARE(typosWithin(u"chinois on man", u"chinois on main"), 1);
        QCOMPARE(typosWithin(u"chinios", u"chinois on main"), 1);
        QCOMPARE(typosWithin(u"xyz", u"chinois"), 3);
    }

    void theNearestChoiceIsSuggestedOnlyIfNear()
    {
        QCOMPARE(didYouMean(u"Tai"_s, {u"Tapas"_s, u"Thai"_s}), u" Did you mean “Thai”?"_s);
        QCOMPARE(didYouMean(u"Martian"_s, {u"Tapas"_s, u"Thai"_s}), QString());
    }

    void capitalsBecomeTitleCase()
    {
        const QStringList names =
            u"Yoshi's Cafe|Chinois on Main|The Ivy at the Shore|L'Orangerie|McCoy's BBQ|Louis XVI|"
            "Mr. B's|J.C. Hillary's Ltd.|Locke-Ober Cafe|302 West|École"_s.split(u'|');
        for (const QString& name : names) {
            QCOMPARE(titleCased(name.toUpper()), name);
        }
        QCOMPARE(titleCased(u"LuLu RESTAURANT"_s), u"LuLu RESTAURANT"_s);
        QCOMPARE(titleCased(u"PIZZA HALL (Bklyn)"_s), u"Pizza Hall (Bklyn)"_s);
    }
};

QTEST_GUILESS_MAIN(TextTest)
#include "text_test.moc"
