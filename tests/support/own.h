#pragma once

#include "engine/formats/own/own_file.h"

namespace entree::test {

/// A file of tests/fixtures/own.
QString ownFixture(const char* name);

OwnData readOwn(const QByteArray& bytes, const QString& name = QStringLiteral("town.csv"),
                const ImportChoices& choices = {});

/// A line for each restaurant, with all that is known of it.
QStringList linesOf(const OwnData& data);

/// An xlsx file whose sheets hold these rows. A cell that is a number is stored as one.
QByteArray workbookOf(const std::vector<std::pair<QString, QList<QStringList>>>& sheets);

/// A table of that many made-up restaurants in one city, the same every time.
QByteArray madeUpCity(int count);

} // namespace entree::test
