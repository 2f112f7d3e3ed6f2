#pragma once

#include "engine/base/error.h"
#include "engine/base/names_of.h"
#include "engine/base/text.h"

#include <toml++/toml.h>

namespace entree {

/// A parsed TOML file whose accessors throw with the file, the line and the cause.
class TomlDocument {
public:
    TomlDocument(const QString& text, QString name);

    const toml::table& root() const { return m_root; }
    Error errorAt(const toml::node& node, const QString& message) const;

    const toml::node& required(const toml::node& parent, std::string_view key) const;
    /// A table's entries in the file's order.
    std::vector<std::pair<QString, const toml::node*>> entries(const toml::node& node) const;
    const toml::array& array(const toml::node& node) const;
    QString string(const toml::node& node) const;
    QStringList strings(const toml::node& node) const;
    bool boolean(const toml::node& node) const;
    int integer(const toml::node& node, int lowest, int highest) const;

    /// Throws on any other key, which is likely a slip of the pen.
    void allowOnly(const toml::node& node, const QStringList& keys) const;

    template <typename Enum, std::size_t Count>
    Enum named(const toml::node& node, const NamesOf<Enum, Count>& names, const QString& name) const
    {
        if (const std::optional<Enum> value = names.find(name)) {
            return *value;
        }
        throw errorAt(node, tr("“%1” is not one of: %2.").arg(name, names.all().join(u", ")));
    }

private:
    const toml::table& table(const toml::node& node) const;

    QString m_name;
    toml::table m_root;
};

} // namespace entree
