#pragma once

#include "engine/base/names_of.h"

#include <QMap>

namespace entree {

enum class TableKind : std::uint8_t { Restaurants, Ratings, People };
inline constexpr NamesOf<TableKind, 3> tableKindNames{{"restaurants", "ratings", "people"}};

/// Which column holds each field, such as "name" or "price".
struct Columns {
    TableKind kind = TableKind::Restaurants;
    QMap<QString, qsizetype> byField;

    qsizetype operator[](const char* field) const { return byField.value(QString::fromLatin1(field), -1); }
};

/// In the order of data/columns.toml.
QStringList fieldsOf(TableKind kind);
/// Without those a table cannot be read.
QStringList requiredFieldsOf(TableKind kind);

/// By the usual headings. `chosen` names a field's column by its heading or its number from 1, or as empty
/// for none; a field that only one kind of table has decides the kind. Throws on a field that there is not.
Columns recogniseColumns(const QStringList& header, const QMap<QString, QString>& chosen,
                         std::optional<TableKind> kind);

/// The heading as it is compared.
QString headingKey(const QString& heading);

} // namespace entree
