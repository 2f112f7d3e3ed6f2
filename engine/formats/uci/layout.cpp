#include "engine/formats/uci/layout.h"

#include "engine/base/text.h"

#include <algorithm>

namespace entree::uci {
namespace {

using namespace std::chrono;

/// In the order of Action.
constexpr QStringView letters(u"LMNPQRST\0\0O", actionCount);

constexpr std::array months{"Jan", "Feb", "Mar", "Apr", "May", "Jun",
                            "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"};

/// A run of codes, one for each grade up to the best. The next code is the placeholder for "unrated".
struct GradeCodes {
    std::optional<int> Quality::* aspect;
    const char* name;
    int first;
    int lowestGrade;

    int placeholder() const { return first + bestGrade - lowestGrade + 1; }
};
constexpr std::array gradeCodes{GradeCodes{&Quality::food, "Food", 73, 1},
                                GradeCodes{&Quality::service, "Service", 203, 1},
                                GradeCodes{&Quality::decor, "Decor", 50, 0}};
constexpr std::array gradeLabels{"Poor", "Fair", "Good", "Excellent", "Extraordinary", "Near-perfect"};

/// The first code of each price level, then the placeholder.
constexpr std::array priceCodes{161, 164, 167, 169, 170};
constexpr std::array priceLabels{"below $15", "$15-$30", "$30-$50", "over $50"};

} // namespace

std::vector<CityEntry> archiveCities()
{
    const QString credit = u"Entree data, 1996–1999, by Robin Burke (UCI). A historical guide."_s;
    std::vector<CityEntry> entries;
    for (const QString& name :
         u"Atlanta,Boston,Chicago,Los Angeles,New Orleans,New York,San Francisco,Washington DC"_s.split(
             u',')) {
        CityEntry entry{.letter = QChar(u'A' + static_cast<int>(entries.size())),
                        .city = {name.toLower().replace(u' ', u'-'), name, credit, /*fictional*/ false,
                                 /*pricedInDollars*/ true}};
        entry.sessionPrefix = entry.letter == u'C' ? homePrefix : entry.fileStem();
        entries.push_back(entry);
    }
    return entries;
}

std::optional<Action> actionOfLetter(QChar letter)
{
    const auto* found = std::ranges::find(letters, letter.toUpper());
    return letter.isNull() || found == letters.end()
               ? std::nullopt
               : std::optional(static_cast<Action>(found - letters.begin()));
}

QChar letterOf(Action action)
{
    return letters[static_cast<qsizetype>(action)];
}

bool isGradeCode(int code)
{
    return (code >= priceCodes.front() && code <= priceCodes.back()) ||
           std::ranges::any_of(
               gradeCodes, [&](const auto& run) { return code >= run.first && code <= run.placeholder(); });
}

void applyGradeCode(int code, Restaurant& restaurant)
{
    if (code >= priceCodes.front() && code < priceCodes.back()) {
        restaurant.price = static_cast<int>(std::ranges::upper_bound(priceCodes, code) - priceCodes.begin());
    }
    for (const GradeCodes& run : gradeCodes) {
        if (code >= run.first && code < run.placeholder()) {
            restaurant.quality.*run.aspect = run.lowestGrade + code - run.first;
        }
    }
}

std::vector<std::pair<int, QString>> gradeCodesOf(const Restaurant& restaurant)
{
    std::vector<std::pair<int, QString>> codes;
    for (const GradeCodes& run : gradeCodes) {
        if (const std::optional<int> grade = restaurant.quality.*run.aspect) {
            codes.emplace_back(
                run.first + std::max(0, *grade - run.lowestGrade),
                u"%1 %2"_s.arg(QLatin1StringView(gradeLabels.at(*grade)), QLatin1StringView(run.name)));
        }
    }
    if (restaurant.price) {
        codes.emplace_back(priceCodes.at(*restaurant.price - 1),
                           QLatin1StringView(priceLabels.at(*restaurant.price - 1)));
    }
    return codes;
}

// QDateTime's parser would take longer than the rest of the import together.
std::optional<Time> parseTime(QStringView text)
{
    constexpr QStringView shape = u"00/aaa/0000:00:00:00";
    const auto fits = [](QChar found, QChar wanted) {
        return wanted == u'0' ? found >= u'0' && found <= u'9' : wanted == u'a' || found == wanted;
    };
    if (!std::ranges::equal(text, shape, fits)) {
        return std::nullopt;
    }
    const auto number = [&](qsizetype at, qsizetype length = 2) { return text.sliced(at, length).toInt(); };
    const auto* named = std::ranges::find_if(months, [&](const char* name) {
        return text.sliced(3, 3).compare(QLatin1StringView(name), Qt::CaseInsensitive) == 0;
    });
    const year_month_day date = year(number(7, 4)) / static_cast<int>(named - months.begin() + 1) / number(0);
    if (!date.ok() || number(12) > 23 || number(15) > 59 || number(18) > 59) {
        return std::nullopt;
    }
    return sys_days(date) + hours(number(12)) + minutes(number(15)) + seconds(number(18));
}

QString formatTime(Time time)
{
    const year_month_day date(floor<days>(time));
    const hh_mm_ss clock(floor<seconds>(time - floor<days>(time)));
    return QString::asprintf("%02u/%s/%04d:%02d:%02d:%02d", static_cast<unsigned>(date.day()),
                             months.at(static_cast<unsigned>(date.month()) - 1),
                             static_cast<int>(date.year()), static_cast<int>(clock.hours().count()),
                             static_cast<int>(clock.minutes().count()),
                             static_cast<int>(clock.seconds().count()));
}

} // namespace entree::uci
