#pragma once

#include <QLatin1StringView>
#include <QStringList>

#include <array>
#include <optional>
#include <string_view>

namespace entree {

/// The fixed names of an enum's values, in order, as files and the command line spell them.
template <typename Enum, std::size_t Count>
struct NamesOf {
    std::array<std::string_view, Count> names;

    QString operator[](Enum value) const { return latin1(names[static_cast<std::size_t>(value)]); }

    std::optional<Enum> find(std::string_view name) const
    {
        for (std::size_t i = 0; i < Count; ++i) {
            if (names[i] == name) {
                return static_cast<Enum>(i);
            }
        }
        return std::nullopt;
    }

    std::optional<Enum> find(const QString& name) const
    {
        return find(std::string_view(name.trimmed().toLower().toStdString()));
    }

    QStringList all() const
    {
        QStringList list;
        for (const std::string_view name : names) {
            list << latin1(name);
        }
        return list;
    }

private:
    static QString latin1(std::string_view name)
    {
        return QString::fromLatin1(name.data(), static_cast<qsizetype>(name.size()));
    }
};

} // namespace entree
