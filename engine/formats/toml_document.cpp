#include "engine/formats/toml_document.h"

#include "engine/base/text.h"

#include <algorithm>

namespace entree {
namespace {

QString fromView(std::string_view text)
{
    return QString::fromUtf8(text);
}

} // namespace

TomlDocument::TomlDocument(const QString& text, QString name) : m_name(std::move(name))
{
    try {
        m_root = toml::parse(text.toStdString());
    } catch (const toml::parse_error& error) {
        throw Error(fromView(error.description()), m_name, static_cast<int>(error.source().begin.line));
    }
}

Error TomlDocument::errorAt(const toml::node& node, const QString& message) const
{
    return Error(message, m_name, static_cast<int>(node.source().begin.line));
}

const toml::node& TomlDocument::required(const toml::node& parent, std::string_view key) const
{
    if (const toml::node* child = table(parent).get(key)) {
        return *child;
    }
    throw errorAt(parent, tr("“%1” is missing.").arg(fromView(key)));
}

std::vector<std::pair<QString, const toml::node*>> TomlDocument::entries(const toml::node& node) const
{
    std::vector<std::pair<QString, const toml::node*>> found;
    for (const auto& [key, value] : table(node)) {
        found.emplace_back(fromView(key.str()), &value);
    }
    std::ranges::stable_sort(found, {}, [](const auto& entry) { return entry.second->source().begin.line; });
    return found;
}

void TomlDocument::allowOnly(const toml::node& node, const QStringList& keys) const
{
    for (const auto& [key, value] : entries(node)) {
        if (!keys.contains(key)) {
            throw errorAt(*value, tr("“%1” means nothing here.").arg(key) + whichOf(key, keys));
        }
    }
}

const toml::table& TomlDocument::table(const toml::node& node) const
{
    if (const toml::table* value = node.as_table()) {
        return *value;
    }
    throw errorAt(node, tr("This must be a table."));
}

const toml::array& TomlDocument::array(const toml::node& node) const
{
    if (const toml::array* value = node.as_array()) {
        return *value;
    }
    throw errorAt(node, tr("This must be a list in square brackets."));
}

QString TomlDocument::string(const toml::node& node) const
{
    if (const std::optional<std::string_view> value = node.value_exact<std::string_view>()) {
        return fromView(*value);
    }
    throw errorAt(node, tr("This must be text in quotes."));
}

QStringList TomlDocument::strings(const toml::node& node) const
{
    QStringList values;
    for (const toml::node& item : array(node)) {
        values << string(item);
    }
    return values;
}

bool TomlDocument::boolean(const toml::node& node) const
{
    if (const std::optional<bool> value = node.value_exact<bool>()) {
        return *value;
    }
    throw errorAt(node, tr("This must be true or false."));
}

int TomlDocument::integer(const toml::node& node, int lowest, int highest) const
{
    const std::optional<std::int64_t> value = node.value_exact<std::int64_t>();
    if (!value || *value < lowest || *value > highest) {
        throw errorAt(node, tr("This must be a whole number from %1 to %2.").arg(lowest).arg(highest));
    }
    return static_cast<int>(*value);
}

} // namespace entree
