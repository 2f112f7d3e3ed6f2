#include "engine/formats/own/own_file.h"

#include "engine/base/files.h"
#include "engine/formats/own/osm.h"
#include "engine/formats/own/workbook.h"

#include <QFileInfo>
#include <QJsonDocument>

namespace entree {
namespace {

class OwnFileReader {
public:
    OwnFileReader(const ImportChoices& choices, const Knowledge& knowledge, const Job& job,
                  FileLayout& layout, OwnData& data)
        : m_choices(choices), m_knowledge(knowledge), m_job(job), m_layout(layout), m_data(data)
    {
    }

    void read(const QByteArray& bytes)
    {
        m_job.advance(tr("Reading"), 0);
        if (bytes.mid(6, 9) == "OSMHeader") {
            takeMap(placesInPbf(bytes, m_job));
        } else if (bytes.startsWith("PK\x03\x04")) {
            readWorkbook(bytes);
        } else if (bytes.startsWith("\xD0\xCF\x11\xE0")) {
            throw Error(
                tr("This is an old or a locked Excel file. Save it as .xlsx or CSV, with no password."));
        } else {
            m_layout.isText = true;
            readText(bytes, decodeText(bytes, {}, m_choices.encoding));
        }
    }

private:
    void readText(const QByteArray& bytes, const QString& text)
    {
        const QString start = text.left(1000).trimmed();
        if (start.startsWith(u'<')) {
            takeMap(
                placesInXml(m_choices.encoding.isEmpty() ? bytes.trimmed() : text.trimmed().toUtf8(), m_job));
        } else if (start.startsWith(u'{') || m_data.file.endsWith(u".json", Qt::CaseInsensitive) ||
                   (start.startsWith(u'[') && !m_data.file.endsWith(u"sv", Qt::CaseInsensitive))) {
            readJson(text.toUtf8());
        } else {
            takeTable(gridOfText(text, score()));
        }
    }

    void readJson(const QByteArray& utf8)
    {
        QJsonParseError problem{};
        const QJsonDocument document = QJsonDocument::fromJson(utf8, &problem);
        const QJsonObject root = document.object();
        const bool hasLines = m_data.file.endsWith(u".jsonl", Qt::CaseInsensitive) ||
                              m_data.file.endsWith(u".ndjson", Qt::CaseInsensitive);
        if (!document.isArray() && problem.error != QJsonParseError::DeepNesting &&
            (hasLines || (problem.error == QJsonParseError::GarbageAtEnd &&
                          !utf8.left(problem.offset).trimmed().contains('\n')))) {
            takeTable(gridOfJsonLines(utf8, m_job));
        } else if (document.isNull()) {
            throw Error(tr("The JSON is cut short, damaged or past a limit: %1.").arg(problem.errorString()),
                        {}, static_cast<int>(utf8.left(problem.offset).count('\n')) + 1);
        } else if (root["elements"_L1].isArray()) {
            takeMap(placesInOverpass(root, m_job));
        } else if (root["type"_L1] == u"FeatureCollection"_s) {
            readGeoJson(root);
        } else {
            takeTable(gridOfObjects(document.isArray() ? document.array() : recordsIn(root), m_job));
        }
    }

    /// The one list of objects within it, or else the object itself.
    static QJsonArray recordsIn(const QJsonObject& root)
    {
        QStringList lists = root.keys();
        lists.removeIf([&](const QString& key) { return !root[key][0].isObject(); });
        if (lists.size() > 1 && !lists.contains(u"restaurants")) {
            throw Error(
                tr("This JSON has several lists, and any could be the table: %1.").arg(lists.join(u", ")));
        }
        return lists.isEmpty() ? QJsonArray{root}
                               : root[lists.size() == 1 ? lists.front() : u"restaurants"_s].toArray();
    }

