#include "engine/catalog/hours.h"

#include "engine/base/error.h"
#include "engine/base/text.h"

#include <QRegularExpression>

#include <algorithm>
#include <bitset>

namespace entree {
namespace {

constexpr int day = 24 * 60;
constexpr int week = 7 * day;

/// A recursive-descent reader over words, times and signs.
class HoursReader {
public:
    using Spans = std::vector<std::pair<int, int>>;

    explicit HoursReader(const QString& text)
    {
        static const QRegularExpression token(
            uR"(24/7|\d{1,2}(?:[:.h]\d\d)?(?:\s*[ap]\.?m\b\.?)?|\p{L}+|\n|[^\s.])"_s);
        static const QRegularExpression longClock(uR"(\A(?:0\d?|1[3-9]|[2-4]\d)(?:[:.h]\d\d)?\z)"_s);
        m_isTyped = text.contains(u'\n');
        for (const QRegularExpressionMatch& match : token.globalMatch(text.toLower())) {
            const QString word = match.captured();
            m_hasLongClock = m_hasLongClock || word.contains(longClock);
            if (word != u"uhr" && word != u"h" && word != u":" && word != u"open" && word != u"from") {
                m_tokens << (word == u"–" || word == u"—" || word == u"to" || word == u"bis" ? u"-"_s
                             : word == u"&" || word == u"and" || word == u"und"              ? u","_s
                             : word == u"\n"                                                 ? u";"_s
                                                                                             : word);
            }
        }
    }

    std::optional<std::array<Spans, 7>> schedule()
    {
        for (bool adds = false; !isAtEnd();) {
            if (!take(u";") && !rule(adds)) {
                return std::nullopt;
            }
            adds = take(u",");
        }
        const bool isEverOpen = !std::ranges::all_of(m_days, &Spans::empty);
        return isEverOpen || m_closed.all() ? std::optional(m_days) : std::nullopt;
    }

    std::optional<int> weekday()
    {
        const std::optional<int> found = weekdayNamed(peek());
        m_at += found ? 1 : 0;
        return found;
    }

    /// `half` is set to "a" or "p" if the time has one, or to the word that it is.
    std::optional<int> time(QString& half)
    {
        static const QRegularExpression form(uR"(\A(\d+)(?:[:.h]([0-5]\d))?\s*(?:([ap]).*)?\z)"_s);
        if (take(u"noon") || take(u"midnight")) {
            half = m_tokens[m_at - 1];
            return half == u"noon" ? day / 2 : 0;
        }
        const QRegularExpressionMatch match = form.match(peek());
        half = match.captured(3);
        const int hour = match.captured(1).toInt();
        if (!match.hasMatch() || hour > (half.isEmpty() ? 48 : 12)) {
            return std::nullopt;
        }
        ++m_at;
        return 60 * (half.isEmpty() ? hour : hour % 12 + (half == u"p" ? 12 : 0)) + match.captured(2).toInt();
    }

    bool isAtEnd() const { return m_at == m_tokens.size(); }

private:
    QString peek(int ahead = 0) const { return m_tokens.value(m_at + ahead); }

    bool isTime(int ahead) const { return !peek(ahead).isEmpty() && peek(ahead).front().isDigit(); }

    bool take(QStringView word)
    {
        const bool isNext = peek() == word;
        m_at += isNext ? 1 : 0;
        return isNext;
    }

    /// Empty if only holidays are named, and all if no day is.
    std::optional<std::bitset<7>> days()
    {
        std::bitset<7> named;
        const qsizetype start = m_at;
        do {
            if (const std::optional<int> first = weekday()) {
                const std::optional<int> last = take(u"-") ? weekday() : first;
                if (!last) {
                    return std::nullopt;
                }
                for (int count = 0; count <= (*last + 7 - *first) % 7; ++count) {
                    named.set((*first + count) % 7);
                }
            } else if (take(u"daily") || take(u"everyday") || take(u"täglich")) {
                named.set();
            } else if (!take(u"ph")) {
                break;
            }
        } while (take(u","));
        return m_at == start ? named.set() : named;
    }

