#pragma once

#include <QCoreApplication>
#include <QString>
#include <QStringList>

#include <vector>

namespace entree {

using namespace Qt::StringLiterals;

/// Translates a string of code that is not in a QObject.
inline QString tr(const char* text)
{
    return QCoreApplication::translate("entree", text);
}

/// A name reduced to what people mean by it: lower case, no accents or apostrophes, single spaces.
/// `origins` receives the position in `text` of each character of the result.
QString folded(QStringView text, std::vector<qsizetype>* origins = nullptr);

/// The edits, counting a swap of neighbours as one, that turn `pattern` into the nearest part of `text`.
int typosWithin(QStringView pattern, QStringView text);

/// " Did you mean …?" for the choice that is nearest to a wrong name, or nothing if none is near.
QString didYouMean(const QString& wrong, const QStringList& choices);

/// The same, but where none is near it lists them all.
QString whichOf(const QString& wrong, const QStringList& choices);

/// "YOSHI'S CAFE" as "Yoshi's Cafe". A name with a small letter, outside a remark in brackets, is left alone.
QString titleCased(const QString& name);

/// With a capital first letter.
QString capitalised(const QString& text);

/// "a, b and c".
QString listed(QStringList items);

/// "1 place" or "1,200 places": `many` holds %1.
QString counted(std::size_t count, const QString& one, const QString& many);

} // namespace entree
