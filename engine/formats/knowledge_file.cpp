#include "engine/formats/knowledge_file.h"

#include "engine/base/text.h"
#include "engine/catalog/catalog.h"
#include "engine/formats/toml_document.h"

#include <QCryptographicHash>

#include <algorithm>

namespace entree {
namespace {

template <typename Enum, std::size_t Count>
Enum named(const TomlDocument& file, const toml::node& node, const NamesOf<Enum, Count>& names,
           const QString& name)
{
    if (const std::optional<Enum> value = names.find(name)) {
        return *value;
    }
    throw file.errorAt(node, tr("“%1” is not one of: %2.").arg(name, names.all().join(u", ")));
}

QStringList labels(const TomlDocument& file, const toml::node& node)
{
    QStringList result;
    for (const QString& label : file.strings(node)) {
        result << folded(label);
    }
    return result;
}

Strategy readStrategy(const TomlDocument& file, const toml::node& table)
{
    constexpr int highestCloseness = 30;
    Strategy strategy{.isCapped = file.boolean(file.required(table, "capped"))};
    for (const toml::node& item : file.array(file.required(table, "metrics"))) {
        const Metric metric = named(file, item, metricNames, file.string(item));
        if (std::ranges::count(strategy.metrics, metric) > 0) {
            throw file.errorAt(item, tr("The metric “%1” is listed twice.").arg(metricNames[metric]));
        }
        strategy.metrics.push_back(metric);
    }
    for (const toml::node& item : file.array(file.required(table, "closeness"))) {
        strategy.closeness.push_back(file.integer(item, 0, highestCloseness));
    }
    return strategy;
}

CuisineNetwork readNetwork(const TomlDocument& file)
{
    CuisineNetwork network;
    const auto requireNew = [&](const toml::node& node, const QString& name) {
        if (const std::optional<CuisineIndex> taken = network.find(name)) {
            throw file.errorAt(node,
                               tr("“%1” already names the cuisine “%2”.").arg(name, network.nameOf(*taken)));
        }
    };
    const auto known = [&](const toml::node& node, const QString& name) {
        if (const std::optional<CuisineIndex> cuisine = network.find(name)) {
            return *cuisine;
        }
        throw file.errorAt(node,
                           tr("“%1” is not under [cuisines].").arg(name) + didYouMean(name, network.names()));
    };
    const auto cuisines = file.entries(file.required(file.root(), "cuisines"));
    for (const auto& [name, links] : cuisines) {
        requireNew(*links, name);
        network.add(name);
    }
    for (const auto& [name, spellings] : file.entries(file.required(file.root(), "synonyms"))) {
        for (const QString& spelling : file.strings(*spellings)) {
            requireNew(*spellings, spelling);
            network.addSynonym(known(*spellings, name), spelling);
        }
    }
    for (const auto& [name, links] : cuisines) {
        for (const QString& other : file.strings(*links)) {
            network.link(known(*links, name), known(*links, other));
        }
    }
    return network;
}

void readScales(const TomlDocument& file, Knowledge& knowledge)
{
    constexpr int heaviest = 9;
    for (const auto& [name, weights] : file.entries(file.required(file.root(), "scales"))) {
        const Scale scale = named(file, *weights, scaleNames, name);
        if (scale == Scale::Cheaper || scale == Scale::Nicer) {
            throw file.errorAt(
                *weights, tr("“%1” comes from the guide's prices and grades, not from features.").arg(name));
        }
        for (const auto& [label, weight] : file.entries(*weights)) {
            knowledge.scales[scale][folded(label)] = file.integer(*weight, -heaviest, heaviest);
        }
    }
}

void readMenus(const TomlDocument& file, Knowledge& knowledge)
{
    for (const auto& [name, items] : file.entries(file.required(file.root(), "menus"))) {
        const Wish wish = named(file, *items, wishNames, name);
        if (wish == Wish::Cuisine || wish == Wish::Price) {
            throw file.errorAt(*items, tr("The menu “%1” comes from the catalog.").arg(name));
        }
        for (const auto& [item, features] : file.entries(*items)) {
            knowledge.menus[wish][item] = labels(file, *features);
        }
    }
}

} // namespace

Knowledge parseKnowledge(const QString& text, const QString& name)
{
    constexpr qsizetype digestLength = 16;
    const TomlDocument file(text, name);
    const toml::node& original = file.required(file.root(), "original");
    Knowledge knowledge{
        .network = readNetwork(file),
        .retrieval = readStrategy(file, file.required(file.root(), "retrieval")),
        .original = readStrategy(file, original),
        .originalUnratedPrice = file.integer(file.required(original, "unrated_price"), 1, priceLevels),
        .originalUncounted = labels(file, file.required(original, "uncounted")),
        .hidden = labels(file, file.required(file.required(file.root(), "features"), "hidden")),
        .digest = QString::fromLatin1(
            QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha256).toHex().left(digestLength))};
    readScales(file, knowledge);
    readMenus(file, knowledge);
    return knowledge;
}

} // namespace entree
