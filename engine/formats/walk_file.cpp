#include "engine/formats/walk_file.h"

#include "engine/base/text.h"
#include "engine/formats/toml_document.h"
#include "engine/recommend/language/vocabulary.h"

namespace entree {
namespace {

class WalkReader {
public:
    WalkReader(const TomlDocument& file, const Catalog& catalog) : m_file(file), m_catalog(catalog) {}

    /// What a step leaves out stays as it was, but for its caption and what it expects.
    Walk::Step step(const toml::node& table, Walk::Step step) const
    {
        m_file.allowOnly(table, u"say view using moves learnt expect share cuisines"_s.split(u' '));
        step.caption = m_file.string(m_file.required(table, "say"));
        step.expected.reset();
        for (const auto& [key, node] : m_file.entries(table)) {
            if (key == u"view") {
                step.view = m_file.named(*node, Walk::viewNames, m_file.string(*node));
            } else if (key == u"using") {
                step.recommenders = expressions(*node);
            } else if (key == u"moves") {
                step.moves = moves(*node);
            } else if (key == u"learnt") {
                step.learnt.clear();
                for (const toml::node& visit : m_file.array(*node)) {
                    step.learnt.push_back(moves(visit));
                }
            } else if (key == u"expect") {
                step.expected = restaurant(*node, m_file.string(*node));
            } else if (key == u"share") {
                step.share = m_file.integer(*node, 0, 100);
            } else if (key == u"cuisines") {
                step.cuisines = m_file.strings(*node);
            }
        }
        const bool isCompare = step.view == Walk::View::Compare;
        if (step.moves.empty() && (isCompare || step.view == Walk::View::Browse)) {
            throw m_file.errorAt(table, tr("This step needs “moves”."));
        }
        if (isCompare && (step.recommenders.size() < 2 || step.recommenders.size() > 3)) {
            throw m_file.errorAt(table, tr("Compare needs two or three recommenders under “using”."));
        }
        return step;
    }

private:
    QStringList expressions(const toml::node& node) const
    {
        QStringList texts = node.is_array() ? m_file.strings(node) : QStringList(m_file.string(node));
        for (QString& text : texts) {
            try {
                text = checkedExpression(text).text();
            } catch (const Error& error) {
                throw m_file.errorAt(node, error.message());
            }
        }
        if (texts.isEmpty()) {
            throw m_file.errorAt(node, tr("Name a recommender."));
        }
        return texts;
    }

    RestaurantIndex restaurant(const toml::node& node, const QString& id) const
    {
        if (const std::optional<RestaurantIndex> found = m_catalog.findRestaurant(id.trimmed().toLower())) {
            return *found;
        }
        throw m_file.errorAt(node,
                             tr("The library has no restaurant “%1”. An id looks like chicago/627.").arg(id));
    }

    std::vector<Move> moves(const toml::node& list) const
    {
        std::vector<Move> all;
        for (const toml::node& node : m_file.array(list)) {
            const QString text = m_file.string(node).simplified();
            const QString word = text.section(u' ', 0, 0).toLower();
            const QString rest = text.section(u' ', 1);
            const std::optional<Scale> scale = scaleNames.find(text);
            if (all.empty() && (word == u"like" || word == u"show")) {
                all.push_back({word == u"like" ? Verb::Entry : Verb::Show, restaurant(node, rest)});
            } else if (!all.empty() && (scale || word == u"browse")) {
                all.push_back(scale ? Move{verbOf(*scale)} : Move{Verb::Browse, restaurant(node, rest)});
            } else {
                throw m_file.errorAt(node, tr("“%1” cannot stand here. The first move is “like ID” or “show "
                                              "ID”, and the others are “browse ID” or one of: %2.")
                                               .arg(text, scaleNames.all().join(u", ")));
            }
        }
        if (all.empty()) {
            throw m_file.errorAt(list, tr("This needs at least one move."));
        }
        return all;
    }

    const TomlDocument& m_file;
    const Catalog& m_catalog;
};

} // namespace

std::optional<Walk> parseWalk(const QString& text, const QString& name, const Catalog& catalog)
{
    const TomlDocument file(text, name);
    file.allowOnly(file.root(), {u"title"_s, u"city"_s, u"steps"_s});
    const std::optional<CityIndex> city = catalog.findCity(file.string(file.required(file.root(), "city")));
    if (!city) {
        return std::nullopt;
    }
    Walk walk{file.string(file.required(file.root(), "title")), *city};
    Walk::Step step{.recommenders = {defaultRecommender}};
    const toml::node& steps = file.required(file.root(), "steps");
    for (const toml::node& table : file.array(steps)) {
        step = walk.steps.emplace_back(WalkReader(file, catalog).step(table, step));
    }
    if (walk.steps.empty()) {
        throw file.errorAt(steps, tr("A walk needs at least one step."));
    }
    return walk;
}

} // namespace entree
