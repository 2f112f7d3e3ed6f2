#include "engine/base/files.h"
#include "engine/base/text.h"
#include "tests/support/checks.h"
#include "tests/support/command.h"
#include "tests/support/village.h"

#include <QJsonArray>
#include <QJsonDocument>

using namespace entree;
using namespace entree::test;

namespace {

/// The village, with a name that a spreadsheet would run, and one recorded visit.
struct Exported {
    Scratch scratch;
    Outcome outcome;

    explicit Exported(const QString& format, const QString& sessions = u"local"_s)
    {
        scratch.libraryWith(villageFolder());
        scratch.rows(R"sql(UPDATE restaurant SET name = '=Cmd("a, b")' WHERE name = 'Taco Shed')sql");
        command(scratch.library(), "dialog --json --record --as Zoltana", uR"({"query": {"cuisine": "Thai"}}
{"critique": "quieter"}
{"back": true}
{"critique": ["cheaper", "creative"]}
{"critique": "cheaper"}
{"choose": true})"_s);
        outcome = command(scratch.library(), {u"export"_s, u"--format"_s, format, u"--sessions"_s, sessions,
                                              u"--to"_s, scratch.filePath(u"out"_s)});
    }

    QStringList lines(const QString& name) const
    {
        return withPlainNewlines(QString::fromUtf8(readFile(scratch.filePath(u"out/"_s + name))))
            .split(u'\n', Qt::SkipEmptyParts);
    }

    /// Of a table with no commas in the columns before it.
    QString column(const QString& name, int first, int last) const
    {
        QStringList cells = lines(name).mid(1);
        for (QString& cell : cells) {
            cell = cell.section(u',', first, last);
        }
        return cells.join(u' ');
    }
};

} // namespace

class ExportTest : public QObject {
    Q_OBJECT

private slots:

    void csvIsTidyAndItsCodebookCoversEveryColumn()
    {
        const Exported out(u"csv"_s);
        QCOMPARE(out.column(u"visits.csv"_s, 6, 9), u"chose,chicago/1,6,guided"_s);
        QCOMPARE(
            out.column(u"events.csv"_s, 2, 4),
            u"query,, quieter,chicago/4, back,chicago/0, cheaper,chicago/4,creative cheaper,chicago/1, exit,chicago/1,"_s);
        QCOMPARE(out.column(u"events.csv"_s, 8, 9),
                 u"false,false false,true false,false false,false true,false false,false"_s);
        QVERIFY(out.column(u"screens.csv"_s, 1, 3).startsWith(u"1,0,chicago/4 2,0,chicago/0 2,1,"));
        QCOMPARE(out.lines(u"ratings.csv"_s).front(), u"user_id,item_id,rating,timestamp"_s);
        QCOMPARE(out.column(u"ratings.csv"_s, 1, 2), u"chicago/4,-1 chicago/1,1"_s);
        QVERIFY(out.lines(u"restaurants.csv"_s)
                    .contains(uR"csv(chicago/9,"'=Cmd(""a, b"")",chicago,1,2,2,2,Tex-Mex,Dancing,)csv"_s));
        QStringList columns;
        for (const QString& table : u"visits events screens ratings restaurants"_s.split(u' ')) {
            const QStringList lines = out.lines(table + u".csv"_s);
            QVERIFY(lines.filter(u"Zoltana"_s, Qt::CaseInsensitive).isEmpty());
            for (const QString& name : lines.front().split(u',')) {
                columns << table + u',' + name;
            }
        }
        QCOMPARE(out.column(u"codebook.csv"_s, 0, 1), columns.join(u' '));
    }

    void aJsonLineHoldsAVisitWithItsEventsAndScreens()
    {
        const QStringList lines = Exported(u"jsonl"_s).lines(u"visits.jsonl"_s);
        QCOMPARE(lines.size(), 1);
        const QJsonValue events = QJsonDocument::fromJson(lines.front().toUtf8())[u"events"];
        QCOMPARE(events[0][u"criteria"][u"cuisine"], u"Thai"_s);
        QCOMPARE(events[0][u"elapsed_ms"], 0);
        QCOMPARE(events[3][u"screen"], QJsonArray{u"chicago/1"_s});
    }

    void aUserHasOneRatingOfARestaurantAndPeopleAreUsersToo()
    {
        const Scratch scratch;
        scratch.libraryWith(villageFolder());
        scratch.libraryWith(townFolder());
        command(scratch.library(), {u"export"_s, u"--format=recbole"_s, u"--to"_s, scratch.path()});
        const QStringList rows = QString::fromUtf8(readFile(scratch.filePath(u"entree/entree.inter"_s)))
                                     .split(u'\n', Qt::SkipEmptyParts);
        QCOMPARE(rows.front(), u"user_id:token\titem_id:token\trating:float\ttimestamp:float"_s);
        QSet<QString> pairs;
        for (const QString& row : rows) {
            pairs << row.section(u'\t', 0, 1);
        }
        QCOMPARE(pairs.size(), rows.size());
        QCOMPARE(QStringList(QString::number(rows.filter(u"person-"_s).size())),
                 scratch.rows("SELECT count(*) FROM rating"));
        QVERIFY(rows.filter(u"simulated"_s).isEmpty() && !rows.filter(u"visitor-1\t"_s).isEmpty());
    }

    void recbolesItemsHaveNoStrayQuotesOrSpaces()
    {
        const QStringList items = Exported(u"recbole"_s).lines(u"entree/entree.item"_s);
        QVERIFY(items.contains(
            u"chicago/0\tKoi's_Pond\tchicago\t3\t4\t3\t3\tJapanese Asian\tRomantic Quiet_for_Conversation"_s));
        QVERIFY(items.filter(u"\""_s).isEmpty());
    }

    void uciSaysWhatItDropsAndNothingIsReplaced()
    {
        VERIFY_CONTAINS(Exported(u"uci"_s).outcome.out, u"cannot hold screens");
        const Scratch scratch;
        scratch.write(u"ratings.csv"_s, "mine");
        VERIFY_CONTAINS(
            command(scratch.library(), {u"export"_s, u"--format=csv"_s, u"--to"_s, scratch.path()}).err,
            u"never replaced");
        QVERIFY(!QFile::exists(scratch.filePath(u"visits.csv"_s)));
        QCOMPARE(readFile(scratch.filePath(u"ratings.csv"_s)), QByteArray("mine"));
    }
};

QTEST_GUILESS_MAIN(ExportTest)
#include "export_test.moc"
