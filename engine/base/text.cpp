#include "engine/base/text.h"

#include <QLocale>
#include <QRegularExpression>
#include <QVarLengthArray>

#include <algorithm>
#include <numeric>

namespace entree {
namespace {

/// Unicode does not decompose these letters, but people type them without their stroke.
QString withoutAccent(QChar letter)
{
    switch (letter.unicode()) {
    case u'ø': return u"o"_s;
    case u'ł': return u"l"_s;
    case u'đ': return u"d"_s;
    case u'ı': return u"i"_s;
    case u'æ': return u"ae"_s;
    case u'œ': return u"oe"_s;
    case u'ß': return u"ss"_s;
    default: return QString(letter).normalized(QString::NormalizationForm_KD);
    }
}

/// `fromAnywhere` lets the match begin and end at any place in `text` (Sellers 1980).
int edits(QStringView pattern, QStringView text, bool fromAnywhere)
{
    using Column = QVarLengthArray<int, 64>;
    Column twoBack(pattern.size() + 1);
    Column previous(pattern.size() + 1);
    Column current(pattern.size() + 1);
    std::iota(previous.begin(), previous.end(), 0);
    int best = previous.back();
    for (qsizetype t = 1; t <= text.size(); ++t) {
        current[0] = fromAnywhere ? 0 : static_cast<int>(t);
        for (qsizetype p = 1; p <= pattern.size(); ++p) {
            const int change = pattern[p - 1] == text[t - 1] ? 0 : 1;
            current[p] = std::min({previous[p] + 1, current[p - 1] + 1, previous[p - 1] + change});
            if (p > 1 && t > 1 && pattern[p - 1] == text[t - 2] && pattern[p - 2] == text[t - 1]) {
                current[p] = std::min(current[p], twoBack[p - 2] + 1);
            }
        }
        best = fromAnywhere ? std::min(best, current.back()) : current.back();
        twoBack = previous;
        previous = current;
    }
    return best;
}

QString titleCasedWord(const QString& word, bool isFirst)
{
    static const QRegularExpression minor(u"^(ON|OF|THE|AND|AT|IN|BY|TO|DE|DU|DI|DEL)$"_s);
    static const QRegularExpression initials(
        u"^(?!(MRS?|ST|DR|LTD)$)([B-DF-HJ-NP-TV-XZ]+|NYC|X?V?I{1,3}|I[VX])$"_s);
    static const QRegularExpression prefix(u"^([LDO]['’]|MC)(?=..)"_s);
    if (initials.match(word).hasMatch()) {
        return word;
    }
    QString result = word.toLower();
    if (isFirst || !minor.match(word).hasMatch()) {
        result[0] = word[0];
    }
    if (prefix.match(word).hasMatch()) {
        result[2] = word[2];
    }
    return result;
}

} // namespace

QString folded(QStringView text, std::vector<qsizetype>* origins)
{
    QString result;
    result.reserve(text.size());
    bool gap = false;
    const auto append = [&](QChar character, qsizetype origin) {
        if (character.isMark() || QStringView(u"'’‘`´ʼ.").contains(character)) {
            return;
        }
        if (!character.isLetterOrNumber() && !character.isSurrogate()) {
            gap = !result.isEmpty();
            return;
        }
        if (std::exchange(gap, false)) {
            result += u' ';
        }
        result += character;
        if (origins != nullptr) {
            origins->resize(result.size(), origin);
        }
    };
    for (qsizetype i = 0; i < text.size(); ++i) {
        const QChar character = text[i].toLower();
        if (character != u'&' && (character.unicode() < 0x80 || !character.isLetter())) {
            append(character, i);
            continue;
        }
        for (const QChar part : character == u'&' ? u" and "_s : withoutAccent(character)) {
            append(part, i);
        }
    }
    return result;
}

int typosWithin(QStringView pattern, QStringView text)
{
    return edits(pattern, text, true);
}

QString didYouMean(const QString& wrong, const QStringList& choices)
{
    const QString key = folded(wrong.left(64));
    int fewest = std::max(1, static_cast<int>(key.size()) / 3) + 1;
    QString nearest;
    for (const QString& choice : choices) {
        if (const int count = edits(key, folded(choice), false); count < fewest) {
            fewest = count;
            nearest = choice;
        }
    }
    return nearest.isEmpty() ? QString() : tr(" Did you mean “%1”?").arg(nearest);
}

QString whichOf(const QString& wrong, const QStringList& choices)
{
    const QString hint = didYouMean(wrong, choices);
    return hint.isEmpty() && !choices.isEmpty() ? tr(" There are: %1.").arg(choices.join(u", ")) : hint;
}

QString titleCased(const QString& name)
{
    if (const qsizetype remark = name.indexOf(u" (");
        remark > 0 && name.mid(remark) != name.mid(remark).toUpper()) {
        return titleCased(name.left(remark)) + name.mid(remark);
    }
    if (std::ranges::any_of(name, [](QChar character) { return character.isLower(); })) {
        return name;
    }
    static const QRegularExpression words(uR"(\p{L}[\p{L}\p{M}'’]*)"_s);
    QString result;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& word : words.globalMatch(name)) {
        result += name.mid(copied, word.capturedStart() - copied);
        result += titleCasedWord(word.captured(), copied == 0);
        copied = word.capturedEnd();
    }
    return result + name.mid(copied);
}

QString capitalised(const QString& text)
{
    return text.left(1).toUpper() + text.mid(1);
}

QString listed(QStringList items)
{
    const QString last = items.isEmpty() ? QString() : items.takeLast();
    return items.isEmpty() ? last : tr("%1 and %2").arg(items.join(u", "), last);
}

QString counted(std::size_t count, const QString& one, const QString& many)
{
    return count == 1 ? one : many.arg(QLocale().toString(static_cast<qulonglong>(count)));
}

} // namespace entree
