#include "engine/formats/own/workbook.h"

#include "engine/formats/own/xml.h"

#include <QRegularExpression>

namespace entree {
namespace {

constexpr QLatin1StringView workbookPath("xl/workbook.xml");

/// "C7" is 2.
qsizetype columnOf(std::string_view reference)
{
    qsizetype column = 0;
    for (const char letter : reference.substr(0, 3)) {
        column = letter >= 'A' && letter <= 'Z' ? column * 26 + letter - 'A' + 1 : column;
    }
    return column - 1;
}

QString cellText(const std::string& utf8)
{
    // Excel writes a carriage return so.
    return QString::fromStdString(utf8).replace(u"_x000D_"_s, QString()).trimmed();
}

} // namespace

bool Workbook::isOne(const FileSet& files)
{
    return files.contains(workbookPath);
}

Workbook::Workbook(FileSet files, const Job& job) : m_files(std::move(files))
{
    QHash<QString, QString> targets;
    readXml(part(u"xl/_rels/workbook.xml.rels"_s), job, {.open = [&](const XmlElement& element) {
                const QString target = element.text("Target");
                targets[element.text("Id")] = target.startsWith(u'/') ? target.mid(1) : u"xl/"_s + target;
            }});
    readXml(part(workbookPath), job, {.open = [&](const XmlElement& element) {
                if (element.name == "sheet" && !element.text("state").contains(u"idden")) {
                    m_names << element.text("name");
                    m_paths << targets.value(element.text("id"));
                }
            }});
    if (m_names.isEmpty()) {
        throw Error(tr("The workbook has no sheet."));
    }
    readStrings(job);
}

const QByteArray& Workbook::part(const QString& path) const
{
    const auto found = m_files.find(path);
    if (found == m_files.end()) {
        throw Error(tr("The workbook is damaged: it lacks “%1”.").arg(path));
    }
    return found->second;
}

void Workbook::readStrings(const Job& job)
{
    const auto file = m_files.find(u"xl/sharedStrings.xml"_s);
    if (file == m_files.end()) {
        return;
    }
    std::string text;
    bool isPhonetic = false;
    readXml(file->second, job,
            {.open = [&](const XmlElement& element) { isPhonetic |= element.name == "rPh"; },
             .close =
                 [&](std::string_view name, std::string_view content) {
                     isPhonetic &= name != "rPh";
                     if (name == "t" && !isPhonetic) {
                         text += content;
                     } else if (name == "si") {
                         m_strings << cellText(std::exchange(text, {}));
                     }
                 }});
}

RowGrid Workbook::read(const QString& sheet, const Job& job) const
{
    const qsizetype chosen = m_names.indexOf(
        QRegularExpression(QRegularExpression::escape(sheet), QRegularExpression::CaseInsensitiveOption));
    if (chosen < 0) {
        throw Error(tr("The workbook has no sheet “%1”.").arg(sheet) + whichOf(sheet, m_names));
    }
    RowGrid grid;
    QStringList cells;
    int row = 0;
    qsizetype column = -1;
    std::string type;
    std::string text;
    const auto open = [&](const XmlElement& element) {
        if (element.name == "row") {
            row = element["r"].empty() ? row + 1 : std::clamp(element.text("r").toInt(), 0, 1 << 24);
            column = -1;
        } else if (element.name == "c") {
            column = element["r"].empty() ? column + 1 : columnOf(element["r"]);
            type = element["t"];
            text.clear();
        }
    };
    const auto valueOfCell = [&] {
        const QString value = cellText(text);
        return type == "s"                   ? m_strings.value(value.toInt())
               : type == "e"                 ? QString()
               : type == "b"                 ? (value == u"1" ? u"true"_s : u"false"_s)
               : type.empty() || type == "n" ? QString::number(value.toDouble(), 'g', 15)
                                             : value;
    };
    const auto close = [&](std::string_view name, std::string_view content) {
        if (name == "v" || name == "t") {
            text += content;
        } else if (name == "c" && !text.empty() && column >= 0) {
            cells.resize(std::max(cells.size(), std::min(column, mostColumns) + 1));
            cells[std::min(column, mostColumns)] = valueOfCell();
        } else if (name == "row") {
            grid.add(row, std::exchange(cells, {}));
        }
    };
    readXml(part(m_paths[chosen]), job, {open, close});
    return grid;
}

} // namespace entree