    /// With none of OpenStreetMap's marks, it is a table that has positions.
    void readGeoJson(const QJsonObject& root)
    {
        const QJsonArray features = root["features"_L1].toArray();
        const bool isMap = std::any_of(features.begin(), features.end(), [](const QJsonValue& feature) {
            const QJsonObject own = feature["properties"_L1].toObject();
            return std::ranges::any_of(std::array{"amenity"_L1, "@id"_L1, "osm_id"_L1},
                                       [&](auto key) { return own.contains(key); }) ||
                   own["tags"_L1].isObject();
        });
        if (isMap) {
            takeMap(placesInGeoJson(root, m_job));
            return;
        }
        QJsonArray records;
        for (const QJsonValue feature : features) {
            QJsonObject record = feature["properties"_L1].toObject();
            if (const std::optional<Position> position = middleOf(feature["geometry"_L1].toObject())) {
                record["latitude"_L1] = position->latitude;
                record["longitude"_L1] = position->longitude;
            }
            records << record;
        }
        takeTable(gridOfObjects(records, m_job));
    }

    /// By default the first sheet that has a table.
    void readWorkbook(const QByteArray& bytes)
    {
        FileSet files = unpack(bytes, {}, m_job);
        if (!Workbook::isOne(files)) {
            throw Error(tr("This is not an .xlsx workbook. Save it as one, or as CSV."));
        }
        const Workbook book(std::move(files), m_job);
        m_layout.sheets = book.sheets();
        std::optional<RowGrid> best;
        int bestScore = -1;
        for (const QString& sheet :
             m_choices.sheet.isEmpty() ? book.sheets() : QStringList(m_choices.sheet)) {
            RowGrid grid = book.read(sheet, m_job);
            // A cover sheet may have the word "Restaurant" on it too.
            if (const int own = std::min(2, headerIn(grid, score()).second); own > bestScore) {
                best = std::move(grid);
                bestScore = own;
                m_layout.sheet = sheet;
            }
            if (bestScore == 2) {
                break;
            }
        }
        if (book.sheets().size() > 1 && m_choices.sheet.isEmpty()) {
            m_data.notes.emplace_back(tr("Only the sheet “%1” was read, of: %2. See --sheet.")
                                          .arg(m_layout.sheet, book.sheets().join(u", ")),
                                      m_data.file);
        }
        takeTable(*best);
    }

    void takeMap(const MapPlaces& places)
    {
        m_layout.isMap = true;
        m_data.isNameGuessed = m_choices.city.isEmpty();
        addMapCity(m_data, m_data.isNameGuessed ? cityNamedAfter(m_data.file) : m_choices.city, places,
                   m_knowledge);
    }

    HeaderScore score() const
    {
        return [this](const QStringList& cells) {
            const Columns columns = recogniseColumns(cells, m_choices.columns, m_choices.kind);
            // A column that is chosen by its number fits any row.
            return static_cast<int>(std::ranges::count_if(columns.byField.keys(), [&](const QString& field) {
                return m_choices.columns.value(field).toInt() == 0 ||
                       headingKey(cells[columns.byField[field]]) == headingKey(field);
            }));
        };
    }

    void checkColumns() const
    {
        const QStringList& header = m_layout.header;
        const Columns& columns = m_layout.columns;
        const QString choices = tr("Its columns are: %1.").arg(tidied(header.join(u", ")));
        for (const auto& [field, column] : m_choices.columns.asKeyValueRange()) {
            if (!column.isEmpty() && fieldsOf(columns.kind).contains(field) &&
                !columns.byField.contains(field)) {
                throw Error(tr("The table has no column “%1”. %2").arg(column, choices));
            }
        }
        for (const QString& field : requiredFieldsOf(columns.kind)) {
            if (!columns.byField.contains(field)) {
                throw Error(tr("No column is known to hold the %1. Choose it in the preview, or with --map "
                               "%1=COLUMN. %2")
                                .arg(field, choices));
            }
        }
        for (const auto& [field, column] : columns.byField.asKeyValueRange()) {
            if (!m_choices.columns.contains(field) &&
                std::ranges::count(header, header[column].toLower(),
                                   [](const QString& one) { return one.toLower(); }) > 1) {
                throw Error(tr("Several columns are headed “%1”. Choose one in the preview, or by its number "
                               "with --map %2=%3.")
                                .arg(header[column], field, QString::number(column + 1)));
            }
        }
    }

