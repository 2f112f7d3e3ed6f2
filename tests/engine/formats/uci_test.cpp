#include "engine/formats/folder_writer.h"
#include "engine/formats/uci/layout.h"
#include "engine/formats/uci/reader.h"
#include "engine/formats/uci/writer.h"
#include "tests/support/checks.h"
#include "tests/support/village.h"

#include <QStringEncoder>

using namespace entree;
using namespace entree::test;

namespace {

constexpr QLatin1StringView logFile("session/session.1997-Q1");

FileSet rewritten(const SourceFiles& files)
{
    const Dataset data = uci::read(files, {});
    return data.skipped.empty() ? uci::write(data.catalog, data.sessions) : FileSet();
}

Dataset withLine(const QString& path, const QByteArray& line)
{
    SourceFiles files = villageFiles();
    files.contents[path] += line;
    return uci::read(files, {});
}

} // namespace

class UciTest : public QObject {
    Q_OBJECT

private slots:

    void gradesAreReadAndPlaceholdersAreUnknown()
    {
        const Catalog catalog = villageData().catalog;
        QCOMPARE(catalog.idOf(waveOnThePier), u"los-angeles/0"_s);
        QCOMPARE(catalog.restaurants()[koisPond].price, 3);
        QCOMPARE(catalog.restaurants()[koisPond].quality, (Quality{4, 3, 3}));
        QCOMPARE(catalog.restaurants()[mysteryCafe].price, std::nullopt);
        QCOMPARE(catalog.restaurants()[mysteryCafe].quality, Quality{});
    }

    void zeroIsARestaurantExceptAsTheEntry()
    {
        const std::vector<Session> sessions = villageData().sessions;
        QCOMPARE(sessions.at(0).steps, (std::vector<Step>{{waveOnThePier, Action::Entry},
                                                          {koisPond, Action::Cheaper},
                                                          {noodleNook, Action::Exit}}));
        QCOMPARE(sessions.at(1).steps, (std::vector<Step>{{thaiTop, Action::Nicer}}));
        QCOMPARE(sessions.at(3).steps, (std::vector<Step>{{bierUndBrot, Action::Browse},
                                                          {tacoShed, Action::Cuisine},
                                                          {greenFork, Action::Closer},
                                                          {koisPond, Action::Exit}}));
    }

    void visitorsAreNumberedAndRepeatedLinesKept()
    {
        const std::vector<Session> sessions = villageData().sessions;
        QCOMPARE(sessions.size(), 4U);
        QVERIFY(sessions[0].visitor == 1 && sessions[1].visitor == 2 && sessions[3].visitor == 1);
        QVERIFY(sessions[1].key != sessions[2].key);
    }

    void aLinesKeyIsFixedAndOwesNothingToTheHost()
    {
        // Libraries hold these keys: md5 of "chicago 852202800000 chicago/4:nicer #1".
        QCOMPARE(villageData().sessions.at(2).key.toString(QUuid::Id128),
                 u"dc64ce4b8dfb290a148f86ff989895f2"_s);
    }

