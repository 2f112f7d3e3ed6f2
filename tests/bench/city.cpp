#include "engine/formats/csv.h"
#include "tests/bench/paints.h"
#include "tests/support/desk.h"
#include "tests/support/own.h"
#include "tests/support/village.h"

#include <QJsonDocument>
#include <QRandomGenerator>
#include <QTest>

namespace entree::bench {
namespace {

/// The table's rows as Overpass would give them.
QByteArray asMap(const QList<QStringList>& rows)
{
    QJsonArray elements;
    for (const QStringList& row : rows.mid(1)) {
        const QJsonObject tags{{u"amenity"_s, u"restaurant"_s}, {u"name"_s, row[0]},
                               {u"cuisine"_s, row[1]},          {u"addr:street"_s, row[5]},
                               {u"opening_hours"_s, row[8]},    {u"website"_s, row[9]}};
        elements << QJsonObject{{u"type"_s, u"node"_s},
                                {u"id"_s, elements.size() + 1},
                                {u"lat"_s, row[6].toDouble()},
                                {u"lon"_s, row[7].toDouble()},
                                {u"tags"_s, tags}};
    }
    return QJsonDocument(QJsonObject{{u"elements"_s, elements}}).toJson();
}

void browse(const Subject& subject)
{
    const std::array buttons{"cheaper", "nicer",     "traditional", "creative",   "livelier",
                             "casual",  "dressier",  "closer",      "neighbour1", "more",
                             "back",    "compound1", "wish1"};
    std::optional<test::Desk> desk;
    report(subject, u"window: start"_s, {timed([&] { desk.emplace(subject.library); })});
    PaintCounter paints;
    QRandomGenerator random(1);
    std::map<QString, Samples> samples;
    const auto click = [&](const char* name) {
        if (QWidget* button = desk->find(name); button != nullptr && button->isEnabled()) {
            samples[u"window: a click in Browse"_s].push_back(
                paints.untilPainted([&] { QTest::mouseClick(button, Qt::LeftButton); }));
        }
        if (auto* landmark = desk->find<QLineEdit>("landmark")) {
            landmark->setText(u"50.5, 8.5"_s);
            desk->click("goCloser");
        }
    };
    for (int visit = 0; visit < 30; ++visit) {
        const Catalog& catalog = desk->library().catalog();
        for (const QChar letter :
             folded(catalog.nameOf(random.bounded(static_cast<quint32>(catalog.restaurants().size()))))) {
            samples[u"window: a letter of a name"_s].push_back(
                paints.untilPainted([&] { QTest::keyClicks(&desk->get("name"), letter); }));
        }
        click("findSimilar");
        for (int step = 0; step < 15; ++step) {
            click(buttons.at(random.bounded(static_cast<quint32>(buttons.size()))));
        }
        click("choose");
        click("newSearch");
    }
    for (const auto& [what, times] : samples) {
        report(subject, what, times);
    }
}

} // namespace

void benchCity(int size)
{
    const test::Scratch scratch;
    const Subject subject{u"%1k"_s.arg(size / 1000), scratch.library()};
    const QByteArray table = test::madeUpCity(size);
    QList<QStringList> rows;
    splitRows(table, ',', [&](int, const QStringList& cells) { rows << cells; });
    const auto time = [&](const QString& what, const QString& library, const QStringList& arguments) {
        report(subject, u"entree-cli "_s + what, {timedCommand(library, arguments)});
    };
    const QString csv = scratch.write(u"city.csv"_s, table);
    time(u"import, CSV"_s, subject.library, {u"import"_s, csv});
    time(u"import, the same again"_s, subject.library, {u"import"_s, csv});
    time(u"import, xlsx"_s, scratch.filePath(u"second"_s),
         {u"import"_s, scratch.write(u"city.xlsx"_s, test::workbookOf({{u"s"_s, rows}}))});
    time(u"import, Overpass JSON"_s, scratch.filePath(u"third"_s),
         {u"import"_s, scratch.write(u"city.json"_s, asMap(rows))});
    time(u"recommend"_s, subject.library, {u"recommend"_s, u"--like"_s, u"sample/1"_s});
    browse(subject);
}

} // namespace entree::bench
