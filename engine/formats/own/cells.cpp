#include "engine/formats/own/cells.h"

#include "engine/base/text.h"

#include <QDateTime>
#include <QRegularExpression>
#include <QSet>
#include <QTimeZone>

namespace entree::cells {
namespace {

QSet<QString> wordsOf(const QString& joined)
{
    const QStringList words = joined.split(u'|');
    return {words.begin(), words.end()};
}

/// Reads each different cell once.
template <typename Value>
Column<Value> readEach(const QStringList& column,
                       const std::function<bool(const QString&, std::optional<Value>&)>& read)
{
    Column<Value> result;
    QHash<QString, std::pair<bool, std::optional<Value>>> known;
    for (const QString& cell : column) {
        auto found = known.find(cell);
        if (found == known.end()) {
            std::optional<Value> value;
            const bool isRead = isBlank(cell) || read(cell, value);
            found = known.insert(cell, {isRead, value});
        }
        if (!found->first) {
            result.unreadable.push_back(result.values.size());
        }
        result.values.push_back(found->second);
    }
    return result;
}

const QRegularExpression& amountForm()
{
    static const QRegularExpression form(uR"(\d+(?:[.,'’\x{a0}\x{202f} ]\d{3}(?!\d))*(?:[.,]\d+)?)"_s);
    return form;
}

/// The sign that this column's numbers have before their decimals, or none if it never matters.
QChar decimalSignOf(const QStringList& column)
{
    static const QRegularExpression unclear(uR"(\A[1-9]\d{0,2}[.,]\d{3}\z)"_s);
    static const QRegularExpression marks(u"[.,]"_s);
    static const QRegularExpression currency(uR"(\p{Sc}|[元円])"_s);
    std::optional<Ambiguity> doubt;
    std::optional<QChar> likely;
    for (std::size_t at = 0; const QString& cell : column) {
        for (const QRegularExpressionMatch& match : amountForm().globalMatch(cell)) {
            const QString number = match.captured();
            const qsizetype last = number.lastIndexOf(marks);
            if (unclear.match(number).hasMatch() && cell.contains(currency)) {
                // No currency that has a sign counts in thousandths.
                likely = number[last] == u'.' ? u',' : u'.';
            } else if (unclear.match(number).hasMatch()) {
                doubt = doubt.value_or(Ambiguity{at, tr("“%1” could have decimals or thousands. Write the "
                                                        "prices with no separator for thousands.")
                                                         .arg(number)});
            } else if (last >= 0) {
                return number.count(number[last]) == 1 ? number[last] : number[last] == u'.' ? u',' : u'.';
            }
        }
        ++at;
    }
    if (doubt && !likely) {
        throw Ambiguity(*doubt);
    }
    return likely.value_or(u'.');
}

/// A value that is outnumbered so many times by those of a smaller scale is a slip.
constexpr std::ptrdiff_t straysInOne = 5;

const QRegularExpression& mentionForm()
{
    static const QRegularExpression form(
        uR"(\A(?:the )?(?:michelin )?(?:select|plate\b|recommended|green star))"_s);
    return form;
}

struct Price {
    int level = 0;
    double amount = 0;
    QString currency;
    /// One small whole number, or a range of them.
    bool mayBeLevel = false;
};

bool readPrice(const QString& cell, QChar decimalSign, std::optional<Price>& price)
{
    static const QRegularExpression signs(
        uR"(\A((?:\p{Sc}|[元円]|kr\.?|zł|R\$)+)(?:\s*(?:[-–—/]|to)\s*((?1)))?(?:\(.*\))?\z)"_s);
    static const QRegularExpression sign(uR"(\p{Sc}|[元円]|kr|zł)"_s);
    static const QRegularExpression currency(uR"(\p{Sc}|\b[A-Z]{3}\b)"_s);
    static const QList<QSet<QString>> words{wordsOf(u"cheap|low|inexpensive|budget|gunstig|billig|niedrig"_s),
                                            wordsOf(u"moderate|medium|mid|mid range|average|mittel"_s),
                                            wordsOf(u"expensive|high|pricey|upscale|teuer|hoch|gehoben"_s),
                                            wordsOf(u"very expensive|very high|luxury|sehr teuer"_s)};
    if (const QRegularExpressionMatch match = signs.match(QString(cell).remove(u' ')); match.hasMatch()) {
        const qsizetype low = match.captured(1).count(sign);
        const qsizetype high = match.hasCaptured(2) ? match.captured(2).count(sign) : low;
        price = {.level = std::min(priceLevels, static_cast<int>(low + high) / 2)};
        return true;
    }
    const QString word = folded(cell).remove(u"price level "_s);
    if (const auto found = std::ranges::find_if(words, [&](const auto& set) { return set.contains(word); });
        found != words.end()) {
        price = {.level = static_cast<int>(found - words.begin()) + 1};
        return true;
    }
    std::vector<double> amounts;
    for (const QRegularExpressionMatch& match : amountForm().globalMatch(cell)) {
        QString digits = match.captured();
        digits.removeIf([&](QChar one) { return !one.isDigit() && one != decimalSign; });
        amounts.push_back(digits.replace(decimalSign, u'.').toDouble());
    }
    if (amounts.empty() || amounts.size() > 2) {
        return false;
    }
    const double middle = (amounts.front() + amounts.back()) / 2;
    if (middle > 0 && !cell.startsWith(u'-')) {
        const QString unit = currency.match(cell).captured();
        price = {0, middle, unit, unit.isEmpty() && std::ranges::all_of(amounts, [](double one) {
                                      return one <= 5 && one == std::floor(one);
                                  })};
    }
    return true;
}

struct Grade {
    double value = 0;
    /// The top of its scale, if the cell says so.
    double top = 0;
};

bool readGrade(const QString& cell, bool isOfAwards, std::optional<Grade>& grade)
{
    static const QRegularExpression number(
        uR"(\A([-−]?\d+(?:[.,]\d+)?)\s*(?:(%)|(?:/|of|out of|von)\s*(\d+)(?:[.,]0)?)?\s*(?:stars?|sterne?|points?|[★⭐*])?\s*(?:\(.*\))?\z)"_s,
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression award(
        uR"(\b(?:([123])|(one)|(two)|(three)) (?:michelin )?(?:star|stern|etoile))"_s);
    static const QRegularExpression glyph(u"[★⭐*✱]"_s);
    static const QStringList words{u"poor"_s, u"fair"_s, u"good"_s, u"very good"_s, u"excellent"_s};

    const QString word = folded(cell);
    const QRegularExpressionMatch stars = award.match(word);
    const QRegularExpressionMatch match = number.match(cell);
    const auto glyphs = static_cast<double>(cell.count(glyph));
    if (stars.hasMatch() && (isOfAwards || !match.hasMatch())) {
        grade = {2.0 + (stars.hasCaptured(1) ? stars.captured(1).toInt() : stars.lastCapturedIndex() - 1),
                 bestGrade};
    } else if (match.hasMatch()) {
        if (const double value = decimal(match.captured(1)).value_or(0); value > 0) {
            const double top = match.hasCaptured(2) ? 100 : match.captured(3).toDouble();
            grade = isOfAwards && top <= 0 && value <= 3 ? Grade{2 + value, bestGrade} : Grade{value, top};
        }
    } else if (word.contains(u"bib gourmand") || word.contains(mentionForm())) {
        grade = {word.contains(u"bib") ? 2.0 : 1.0, bestGrade};
    } else if (glyphs > 0 && std::ranges::none_of(cell, [](QChar one) { return one.isLetter(); })) {
        grade = {glyphs + (cell.contains(u'½') ? 0.5 : 0) + (isOfAwards ? 2 : 0)};
    } else if (words.contains(word)) {
        grade = {static_cast<double>(words.indexOf(word) + 1), bestGrade};
    } else {
        return false;
    }
    return true;
}

const QRegularExpression& dateForm()
{
    static const QRegularExpression form(uR"(\A(\d{1,2})([./-])(\d{1,2})\2(\d{4})(?:[ T,]+(.+))?\z)"_s);
    return form;
}

bool isDayFirst(const QStringList& column)
{
    std::optional<Ambiguity> doubt;
    for (std::size_t at = 0; const QString& cell : column) {
        const QRegularExpressionMatch match = dateForm().match(cell);
        const int first = match.captured(1).toInt();
        const int second = match.captured(3).toInt();
        if (first > 12 || second > 12 || match.captured(2) == u".") {
            return second <= 12;
        }
        if (first != second && !doubt) {
            doubt = {
                at,
                tr("“%1” could have the day or the month first. Write the dates as 2024-01-31.").arg(cell)};
        }
        ++at;
    }
    if (doubt) {
        throw Ambiguity(*doubt);
    }
    return true;
}

} // namespace

bool isBlank(const QString& cell)
{
    static const QSet<QString> blanks = wordsOf(
        u"|-|--|–|—|?|.|n/a|n.a.|na|#n/a|nan|nil|null|none|unknown|unrated|not rated|no rating|not available|new|tbd|k.a."_s);
    constexpr qsizetype longest = 13;
    return cell.size() <= longest && blanks.contains(cell.toLower());
}

bool isYes(const QString& cell)
{
    static const QSet<QString> words = wordsOf(u"yes|y|true|1|1.0|x|ja|oui|sí|si|wahr|✓"_s);
    return words.contains(cell.toLower());
}

std::optional<double> decimal(const QString& cell)
{
    bool isNumber = false;
    const double value = QString(cell).replace(u',', u'.').replace(u'−', u'-').toDouble(&isNumber);
    return isNumber && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

QStringList items(const QString& cell)
{
    static const QRegularExpression separators(u"[,;|\n·•、，]"_s);
    static const QRegularExpression wrapping(uR"(\A[\s\[{'"]+|[\s\]}'"]+\z)"_s);
    QStringList found;
    for (QString item : cell.split(separators)) {
        if (!isBlank(item.remove(wrapping)) && !folded(item).isEmpty()) {
            found << item.simplified();
        }
    }
    return found;
}

QStringList cuisines(const QString& cell, const CuisineNetwork& network)
{
    static const QRegularExpression slash(uR"([/\\+])"_s);
    static const QRegularExpression weak(uR"(\s*&\s*|\s(?:and|und|or|[-–])\s)"_s,
                                         QRegularExpression::CaseInsensitiveOption);
    const auto isKnown = [&](const QString& name) { return network.find(name).has_value(); };
    QStringList names;
    for (const QString& item : items(cell)) {
        for (const QString& part : isKnown(item) ? QStringList(item) : item.split(slash)) {
            const QStringList halves = part.split(weak);
            const QStringList words = folded(part).split(u' ');
            names << (isKnown(part)                          ? QStringList(part)
                      : std::ranges::any_of(halves, isKnown) ? halves
                      : std::ranges::all_of(words, isKnown)  ? words
                                                             : QStringList(part));
        }
    }
    for (QString& name : names) {
        // "south_indian" and "SOUTH INDIAN" alike.
        name = name.replace(u'_', u' ').simplified();
        name = name == name.toLower() || name == name.toUpper() ? titleCased(name.toUpper()) : name;
    }
    names.removeIf([](const QString& name) { return isBlank(name) || folded(name).isEmpty(); });
    return names;
}

Column<int> prices(const QStringList& column, const QStringList& groups)
{
    const QChar decimalSign = decimalSignOf(column);
    Column<Price> read = readEach<Price>(
        column, [&](const QString& cell, auto& price) { return readPrice(cell, decimalSign, price); });
    const auto isAmount = [](const std::optional<Price>& price) {
        return price && price->level == 0 && !price->mayBeLevel;
    };
    const auto smallOnes =
        std::ranges::count_if(read.values, [](const auto& price) { return price && price->mayBeLevel; });
    const bool areLevels = smallOnes >= straysInOne * std::ranges::count_if(read.values, isAmount);
    for (std::size_t at = 0; areLevels && at < read.values.size(); ++at) {
        if (isAmount(read.values[at])) {
            read.values[at].reset();
            read.unreadable.push_back(at);
        }
    }
    // A price with no sign is in its group's only currency.
    std::map<QString, QSet<QString>> currencies;
    for (qsizetype at = 0; const std::optional<Price>& price : read.values) {
        if (const QString& group = groups[at++]; price && !price->currency.isEmpty()) {
            currencies[group] << price->currency;
        }
    }
    Column<int> levels{std::vector<std::optional<int>>(read.values.size()), read.unreadable};
    std::map<QString, std::vector<std::pair<double, std::size_t>>> amounts;
    for (std::size_t at = 0; at < read.values.size(); ++at) {
        const std::optional<Price>& price = read.values[at];
        const QString& group = groups[static_cast<qsizetype>(at)];
        if (price && (price->level > 0 || areLevels)) {
            levels.values[at] =
                price->level > 0 ? price->level : std::clamp(static_cast<int>(price->amount), 1, priceLevels);
        } else if (price) {
            amounts[currencies[group].size() > 1 ? group + price->currency : group].emplace_back(
                price->amount, at);
        }
    }
    for (auto& [group, own] : amounts) {
        std::ranges::sort(own);
        for (const auto& [amount, at] : own) {
            const auto equals =
                std::ranges::equal_range(own, amount, {}, &std::pair<double, std::size_t>::first);
            const std::ptrdiff_t twiceTheRank =
                (equals.begin() - own.begin()) + (equals.end() - own.begin()) - 1;
            levels.values[at] =
                static_cast<int>(1 + priceLevels * (twiceTheRank + 1) / (2 * std::ssize(own)));
        }
    }
    return levels;
}

double highestMeant(std::vector<double> values)
{
    std::ranges::sort(values, std::greater());
    return std::min(values.front(),
                    std::max<double>(bestGrade, scaleTopFor(values[values.size() / (4 * straysInOne)])));
}

double scaleTopFor(double highest)
{
    for (const double top : {1, 5, 10, 20, 100}) {
        if (highest <= top) {
            return top;
        }
    }
    return highest;
}

Column<int> qualities(const QStringList& column)
{
    const bool isOfAwards = std::ranges::any_of(column, [](const QString& cell) {
        return cell.contains(u"bib", Qt::CaseInsensitive) ||
               cell.contains(u"michelin", Qt::CaseInsensitive) ||
               cell.startsWith(u"select", Qt::CaseInsensitive);
    });
    const Column<Grade> read = readEach<Grade>(
        column, [&](const QString& cell, auto& grade) { return readGrade(cell, isOfAwards, grade); });
    std::vector<double> bare;
    for (const std::optional<Grade>& grade : read.values) {
        if (grade && grade->top <= 0) {
            bare.push_back(grade->value);
        }
    }
    const double top = bare.empty() ? 0 : scaleTopFor(highestMeant(bare));
    Column<int> overall{{}, read.unreadable};
    for (const std::optional<Grade>& grade : read.values) {
        const double share = grade ? grade->value / (grade->top > 0 ? grade->top : top) : 0;
        if (share > 1) {
            overall.unreadable.push_back(overall.values.size());
        }
        overall.values.push_back(grade && share <= 1 ? std::optional(qRound(bestOverall * share))
                                                     : std::nullopt);
    }
    return overall;
}

Column<Time> times(const QStringList& column)
{
    const bool dayFirst = isDayFirst(column);
    return readEach<Time>(column, [&](const QString& cell, std::optional<Time>& time) {
        QDateTime read;
        if (const QRegularExpressionMatch match = dateForm().match(cell); match.hasMatch()) {
            QTime clock = match.hasCaptured(5) ? QTime() : QTime(0, 0);
            for (const auto* form : {u"H:mm:ss", u"H:mm", u"h:mm:ss AP", u"h:mm AP"}) {
                clock = clock.isValid() ? clock
                                        : QLocale::c().toTime(match.captured(5), QString::fromUtf16(form));
            }
            const QDate date(match.captured(4).toInt(), match.captured(dayFirst ? 3 : 1).toInt(),
                             match.captured(dayFirst ? 1 : 3).toInt());
            read = clock.isValid() ? QDateTime(date, clock, Qt::UTC) : QDateTime();
        } else if (const std::optional<double> number = decimal(cell);
                   number && *number >= 0 && *number < 1e14) {
            constexpr double daysBefore1970 = 25'569;
            const bool isDayNumber = *number > daysBefore1970 && *number < 80'000;
            read =
                QDateTime::fromMSecsSinceEpoch(qRound64(isDayNumber ? (*number - daysBefore1970) * 86'400'000
                                                        : *number < 1e11 ? *number * 1000
                                                                         : *number),
                                               Qt::UTC);
        } else {
            // With a zone of its own the first fails. Local time, which the text alone would be taken for, is
            // slow and has gaps.
            const QString iso = QString(cell).replace(u'/', u'-');
            read = QDateTime::fromString(iso + (iso.size() == 10 ? u"T00:00Z"_s : u"Z"_s), Qt::ISODate);
            read = read.isValid() ? read : QDateTime::fromString(iso, Qt::ISODate);
        }
        time = read.isValid() ? std::optional(Time(Time::duration(read.toMSecsSinceEpoch()))) : std::nullopt;
        return read.isValid();
    });
}

} // namespace entree::cells
