#include "engine/formats/tables.h"

#include "engine/base/text.h"

#include <QLocale>

namespace entree {
namespace {

QString latexText(const QString& text)
{
    static const QHash<QChar, QString> commands{{u'\\', uR"(\textbackslash{})"_s},
                                                {u'~', uR"(\textasciitilde{})"_s},
                                                {u'^', uR"(\textasciicircum{})"_s},
                                                {u'<', uR"(\textless{})"_s},
                                                {u'>', uR"(\textgreater{})"_s},
                                                {u'[', u"{[}"_s},
                                                {u'–', u"--"_s}};
    QString escaped;
    for (const QChar character : text) {
        escaped += u"&%$#_{}"_s.contains(character) ? u'\\' + QString(character)
                                                    : commands.value(character, character);
    }
    return escaped;
}

} // namespace

QString csvCell(const QJsonValue& value)
{
    if (value.isDouble()) {
        const bool isWhole = value.toInteger() != 0;
        return isWhole ? QString::number(value.toInteger())
                       : QString::number(value.toDouble(), 'g', QLocale::FloatingPointShortest);
    }
    QString text = value.isBool() ? value.toVariant().toString() : value.toString();
    if (!text.isEmpty() && QStringView(u"=+-@\t\r").contains(text.front())) {
        text.prepend(u'\'');
    }
    // A semicolon or a tab is the separator of some spreadsheets.
    const bool needsQuotes =
        std::ranges::any_of(text, [](QChar letter) { return QStringView(u"\",;\t\r\n").contains(letter); });
    return needsQuotes ? u'"' + text.replace(u'"', u"\"\""_s) + u'"' : text;
}

QString csvLine(const QJsonArray& row)
{
    QStringList cells;
    for (const QJsonValue value : row) {
        cells << csvCell(value);
    }
    return cells.join(u',') + u"\r\n"_s;
}

QString toCsv(const Table& table)
{
    std::vector<QJsonArray> lines(table.rows.size() + 1);
    for (const Column& column : table.columns) {
        lines[0] << column.key;
        for (qsizetype row = 0; row < table.rows.size(); ++row) {
            lines[row + 1] << table.rows[row][column.key];
        }
    }
    QString text;
    for (const QJsonArray& line : lines) {
        text += csvLine(line);
    }
    return text;
}

QString toLatex(const Table& table, const QString& comment)
{
    QString alignment;
    for (const Column& column : table.columns) {
        alignment += table.isNumeric(column) ? u'r' : u'l';
    }
    QString text =
        u"% "_s + comment.simplified() + u"\n\\begin{tabular}{"_s + alignment + u"}\n\\toprule\n"_s;
    for (bool isHeader = true; QStringList line : table.cells()) {
        std::ranges::transform(line, line.begin(), latexText);
        text += line.join(u" & ") + (std::exchange(isHeader, false) ? u" \\\\\n\\midrule\n"_s : u" \\\\\n"_s);
    }
    return text + u"\\bottomrule\n\\end{tabular}\n"_s;
}

} // namespace entree
