#include "engine/recommend/registry.h"

#include "engine/base/text.h"
#include "engine/recommend/basic/collaborative.h"
#include "engine/recommend/basic/heuristic_peers.h"
#include "engine/recommend/basic/knowledge_based.h"
#include "engine/recommend/expression.h"
#include "engine/recommend/hybrid/cascade.h"

#include <algorithm>

namespace entree {
namespace {

constexpr int papersPeerCount = 50;

/// One node of an expression, with its parts already built.
struct Call {
    const QString& text;
    const Expression& expression;
    const Snapshot& snapshot;
    std::vector<Resolved> parts;

    std::size_t positiveOption(QStringView name, int fallback) const
    {
        const auto option = std::ranges::find(expression.options, name.toString(), &Expression::Option::name);
        const int value = option == expression.options.end() ? fallback : option->value.toInt();
        if (value < 1) {
            throw expressionError(tr("“%1” must be a whole number above 0.").arg(name), text,
                                  option->position);
        }
        return static_cast<std::size_t>(value);
    }
};

Resolved knowledgeBased(const Call& call, Rules rules)
{
    return {.recommender = std::make_shared<KnowledgeBased>(call.snapshot.guide, rules), .rules = rules};
}

Resolved heuristic(const Call& call)
{
    const auto& ratings = call.snapshot.ratings;
    return {.recommender =
                std::make_shared<Collaborative>(u"cfh"_s, ratings, std::make_unique<HeuristicPeers>(ratings),
                                                call.positiveOption(u"peers", papersPeerCount))};
}

Resolved cascade(const Resolved& primary, const Resolved& secondary)
{
    return {.recommender = std::make_shared<Cascade>(primary.recommender, secondary.recommender),
            .rules = primary.rules};
}

struct Kind {
    std::size_t parts;
    QStringList options;
    Resolved (*build)(const Call&);
};

const QMap<QString, Kind>& kinds()
{
    static const QMap<QString, Kind> table{
        {u"kb"_s, {0, {}, [](const Call& call) { return knowledgeBased(call, Rules::Modern); }}},
        {u"entree"_s, {0, {}, [](const Call& call) { return knowledgeBased(call, Rules::Original); }}},
        {u"cfh"_s, {0, {u"peers"_s}, heuristic}},
        {u"entreec"_s,
         {0,
          {},
          [](const Call& call) { return cascade(knowledgeBased(call, Rules::Modern), heuristic(call)); }}},
        {u"cascade"_s, {2, {}, [](const Call& call) { return cascade(call.parts[0], call.parts[1]); }}},
    };
    return table;
}

Resolved build(const QString& text, const Expression& expression, const Snapshot& snapshot)
{
    const QString& name = expression.name;
    const auto kind = kinds().constFind(name);
    if (kind == kinds().cend()) {
        const QString hint = didYouMean(name, kinds().keys());
        throw expressionError(
            tr("There is no recommender “%1”.").arg(name) +
                (hint.isEmpty() ? tr(" There are: %1.").arg(kinds().keys().join(u", ")) : hint),
            text, expression.position);
    }
    if (expression.parts.size() != kind->parts) {
        const QString complaint = kind->parts == 0 ? tr("“%1” takes no other recommenders.")
                                                   : tr("“%1” takes two recommenders, as in %1(kb, cfh).");
        throw expressionError(complaint.arg(name), text, expression.position);
    }
    for (const Expression::Option& option : expression.options) {
        if (!kind->options.contains(option.name)) {
            throw expressionError(tr("“%1” has no option “%2”.").arg(name, option.name) +
                                      didYouMean(option.name, kind->options),
                                  text, option.position);
        }
    }
    Call call{text, expression, snapshot, {}};
    for (const Expression& part : expression.parts) {
        call.parts.push_back(build(text, part, snapshot));
    }
    Resolved resolved = kind->build(call);
    resolved.expression = expression.text();
    return resolved;
}

} // namespace

Resolved resolve(const QString& expression, const Snapshot& snapshot)
{
    return build(expression, parseExpression(expression), snapshot);
}

} // namespace entree