    std::optional<Spans> spans()
    {
        if (take(u"24/7")) {
            return Spans{{0, day}};
        }
        Spans all;
        do {
            QString firstHalf;
            QString lastHalf;
            std::optional<int> from = time(firstHalf);
            std::optional<int> until = from && take(u"-") ? time(lastHalf) : std::nullopt;
            // "9-5" and "11:00-10:00" could be by either clock.
            if (!until || *from > day ||
                (lastHalf.isEmpty() && *until <= *from && *from < day / 2 && *until > 4 * 60 &&
                 *until != *from)) {
                return std::nullopt;
            }
            // So could "6-10" and "5pm-10", unless another time shows that the day has 24 hours.
            const bool endsClearly = lastHalf.size() == 1 || (!lastHalf.isEmpty() && !firstHalf.isEmpty());
            if (!endsClearly &&
                (!m_hasLongClock || (!firstHalf.isEmpty() && *until > 0 && *until <= day / 2))) {
                return std::nullopt;
            }
            m_isTyped = m_isTyped || !lastHalf.isEmpty();
            // "5-10pm" begins at five in the afternoon.
            *from += firstHalf.isEmpty() && lastHalf == u"p" && *from + day / 2 < *until ? day / 2 : 0;
            all.emplace_back(*from, *until > *from ? *until : *until + day);
        } while (isTime(0) || (isTime(1) && take(u",")));
        return all;
    }

    /// After a semicolon a rule replaces what its days had; after a comma it adds. Outside OpenStreetMap's
    /// form, a lunch and a dinner add up too.
    bool rule(bool adds)
    {
        const std::optional<std::bitset<7>> named = days();
        const bool isOff = take(u"off") || take(u"closed") || take(u"geschlossen") || take(u"ruhetag");
        const std::optional<Spans> times = isOff ? Spans() : spans();
        if (!named || !times) {
            return false;
        }
        for (std::size_t at = 0; at < m_days.size(); ++at) {
            if (named->test(at)) {
                const bool isLater = m_isTyped && !isOff && !m_days[at].empty() &&
                                     m_days[at].back().second <= times->front().first;
                m_days[at].resize((adds || isLater) && !isOff ? m_days[at].size() : 0);
                std::ranges::copy(*times, std::back_inserter(m_days[at]));
            }
        }
        m_closed |= isOff ? *named : 0;
        return true;
    }

    QStringList m_tokens;
    qsizetype m_at = 0;
    std::array<Spans, 7> m_days;
    std::bitset<7> m_closed;
    bool m_hasLongClock = false;
    bool m_isTyped = false;
};

} // namespace

std::optional<int> weekdayNamed(const QString& word)
{
    static const QStringList names =
        u"monday tuesday wednesday thursday friday saturday sunday montag dienstag "
        "mittwoch donnerstag freitag samstag sonntag"_s.split(u' ');
    const auto found = std::ranges::find_if(
        names, [&](const QString& name) { return word.size() > 1 && name.startsWith(word); });
    return found == names.end() ? std::nullopt : std::optional(static_cast<int>(found - names.begin()) % 7);
}

WeekMinute weekMinuteOf(const QDateTime& time)
{
    return (time.date().dayOfWeek() - 1) * day + time.time().msecsSinceStartOfDay() / 60'000;
}

std::optional<WeekMinute> weekMinuteIn(const QString& text, const QDateTime& now)
{
    if (folded(text) == u"now") {
        return weekMinuteOf(now);
    }
    HoursReader reader(text);
    const int weekday = reader.weekday().value_or(now.date().dayOfWeek() - 1);
    QString half;
    const std::optional<int> time = reader.time(half);
    return time && *time <= day && reader.isAtEnd() ? std::optional((weekday * day + *time) % week)
                                                    : std::nullopt;
}

WeekMinute weekMinuteTyped(const QString& text)
{
    if (const std::optional<WeekMinute> minute = weekMinuteIn(text, QDateTime::currentDateTime())) {
        return *minute;
    }
    throw Error(tr("“%1” is not a time such as now, 19:30 or Fri 7pm.").arg(text));
}

QString weekMinuteText(WeekMinute minute)
{
    return QLocale::c().dayName(minute / day + 1, QLocale::ShortFormat) +
           QTime(minute % day / 60, minute % 60).toString(u" HH:mm");
}

std::optional<Hours> Hours::in(const QString& text)
{
    constexpr qsizetype longest = 1000;
    const auto days = text.size() > longest ? std::nullopt : HoursReader(text).schedule();
    if (!days) {
        return std::nullopt;
    }
    Hours hours;
    for (int start = 0; const HoursReader::Spans& spans : *days) {
        for (const auto& [from, until] : spans) {
            hours.m_spans.emplace_back(start + from, start + until);
        }
        start += day;
    }
    return hours;
}

bool Hours::isOpenAt(WeekMinute minute) const
{
    return std::ranges::any_of(m_spans, [&](const auto& span) {
        return (minute >= span.first && minute < span.second) || minute + week < span.second;
    });
}

} // namespace entree