    void takeTable(const RowGrid& grid)
    {
        constexpr std::size_t rowsToShow = 50;
        for (const Error& line : grid.skipped) {
            m_data.skipped.emplace_back(line.message(), m_data.file, line.line());
        }
        if (grid.rows.empty() || grid.rows.front().cells.isEmpty()) {
            throw Error(tr("The file holds no table."));
        }
        const std::size_t header = headerIn(grid, score()).first;
        m_layout.header = grid.rows[header].cells;
        m_layout.columns = recogniseColumns(m_layout.header, m_choices.columns, m_choices.kind);
        for (std::size_t row = header + 1; row < std::min(grid.rows.size(), header + rowsToShow); ++row) {
            m_layout.firstRows << grid.rows[row].cells;
        }
        checkColumns();
        m_job.advance(tr("Reading"), 0.5);
        const FieldTable table(grid, header, m_layout.columns, m_data);
        switch (m_layout.columns.kind) {
        case TableKind::Restaurants: readRestaurantTable(table, m_choices, m_knowledge, m_data); break;
        case TableKind::Ratings: readRatingTable(table, m_data); break;
        case TableKind::People: readPeopleTable(table, m_data); break;
        }
        QStringList taken;
        for (const QString& field : fieldsOf(m_layout.columns.kind)) {
            if (m_layout.columns.byField.contains(field)) {
                taken << tr("%1 from “%2”")
                             .arg(field, tidied(m_layout.header[m_layout.columns.byField[field]]));
            }
        }
        m_data.reading = tr("%1: %2. --map changes that.").arg(m_data.file, taken.join(u", "));
    }

    const ImportChoices& m_choices;
    const Knowledge& m_knowledge;
    const Job& m_job;
    FileLayout& m_layout;
    OwnData& m_data;
};

} // namespace

bool isOwnFile(const QString& path)
{
    constexpr qint64 tarMark = 257;
    QFile file(path);
    const QByteArray start =
        QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) ? file.read(4096) : QByteArray();
    const bool isWorkbook = QFileInfo(path).suffix().toLower().startsWith(u"xls") ||
                            start.contains("[Content_Types].xml") || start.contains("xl/");
    const bool isArchive = start.startsWith("\x1f\x8b") || start.mid(tarMark, 5) == "ustar" ||
                           (start.startsWith("PK\x03\x04") && !isWorkbook);
    const bool isNamedAsOne =
        path.endsWith(u".zip", Qt::CaseInsensitive) || path.endsWith(u"gz", Qt::CaseInsensitive);
    return file.isOpen() && !isArchive && !isNamedAsOne && !start.startsWith("SQLite format 3");
}

OwnData readOwnFile(const QByteArray& bytes, const QString& name, const ImportChoices& choices,
                    const Knowledge& knowledge, const Job& job, FileLayout* layout)
{
    FileLayout unused;
    OwnData data;
    data.file = name;
    try {
        OwnFileReader(choices, knowledge, job, layout != nullptr ? *layout : unused, data).read(bytes);
    } catch (const Error& error) {
        throw Error(error.message(), name, error.line());
    }
    if (data.catalog.restaurants().empty() && data.ratings.empty() && data.people.empty()) {
        throw data.skipped.empty() ? Error(tr("There are no restaurants in this."), name)
                                   : Error(tr("Nothing in this can be imported. The first reason: %1")
                                               .arg(data.skipped.front().message()),
                                           name, data.skipped.front().line());
    }
    std::ranges::stable_sort(data.skipped, {}, &Error::line);
    return data;
}

} // namespace entree
