#include "app/cli/commands.h"
#include "engine/recommend/language/recipes.h"

namespace entree::cli {
namespace {

QString signatureOf(const Word& word)
{
    QStringList arguments = QStringList{u"a"_s, u"b"_s}.mid(0, static_cast<qsizetype>(word.parts));
    for (const OptionSpec& option : word.options) {
        const QString values = option.choices.isEmpty() ? option.fallback : option.choices.join(u'|');
        arguments << u"%1=%2"_s.arg(option.name, values.isEmpty() ? tr("tuned") : values);
    }
    return arguments.isEmpty() ? word.name : u"%1(%2)"_s.arg(word.name, arguments.join(u", "));
}

/// Table IV's cells for the three hybrids that depend on the pair, with one recommender for each technique.
std::vector<Expression> recipeCells()
{
    const QStringList techniques{u"cfp"_s, u"cn"_s, u"dm"_s, u"kb"_s};
    std::vector<Expression> cells;
    for (const QString& method : {u"combine"_s, u"augment"_s, u"meta"_s}) {
        for (const QString& a : techniques) {
            for (const QString& b : techniques) {
                if (a != b) {
                    cells.push_back({method, {{a}, {b}}});
                }
            }
        }
    }
    return cells;
}

} // namespace

void recommenders(const Console& console)
{
    QJsonArray words;
    QStringList lines;
    for (const Word& word : vocabulary()) {
        words << QJsonObject{
            {u"name"_s, word.name}, {u"signature"_s, signatureOf(word)}, {u"meaning"_s, word.meaning}};
        lines << u"%1\n    %2."_s.arg(signatureOf(word), word.meaning);
    }
    QJsonArray cells;
    QList<QStringList> table;
    for (const Expression& hybrid : recipeCells()) {
        const Cell cell = cellOf(hybrid);
        const QString status = cell.runs()                              ? u"runs"_s
                               : cell.recipe == Recipe::PapersExclusion ? u"excluded by the paper"_s
                                                                        : u"excluded by us"_s;
        cells << QJsonObject{
            {u"expression"_s, hybrid.text()}, {u"status"_s, status}, {u"account"_s, cell.account}};
        table << QStringList{hybrid.text(),
                             cell.runs() ? cell.account : u"(%1) %2"_s.arg(status, cell.account)};
    }
    if (console.json) {
        console.print({{u"recommenders"_s, words},
                       {u"cells"_s, cells},
                       {u"study2007"_s, QJsonArray::fromStringList(hybridsOf2007())}});
        return;
    }
    console.print(lines.join(u'\n') +
                  tr("\n\nweighted, switch, mixed and cascade take any two. The other three:\n"));
    console.printTable(table);
}

} // namespace entree::cli