    void timesSurviveTheFormat()
    {
        QCOMPARE(uci::parseTime(u"02/Jan/1970:00:01:02").value().time_since_epoch().count(), 86'462'000);
        for (const auto* wrong :
             {u"30/Feb/1997:10:00:00", u"01/Foo/1997:10:00:00", u"01/Jan/1997:24:00:00", u"1997-01-01"}) {
            QVERIFY(!uci::parseTime(wrong));
        }
        QVERIFY(holds([] {
            const Time time{std::chrono::seconds(below(4'000'000'000))};
            RC_ASSERT(uci::parseTime(uci::formatTime(time)) == time);
        }));
    }

    void filesAsPeopleSaveThemReadTheSame()
    {
        const std::vector<std::function<QByteArray(QByteArray)>> ways{
            [](QByteArray text) { return text.replace("\n", "\r\n"); },
            [](QByteArray text) { return text.replace("\n", "\r"); },
            [](QByteArray text) { return text.replace("\n", "\t\t\n\n \n"); },
            [](QByteArray text) { return text.replace("\t", "  \t "); },
            [](const QByteArray& text) { return text.chopped(1); },
            [](QByteArray text) {
                return text.replace("\t", "\"\t\"").replace("\n", "\"\n\"").prepend('"').chopped(1);
            },
            [](const QByteArray& text) { return "\xEF\xBB\xBF" + text; },
            [](const QByteArray& text) {
                return QByteArray(QStringEncoder(QStringConverter::Utf16,
                                                 QStringConverter::Flag::WriteBom)(QString::fromUtf8(text)));
            }};
        for (const auto& saved : ways) {
            SourceFiles files = villageFiles();
            for (auto& [path, content] : files.contents) {
                content = saved(content);
            }
            QCOMPARE(rewritten(files), rewritten(villageFiles()));
        }
    }

    void anotherEncodingIsRefusedByName()
    {
        VERIFY_FAILS(withLine(u"data/chicago.txt"_s, "10\tCaf\xE9\t128\n"),
                     u"data/chicago.txt:11: This is not UTF-8");
    }

    void aBadLineIsLeftOutWithItsPlace()
    {
        const QString city = u"data/chicago.txt"_s;
        const std::vector<std::tuple<QString, QByteArray, QString>> cases{
            {logFile, "yesterday\thost\t0\t1", u":5: The first field is not a date"_s},
            {logFile, "02/Jan/1997:10:00:00\thost\t0", u":5: A session needs"_s},
            {logFile, "02/Jan/1997:10:00:00\thost\t0\t1X\t1", u":5: The step “1X”"_s},
            {logFile, "02/Jan/1997:10:00:00\thost\t0\t77M\t1", u":5: Chicago has no restaurant 77"_s},
            {logFile, "02/Jan/1997:10:00:00\thost\t1Z\t1", u":5: The entry point “1Z”"_s},
            {logFile, "02/Jan/1997:10:00:00\thost\t0\t1M", u":5: “1M” is not a restaurant's number"_s},
            {city, "0000003\tAgain\t128", u":11: Restaurant 3 is listed twice"_s},
            {city, "0000010\tOdd\t999", u":11: Feature 999 is not in features.txt"_s},
            {city, "0000010\t128 014", u":11: A restaurant needs"_s},
            {city, "0000010 No tabs 128", u":11: A restaurant needs"_s},
            {u"data/paris.txt"_s, "1\tLa\t128", u": This file belongs to no city"_s}};
        for (const auto& [path, line, complaint] : cases) {
            const Dataset data = withLine(path, line);
            QCOMPARE(data.skipped.size(), 1U);
            VERIFY_CONTAINS(data.skipped.front().text(), path + complaint);
            QCOMPARE(data.sessions.size(), 4U);
            QCOMPARE(data.catalog.restaurants().size(), 13U);
        }
        VERIFY_FAILS(withLine(logFile, QByteArray("rubbish\n").repeated(20'000)),
                     u"More than 10000 lines cannot be read");
    }

    void writingGivesTheSameFilesWithoutTheHosts()
    {
        FileSet expected = villageFiles().contents;
        expected[logFile].replace("first.example", "visitor-1").replace("192.0.2.7", "visitor-2");
        QCOMPARE(rewritten(villageFiles()), expected);
    }

    void savingNeverReplacesAnything()
    {
        const Scratch scratch;
        scratch.write(u"session/notes"_s, "mine");
        VERIFY_FAILS(writeNewFiles(villageFiles().contents, scratch.path(), {}), u"never replaced");
        QCOMPARE(QDir(scratch.path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot),
                 QStringList{u"session"_s});
    }
};

QTEST_GUILESS_MAIN(UciTest)
#include "uci_test.moc"
