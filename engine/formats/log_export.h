#pragma once

#include "engine/formats/archive.h"
#include "engine/formats/export_tables.h"

namespace entree {

enum class LogFormat : std::uint8_t { Uci, Csv, Jsonl, Recbole };
inline constexpr NamesOf<LogFormat, 4> logFormatNames{{"uci", "csv", "jsonl", "recbole"}};

/// What the format cannot hold, or nothing.
QString lossesOf(LogFormat format);

/// Puts a log into one of the formats, a visit at a time.
class LogExport {
public:
    LogExport(const Guide& guide, LogFormat format) : m_guide(guide), m_format(format) {}

    void add(const Visit& visit);
    FileSet finish(const People& people);

private:
    void addCsv(const ExportTable& table, std::span<const QJsonArray> rows);
    void addJsonLine(const Visit& visit);
    void finishTidy();
    void finishRecbole();
    std::vector<RestaurantIndex> restaurants() const;

    const Guide& m_guide;
    LogFormat m_format;
    FileSet m_files;
    std::vector<Session> m_sessions;
    tidy::RatingRows m_ratings;
};

} // namespace entree
