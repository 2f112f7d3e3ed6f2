#include "engine/lecture/log_charts.h"

#include "engine/base/text.h"
#include "engine/conversation/phrases.h"

#include <QDate>

namespace entree {
namespace {

Table tableOf(const QString& id, const QString& title, const QString& x, const Column& y, bool isUpright)
{
    return {id, title, {{u"x"_s, x}, y}, {.x = u"x"_s, .y = y.key, .isUpright = isUpright}};
}

void addRow(Table& table, const QString& x, double y)
{
    table.rows << QJsonObject{{table.chart.x, x}, {table.chart.y, y}};
}

} // namespace

void LogTally::add(const Visit& visit)
{
    ++m_visits;
    ++m_byDay[std::chrono::floor<std::chrono::days>(visit.started)];
    ++m_byLength[std::min(longest, sessionOf(visit).steps.size())];
    bool isStranded = false;
    for (std::size_t at = 0; at < visit.events.size(); ++at) {
        if (const Verb verb = visit.events[at].verb; isCritique(verb)) {
            ++m_presses[static_cast<std::size_t>(verb)];
            m_deadEnds[static_cast<std::size_t>(verb)] += isDeadEnd(visit, at) ? 1 : 0;
            isStranded |= isDeadEnd(visit, at);
        }
    }
    m_stranded += isStranded ? 1 : 0;
    m_lost += !visit.events.empty() && isDeadEnd(visit, visit.events.size() - 1) ? 1 : 0;
}

/// By the day, the month or the year, whichever is the finest that gives few enough bars. A long silence is
/// one empty bar, or a visit of today would squeeze the whole of the 1990s.
Table LogTally::overTime() const
{
    constexpr qsizetype mostBars = 92;
    constexpr int longSilence = 6;
    Table table;
    for (const auto& [title, format, days, months] :
         {std::tuple(tr("Day"), u"yyyy-MM-dd"_s, 1, 0), std::tuple(tr("Month"), u"yyyy-MM"_s, 0, 1),
          std::tuple(tr("Year"), u"yyyy"_s, 0, 12)}) {
        std::map<QDate, int> counts;
        for (const auto& [day, count] : m_byDay) {
            const QDate date = QDate(1970, 1, 1).addDays(day.time_since_epoch().count());
            counts[days > 0 ? date : QDate(date.year(), months == 1 ? date.month() : 1, 1)] += count;
        }
        table = tableOf(u"time"_s, tr("Visits over time"), title, {u"visits"_s, tr("Visits")}, true);
        QDate next = counts.begin()->first;
        for (const auto& [date, count] : counts) {
            if (date > next.addDays(qint64{longSilence} * days).addMonths(longSilence * months)) {
                addRow(table, u"…"_s, 0);
                next = date;
            }
            for (; next <= date; next = next.addDays(days).addMonths(months)) {
                addRow(table, next.toString(format), next == date ? count : 0);
            }
        }
        if (table.rows.size() <= mostBars) {
            break;
        }
    }
    return table;
}

std::vector<Table> LogTally::tables() const
{
    if (m_visits == 0) {
        return {};
    }
    Table lengths =
        tableOf(u"lengths"_s, tr("Their lengths"), tr("Rated steps"), {u"visits"_s, tr("Visits")}, true);
    for (std::size_t length = m_byLength[0] > 0 ? 0 : 1; length <= longest; ++length) {
        addRow(lengths, QString::number(length) + (length == longest ? u"+"_s : QString()),
               m_byLength[length]);
    }
    Table uses = tableOf(u"critiques"_s, tr("Use of each critique"), tr("Critique"),
                         {u"presses"_s, tr("Presses")}, false);
    Table deadEnds = tableOf(u"dead_ends"_s, tr("Dead ends"), tr("Critique"),
                             {u"share"_s, tr("Presses that found nothing"), 1, true}, false);
    for (const Verb verb : allCritiques) {
        const auto action = static_cast<std::size_t>(verb);
        if (verb <= Verb::Quieter || m_presses[action] > 0) {
            addRow(uses, phrases::label(verb), m_presses[action]);
            addRow(deadEnds, phrases::label(verb),
                   m_deadEnds[action] / std::max(1.0, 1.0 * m_presses[action]));
        }
    }
    return {overTime(), lengths, uses, deadEnds};
}

} // namespace entree
