#include "tests/support/own.h"

#include "engine/base/random.h"
#include "engine/conversation/phrases.h"
#include "engine/formats/bundled.h"
#include "tests/support/village.h"

namespace entree::test {

QString ownFixture(const char* name)
{
    return u"" ENTREE_SOURCE_DIR "/tests/fixtures/own/"_s + QLatin1StringView(name);
}

OwnData readOwn(const QByteArray& bytes, const QString& name, const ImportChoices& choices)
{
    return readOwnFile(bytes, name, choices, *bundled::knowledge(), {});
}

QStringList linesOf(const OwnData& data)
{
    const Guide guide(data.catalog, bundled::knowledge());
    QStringList lines;
    for (RestaurantIndex place = 0; place < data.catalog.restaurants().size(); ++place) {
        const Restaurant& facts = data.catalog.restaurants()[place];
        const Details& details = facts.details;
        lines << QStringList{facts.sourceId,
                             facts.name,
                             guide.cuisineNames(place).join(u'+'),
                             QString::number(facts.price.value_or(0)),
                             QString::number(facts.quality.overall.value_or(0)),
                             guide.featureLabels(place).join(u'+'),
                             details.position ? details.position->text() : QString(),
                             details.address,
                             details.hours,
                             details.phone}
                     .join(u'|');
    }
    return lines;
}

QByteArray workbookOf(const std::vector<std::pair<QString, QList<QStringList>>>& sheets)
{
    FileSet files;
    QString list;
    QString links;
    QString strings;
    int stringCount = 0;
    for (const auto& [name, rows] : sheets) {
        const QString id = QString::number(files.size());
        list += uR"(<sheet name="%1" r:id="r%2"/>)"_s.arg(name, id);
        links += uR"(<Relationship Id="r%1" Target="worksheets/s%1.xml"/>)"_s.arg(id);
        QString xml;
        for (const QStringList& cells : rows) {
            xml += u"<row>"_s;
            for (const QString& cell : cells) {
                bool isNumber = false;
                const double number = cell.toDouble(&isNumber);
                xml += isNumber ? u"<c><v>%1</v></c>"_s.arg(number, 0, 'g', 17)
                                : uR"(<c t="s"><v>%1</v></c>)"_s.arg(stringCount++);
                strings += isNumber ? QString() : u"<si><t>%1</t></si>"_s.arg(cell.toHtmlEscaped());
            }
            xml += u"</row>"_s;
        }
        files[u"xl/worksheets/s%1.xml"_s.arg(id)] =
            "<worksheet><sheetData>" + xml.toUtf8() + "</sheetData></worksheet>";
    }
    files[u"xl/workbook.xml"_s] = "<workbook><sheets>" + list.toUtf8() + "</sheets></workbook>";
    files[u"xl/_rels/workbook.xml.rels"_s] = "<Relationships>" + links.toUtf8() + "</Relationships>";
    files[u"xl/sharedStrings.xml"_s] = "<sst>" + strings.toUtf8() + "</sst>";
    return pack(files, Packing::Zip);
}

QByteArray madeUpCity(int count)
{
    const QStringList& cuisines = bundled::knowledge()->network.names();
    const QStringList words =
        u"Golden Little Blue Old Royal Happy Corner Garden House Kitchen Table Harbour Lantern Olive Pepper"_s
            .split(u' ');
    const QStringList features =
        u"Terrace|Romantic|Live Music|Quirky|Traditional|Fine Dining|Takeaway|Wheelchair Access|Buffet"_s
            .split(u'|');
    Random random(8);
    const auto anyOf = [&](const QStringList& all) {
        return all[static_cast<qsizetype>(std::min(random.below(all.size()), random.below(all.size())))];
    };
    QByteArray text = "name,cuisine,price,rating,features,address,latitude,longitude,hours,website\n";
    for (int number = 0; number < count; ++number) {
        QStringList cells{anyOf(words)};
        cells.back() += u" %1 %2"_s.arg(anyOf(words)).arg(number);
        cells << anyOf(cuisines);
        cells.back() += random.below(3) == 0 ? u';' + anyOf(cuisines) : QString();
        cells << QString(static_cast<qsizetype>(random.below(5)), u'$')
              << QString::number(static_cast<double>(25 + random.below(26)) / 10) << anyOf(features);
        cells.back() += u';' + anyOf(features);
        cells << u"%1 Street %2"_s.arg(anyOf(words)).arg(number % 200)
              << QString::number(50 + random.fraction(), 'f', 6)
              << QString::number(8 + random.fraction(), 'f', 6)
              << u"Mo-Sa %1:00-23:00"_s.arg(10 + random.below(9)) << u"https://example.org/%1"_s.arg(number);
        text += cells.join(u',').toUtf8() + '\n';
    }
    return text;
}

} // namespace entree::test
