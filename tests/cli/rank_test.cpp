#include "tests/support/checks.h"
#include "tests/support/command.h"
#include "tests/support/village.h"

using namespace entree;
using namespace entree::test;

namespace {

QStringList ranked(const QString& library, const QString& expression, const char* lines)
{
    return command(library, {u"rank"_s, u"--using"_s, expression},
                   QString::fromUtf8(lines).replace(u'\'', u'"').replace(u';', u'\n'))
        .out.remove(u'"')
        .remove(u"chicago/"_s)
        .remove(u"mexico/"_s)
        .split(u'\n', Qt::SkipEmptyParts);
}

} // namespace

class RankTest : public QObject {
    Q_OBJECT

private slots:

    void eachProfileGetsGroupsOfTiesWithoutItselfOrTheUnscored()
    {
        const Scratch scratch;
        const QStringList lines =
            ranked(scratch.libraryWith(villageFolder()), u"kb"_s,
                   "{'profile':[['chicago/1','browse'],['chicago/0','nicer'],['chicago/"
                   "0','cheaper']]};{'profile':[]};"
                   "{'profile':[['chicago/99','exit']]};{'profile':[['chicago/1','hate']]};{'steps':[]}");
        QCOMPARE(lines.mid(0, 2), (QStringList{u"{ranking:[[2,3],[4],[8],[7],[5,9]]}"_s, u"{ranking:[]}"_s}));
        QCOMPARE(lines.mid(2).filter(u"{error:"_s).size(), 3);
    }

    void withoutPeopleDmSaysWhatItNeeds()
    {
        const Scratch scratch;
        const Outcome outcome = command(scratch.library(), "rank --using mixed(kb,dm)");
        QCOMPARE(outcome.status, 1);
        VERIFY_CONTAINS(outcome.err, u"Restaurant & consumer data");
    }

    void dmFollowsThePersonsTraits()
    {
        const Scratch scratch;
        const QString library = scratch.libraryWith(townFolder());
        QCOMPARE(ranked(library, u"dm"_s,
                        "{'profile':[],'person':{'budget':'Low'}};{'profile':[],'person':{'smoker':true}};{'"
                        "profile':[]}"),
                 (QStringList{u"{ranking:[[1],[3],[2]]}"_s, u"{ranking:[[2],[1]]}"_s,
                              u"{ranking:[[1,2],[3]]}"_s}));
        QCOMPARE(ranked(library, u"dm(budget=high)"_s, "{'profile':[],'person':{'budget':'low'}}"),
                 QStringList{u"{ranking:[[2],[1,3]]}"_s});
        VERIFY_CONTAINS(command(library, "rank --using dm(budget=hihg)").err, u"Did you mean “high”?");
        VERIFY_CONTAINS(ranked(library, u"dm"_s, "{'profile':[],'person':{'religion':'none'}}").value(0),
                        u"There are: born, budget, smoker");
    }

    void explicitRatingsFeedTheCollaborativeRecommenders()
    {
        const Scratch scratch;
        QCOMPARE(ranked(scratch.libraryWith(townFolder()), u"cfp"_s, "{'profile':[['mexico/2',1]]}"),
                 QStringList{u"{ranking:[[1,3]]}"_s});
        QCOMPARE(command(scratch.library(), {u"import"_s, townFolder()}).out,
                 u"Nothing new was imported.\n"_s);
    }

    void dmSaysWhereThePeopleAre()
    {
        const Scratch scratch;
        scratch.libraryWith(villageFolder());
        VERIFY_CONTAINS(command(scratch.libraryWith(townFolder()), "recommend --like wave --using dm").err,
                        u"It has some in Mexico");
        VERIFY_CONTAINS(command(scratch.library(), "rank --using dm(peer=5)").err,
                        u"Did you mean “peers”?\n  dm(peer=5)\n     ^");
    }

    void kbAsksForNoMoreOfWhatWasRatedBadly()
    {
        const Scratch scratch;
        const QStringList lines =
            ranked(scratch.libraryWith(villageFolder()), u"kb"_s,
                   "{'profile':[['chicago/2',-1]]};{'profile':[['chicago/2',1],['chicago/5',-1]]}");
        QVERIFY(lines.at(0) == u"{ranking:[]}" && lines.at(1).startsWith(u"{ranking:[[3],"));
    }

    void aGuideWithoutDollarsGetsNone()
    {
        const Scratch scratch;
        VERIFY_CONTAINS(command(scratch.libraryWith(townFolder()), "list").out, u"Mexican · $$\n");
    }

    void aMixedListNamesEachSource()
    {
        const Scratch scratch;
        const QJsonValue results = command(scratch.libraryWith(villageFolder()),
                                           "recommend --json --like wave --using mixed(kb,cfh)")
                                       .json()
                                       .value(u"results");
        QVERIFY(results[0][u"source"] == u"kb"_s && results[1][u"source"] == u"cfh"_s &&
                results[1][u"id"] == u"chicago/1"_s);
    }
};

QTEST_GUILESS_MAIN(RankTest)
#include "rank_test.moc"
