#pragma once

#include "engine/formats/tidy_files.h"

namespace entree {

enum class LogFormat : std::uint8_t { Uci, Csv, Jsonl, Recbole };
inline constexpr NamesOf<LogFormat, 4> logFormatNames{{"uci", "csv", "jsonl", "recbole"}};

/// What the format cannot hold, or nothing.
QString lossesOf(LogFormat format);

/// Puts a log into one of the formats, a visit at a time.
class LogExport {
public:
    LogExport(const Guide& guide, LogFormat format)
        : m_guide(guide), m_format(format), m_tidy(format == LogFormat::Csv)
    {
    }

    void add(const Visit& visit);
    FileSet finish(const People& people);

    /// For a log that has tidy tables of its own, in place of those of visits, events and screens.
    TidyFiles& tidyFiles() { return m_tidy; }
    void addRatings(const Visit& visit, const QString& user);
    FileSet finishRatings(const People& people);

private:
    void addJsonLine(const Visit& visit);
    FileSet credited(FileSet files) const;
    FileSet finishTidy();
    FileSet finishRecbole() const;
    std::vector<RestaurantIndex> restaurants() const;

    const Guide& m_guide;
    LogFormat m_format;
    TidyFiles m_tidy;
    std::vector<Session> m_sessions;
    tidy::RatingRows m_ratings;
};

} // namespace entree
