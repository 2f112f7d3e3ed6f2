#pragma once

#include "engine/ratings/visit.h"

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>

namespace entree {

/// A prepared statement that speaks the engine's types. Only the store uses it.
class Query {
public:
    Query(SQLite::Database& database, const std::string& sql) : m_statement(database, sql) {}

    /// Starts again with these parameters.
    template <typename... Values>
    Query& with(const Values&... values)
    {
        m_statement.reset();
        [[maybe_unused]] int index = 0;
        (bind(++index, values), ...);
        return *this;
    }

    /// Returns the number of rows that changed.
    template <typename... Values>
    int run(const Values&... values)
    {
        return with(values...).m_statement.exec();
    }

    bool next() { return m_statement.executeStep(); }

    std::int64_t integer(int column) const { return m_statement.getColumn(column).getInt64(); }
    double real(int column) const { return m_statement.getColumn(column).getDouble(); }
    bool isNull(int column) const { return m_statement.isColumnNull(column); }

    std::string_view bytes(int column) const
    {
        const SQLite::Column value = m_statement.getColumn(column);
        const auto* data = static_cast<const char*>(value.getBlob());
        return {data, static_cast<std::size_t>(value.getBytes())};
    }

    QString text(int column) const { return QString::fromUtf8(bytes(column)); }

    QUuid key(int column) const { return QUuid::fromRfc4122(QByteArrayView(bytes(column))); }

    Time time(int column) const { return Time(Time::duration(integer(column))); }

    /// An integer from `lowest` to below `limit`. Anything else is damage.
    std::uint32_t below(std::size_t limit, int column, std::int64_t lowest = 0) const
    {
        const std::int64_t value = integer(column);
        if (value < lowest || value >= static_cast<std::int64_t>(limit)) {
            throw SQLite::Exception("a number is out of range");
        }
        return static_cast<std::uint32_t>(value);
    }

    template <typename Enum, std::size_t Count>
    Enum named(const NamesOf<Enum, Count>& names, int column) const
    {
        if (const std::optional<Enum> value = names.find(bytes(column))) {
            return *value;
        }
        throw SQLite::Exception("a name is unknown");
    }

private:
    void bind(int index, std::integral auto value)
    {
        m_statement.bind(index, static_cast<std::int64_t>(value));
    }
    void bind(int index, double value) { m_statement.bind(index, value); }
    void bind(int index, Time value) { bind(index, value.time_since_epoch().count()); }
    void bind(int index, const QString& value) { m_statement.bind(index, value.toStdString()); }

    void bind(int index, const QUuid& value) { bind(index, value.toRfc4122()); }
    void bind(int index, const QByteArray& value)
    {
        m_statement.bind(index, value.constData(), static_cast<int>(value.size()));
    }

    template <typename Value>
    void bind(int index, const std::optional<Value>& value)
    {
        if (value) {
            bind(index, *value);
        } else {
            m_statement.bind(index);
        }
    }

    SQLite::Statement m_statement;
};

inline std::optional<QString> nullIfEmpty(const QString& text)
{
    return text.isEmpty() ? std::nullopt : std::optional(text);
}

} // namespace entree
