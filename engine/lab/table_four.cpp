#include "engine/lab/table_four.h"

#include "engine/base/text.h"
#include "engine/recommend/language/recipes.h"

namespace entree {
namespace {

/// The method and the two techniques, or nothing for what is no such hybrid.
std::optional<std::tuple<QString, Technique, Technique>> placeOf(const QString& text)
{
    try {
        const Expression hybrid = expanded(checkedExpression(text));
        const auto techniqueOf = [](const Expression& part) { return wordOf(unrounded(part)).technique; };
        if (hybrid.parts.size() == 2) {
            return std::tuple(hybrid.name, techniqueOf(hybrid.parts[0]), techniqueOf(hybrid.parts[1]));
        }
    } catch (const Error&) {
        // A run from elsewhere has a name of its own.
        return std::nullopt;
    }
    return std::nullopt;
}

} // namespace

Grid tableFour(const Report& report)
{
    std::map<std::tuple<QString, Technique, Technique>, QJsonObject> best;
    if (const Table* overall = report.table(u"overall")) {
        for (const QJsonObject& row : overall->rows) {
            if (const auto place = placeOf(row[u"recommender"].toString())) {
                best.emplace(*place, row);
            }
        }
    }
    const std::array<std::pair<QString, Expression>, 4> techniques{
        {{u"CF"_s, {u"cfp"_s}}, {u"CN"_s, {u"cn"_s}}, {u"DM"_s, {u"dm"_s}}, {u"KB"_s, {u"kb"_s}}}};
    const QStringList methods = u"weighted mixed switch combine cascade augment meta"_s.split(u' ');
    Grid grid;
    for (const QString& method : methods) {
        grid.methods << wordOf({method}).title;
    }
    for (const auto& [aLabel, a] : techniques) {
        for (const auto& [bLabel, b] : techniques) {
            if (aLabel == bLabel) {
                continue;
            }
            grid.pairs << aLabel + u" / "_s + bLabel;
            std::vector<GridCell>& row = grid.cells.emplace_back();
            for (const QString& method : methods) {
                const Expression hybrid{method, {a, b}};
                const QString refusal = refusalOf(hybrid);
                GridCell& cell = row.emplace_back(GridCell{
                    hybrid.text(), refusal.isEmpty() ? meaningOf(hybrid) : refusal, refusal.isEmpty()});
                if (const auto found = best.find({method, wordOf(a).technique, wordOf(b).technique});
                    found != best.end()) {
                    cell.measured = found->second;
                    cell.expression = found->second.value(u"recommender").toString();
                }
            }
        }
    }
    return grid;
}

} // namespace entree
