#include "engine/formats/knowledge_file.h"

#include "engine/base/files.h"
#include "engine/base/text.h"
#include "engine/catalog/catalog.h"
#include "engine/formats/toml_document.h"

#include <algorithm>

namespace entree {
namespace {

QString labelFor(const QString& spelling, Knowledge& knowledge)
{
    const QString label = folded(spelling);
    if (!knowledge.spellings.contains(label)) {
        knowledge.spellings[label] = spelling.simplified();
    }
    return label;
}

QStringList labels(const TomlDocument& file, const toml::node& node, Knowledge& knowledge)
{
    QStringList result;
    for (const QString& spelling : file.strings(node)) {
        result << labelFor(spelling, knowledge);
    }
    return result;
}

Strategy readStrategy(const TomlDocument& file, const toml::node& table)
{
    constexpr int highestCloseness = 30;
    Strategy strategy{.isCapped = file.boolean(file.required(table, "capped"))};
    for (const toml::node& item : file.array(file.required(table, "metrics"))) {
        const Metric metric = file.named(item, metricNames, file.string(item));
        if (std::ranges::count(strategy.metrics, metric) > 0) {
            throw file.errorAt(item, tr("The metric “%1” is listed twice.").arg(metricNames[metric]));
        }
        strategy.metrics.push_back(metric);
    }
    for (const toml::node& item : file.array(file.required(table, "closeness"))) {
        strategy.closeness.push_back(file.integer(item, 0, highestCloseness));
    }
    if (strategy.metrics.empty() || strategy.closeness.empty()) {
        throw file.errorAt(table, tr("“metrics” and “closeness” each need at least one entry."));
    }
    return strategy;
}

void readNetwork(const TomlDocument& file, Knowledge& knowledge)
{
    constexpr std::size_t mostCuisines = 2000;
    CuisineNetwork& network = knowledge.network;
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
        if (folded(name).isEmpty() || network.size() == mostCuisines) {
            throw file.errorAt(*links,
                               tr("A cuisine needs a name, and there can be %1 at most.").arg(mostCuisines));
        }
        network.add(name.simplified());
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
    if (const toml::node* layout = file.root().get("layout")) {
        for (const toml::node& hub : file.array(file.required(*layout, "families"))) {
            knowledge.families.push_back(known(hub, file.string(hub)));
        }
    }
}

void readScales(const TomlDocument& file, Knowledge& knowledge)
{
    for (const auto& [name, weights] : file.entries(file.required(file.root(), "scales"))) {
        const Scale scale = file.named(*weights, scaleNames, name);
        if (scale == Scale::Cheaper || scale == Scale::Nicer) {
            throw file.errorAt(
                *weights, tr("“%1” comes from the guide's prices and grades, not from features.").arg(name));
        }
        if (scale == Scale::Casual) {
            throw file.errorAt(*weights, tr("“casual” is “dressier” the other way round."));
        }
        for (const auto& [label, weight] : file.entries(*weights)) {
            if (!knowledge.scales[scale]
                     .emplace(labelFor(label, knowledge),
                              file.integer(*weight, -heaviestWeight, heaviestWeight))
                     .second) {
                throw file.errorAt(*weight, tr("“%1” is on this scale twice.").arg(label));
            }
        }
    }
}

void readTags(const TomlDocument& file, Knowledge& knowledge)
{
    const toml::node* table = file.root().get("tags");
    if (table == nullptr) {
        return;
    }
    for (const auto& [feature, tags] : file.entries(*table)) {
        for (const QString& tag : labels(file, *tags, knowledge)) {
            if (!knowledge.tags.emplace(tag, labelFor(feature, knowledge)).second) {
                throw file.errorAt(*tags, tr("“%1” has a meaning already.").arg(knowledge.spellingOf(tag)));
            }
        }
    }
}

void readMenus(const TomlDocument& file, Knowledge& knowledge)
{
    for (const auto& [name, items] : file.entries(file.required(file.root(), "menus"))) {
        const Wish wish = file.named(*items, wishNames, name);
        if (wish == Wish::Cuisine || wish == Wish::Price || wish == Wish::Near) {
            throw file.errorAt(*items, tr("The menu “%1” comes from the catalog.").arg(name));
        }
        for (const auto& [item, features] : file.entries(*items)) {
            knowledge.menus[wish][item] = labels(file, *features, knowledge);
        }
    }
}

} // namespace

std::shared_ptr<const Knowledge> parseKnowledge(const QString& text, const QString& name)
{
    const TomlDocument file(text, name);
    file.allowOnly(file.root(),
                   u"retrieval original scales menus features tags layout synonyms cuisines"_s.split(u' '));
    const toml::node& retrieval = file.required(file.root(), "retrieval");
    const toml::node& original = file.required(file.root(), "original");
    file.allowOnly(retrieval, u"metrics closeness capped"_s.split(u' '));
    file.allowOnly(original, u"metrics closeness capped unrated_price uncounted"_s.split(u' '));
    Knowledge knowledge{.retrieval = readStrategy(file, retrieval),
                        .original = readStrategy(file, original),
                        .originalUnratedPrice =
                            file.integer(file.required(original, "unrated_price"), 1, priceLevels)};
    knowledge.originalUncounted = labels(file, file.required(original, "uncounted"), knowledge);
    readScales(file, knowledge);
    readMenus(file, knowledge);
    knowledge.hidden =
        labels(file, file.required(file.required(file.root(), "features"), "hidden"), knowledge);
    readTags(file, knowledge);
    readNetwork(file, knowledge);
    return sealed(std::move(knowledge));
}

std::shared_ptr<const Knowledge> readKnowledgeFile(const QString& path)
{
    return parseKnowledge(readTomlText(path), path);
}

} // namespace entree
