#pragma once

#include <QDateTime>

#include <optional>
#include <vector>

namespace entree {

/// Minutes since Monday, 00:00, by the restaurant's own clock.
using WeekMinute = int;

WeekMinute weekMinuteOf(const QDateTime& time);
/// "now", "19:30", "7pm" or "Fri 19:30". With no day it is today's.
std::optional<WeekMinute> weekMinuteIn(const QString& text, const QDateTime& now);
/// The same for today. Throws on anything else.
WeekMinute weekMinuteTyped(const QString& text);
/// "Fri 19:30".
QString weekMinuteText(WeekMinute minute);

/// When a place is open in an ordinary week.
class Hours {
public:
    /// Reads OpenStreetMap's form, and the same as people type it. What depends on the date, the sun or a
    /// remark is unknown, and gives none. Rules for public holidays are passed over.
    static std::optional<Hours> in(const QString& text);

    bool isOpenAt(WeekMinute minute) const;

private:
    /// From, and until before. One of Sunday night runs past the week's end.
    std::vector<std::pair<WeekMinute, WeekMinute>> m_spans;
};

/// Monday is 0. In English or German, or cut to two or three letters.
std::optional<int> weekdayNamed(const QString& word);

} // namespace entree
