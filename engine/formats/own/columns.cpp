#include "engine/formats/own/columns.h"

#include "engine/base/files.h"
#include "engine/formats/toml_document.h"

#include <QRegularExpression>

namespace entree {
namespace {

using Headings = std::vector<std::pair<QString, QStringList>>;

const Headings& headingsOf(TableKind kind)
{
    static const std::array<Headings, 3> all = [] {
        const QString path = u":/data/columns.toml"_s;
        const TomlDocument file(readTomlText(path), path);
        std::array<Headings, 3> read;
        for (std::size_t at = 0; at < read.size(); ++at) {
            for (const auto& [field, node] :
                 file.entries(file.required(file.root(), tableKindNames.names.at(at)))) {
                QStringList keys = file.strings(*node);
                std::ranges::transform(keys, keys.begin(), headingKey);
                read.at(at).emplace_back(field, keys);
            }
        }
        return read;
    }();
    return all.at(static_cast<std::size_t>(kind));
}

Columns columnsAs(TableKind kind, const QStringList& header, const QStringList& keys,
                  const QMap<QString, QString>& chosen)
{
    Columns columns{kind};
    for (const auto& [field, column] : chosen.asKeyValueRange()) {
        const qsizetype exact = header.indexOf(column.trimmed());
        const qsizetype named = exact >= 0 ? exact : keys.indexOf(headingKey(column));
        const qsizetype at = named >= 0 ? named : column.toInt() - 1;
        if (fieldsOf(kind).contains(field) && !column.isEmpty() && at >= 0 && at < header.size()) {
            columns.byField[field] = at;
        }
    }
    for (const auto& [field, headings] : headingsOf(kind)) {
        for (const QString& heading : chosen.contains(field) ? QStringList() : headings) {
            if (const qsizetype at = keys.indexOf(heading);
                at >= 0 && !columns.byField.values().contains(at)) {
                columns.byField[field] = at;
                break;
            }
        }
    }
    return columns;
}

} // namespace

QString headingKey(const QString& heading)
{
    static const QRegularExpression remark(uR"((?<=\S)\s*[(\[].*)"_s,
                                           QRegularExpression::DotMatchesEverythingOption);
    constexpr qsizetype longest = 80;
    return folded(heading.left(longest).remove(remark).replace(u'.', u' ')).remove(u' ');
}

QStringList fieldsOf(TableKind kind)
{
    QStringList fields;
    for (const auto& [field, headings] : headingsOf(kind)) {
        fields << field;
    }
    return fields;
}

QStringList requiredFieldsOf(TableKind kind)
{
    return fieldsOf(kind).first(kind == TableKind::Ratings ? 3 : 1);
}

Columns recogniseColumns(const QStringList& header, const QMap<QString, QString>& chosen,
                         std::optional<TableKind> kind)
{
    using enum TableKind;
    const QStringList known = fieldsOf(Restaurants) + fieldsOf(Ratings);
    for (const QString& field : chosen.keys()) {
        if (!known.contains(field)) {
            throw Error(tr("There is no field “%1”.").arg(field) + whichOf(field, known));
        }
    }
    QStringList keys = header;
    std::ranges::transform(keys, keys.begin(), headingKey);
    const Columns places = columnsAs(Restaurants, header, keys, chosen);
    const Columns ratings = columnsAs(Ratings, header, keys, chosen);
    const auto isChosen = [&](TableKind one) {
        return std::ranges::any_of(fieldsOf(one),
                                   [&](const QString& field) { return chosen.contains(field); });
    };
    // A list of restaurants may well say who added each, but a list of ratings has no cuisines.
    const bool isOfPeople = isChosen(Ratings) || (!isChosen(Restaurants) && ratings["person"] >= 0 &&
                                                  (places["cuisine"] < 0 || places["name"] < 0));
    const bool rates =
        ratings["rating"] >= 0 || (ratings["restaurant"] >= 0 && keys[ratings["restaurant"]] != u"name");
    return columnsAs(kind.value_or(!isOfPeople ? Restaurants
                                   : rates     ? Ratings
                                               : People),
                     header, keys, chosen);
}

} // namespace entree
