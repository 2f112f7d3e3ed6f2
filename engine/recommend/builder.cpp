#include "engine/recommend/builder.h"

#include "engine/recommend/assembly.h"
#include "engine/recommend/hybrid/cascade.h"
#include "engine/recommend/hybrid/filled.h"
#include "engine/recommend/hybrid/mixed.h"
#include "engine/recommend/hybrid/rounded.h"
#include "engine/recommend/hybrid/switching.h"
#include "engine/recommend/hybrid/weighted.h"
#include "engine/recommend/language/recipes.h"
#include "engine/recommend/tuner.h"

namespace entree {

Builder::Builder(Snapshot snapshot, Job job, Unscored unscored)
    : m_snapshot(std::move(snapshot)), m_job(std::move(job)), m_unscored(unscored)
{
}

Builder::~Builder() = default;

const Resolved& Builder::build(const Expression& expression)
{
    const QString text = expression.text();
    if (!m_built.contains(text)) {
        m_job.throwIfStopped();
        const Word& word = wordOf(expression);
        Resolved resolved = !word.expansion.isEmpty() ? build(expanded(expression))
                            : word.parts == 0         ? buildBasic(expression, *this)
                                                      : buildHybrid(expression);
        resolved.expression = text;
        if (word.parts == 0) {
            resolved.settled = expression;
        }
        m_built.emplace(text, std::move(resolved));
    }
    return m_built.at(text);
}

Resolved Builder::buildHybrid(const Expression& expression)
{
    Expression settled = expression;
    for (Expression& part : settled.parts) {
        part = build(part).settled;
    }
    const QString& name = expression.name;
    const Resolved& a = build(expression.parts.front());
    const Resolved& b = build(expression.parts.back());
    const auto givenOrTuned = [&](const QString& option, const auto& tune) {
        const std::optional<double> given = numberOption(expression, option);
        const double value = given ? *given : tune();
        settled.setOption(option, QString::number(value));
        return value;
    };

    Resolved resolved{.rules = a.rules};
    if (name == u"round") {
        resolved.recommender = std::make_shared<Rounded>(
            Part{a.expression, a.recommender}, static_cast<int>(*numberOption(expression, u"digits")));
        resolved.neutral = a.neutral;
    } else if (name == u"cascade") {
        resolved.recommender = std::make_shared<Cascade>(asPart(a), asPart(b));
    } else if (name == u"mixed") {
        resolved.recommender = std::make_shared<Mixed>(asPart(a), asPart(b));
    } else if (name == u"weighted") {
        const double missing = *numberOption(expression, u"missing");
        const double weight = givenOrTuned(u"weight"_s, [&] {
            return tuner().bestWeight(expression.parts[0], expression.parts[1], missing);
        });
        resolved.recommender = std::make_shared<Weighted>(asPart(a), asPart(b), weight, missing);
    } else if (name == u"switch") {
        const double threshold = givenOrTuned(
            u"threshold"_s, [&] { return tuner().bestThreshold(expression.parts[0], expression.parts[1]); });
        resolved.recommender = std::make_shared<Switching>(asPart(a), asPart(b), threshold);
    } else {
        resolved = {.recommender = buildByRecipe(expression, *this), .rules = b.rules, .neutral = b.neutral};
    }
    resolved.remembers = !hasRecipe(expression) && (a.remembers || b.remembers);
    resolved.settled = std::move(settled);
    return resolved;
}

Part Builder::asPart(const Resolved& resolved) const
{
    if (m_unscored == Unscored::Neutral && resolved.neutral) {
        return {resolved.expression, std::make_shared<Filled>(resolved.recommender, *resolved.neutral)};
    }
    return {resolved.expression, resolved.recommender};
}

std::shared_ptr<const Features> Builder::content()
{
    return features(u"content"_s, [&] { return ContentTerms(m_snapshot.guide).features(); });
}

std::shared_ptr<const Features> Builder::features(const QString& name, const std::function<Features()>& make)
{
    if (!m_features.contains(name)) {
        m_features.emplace(name, std::make_shared<Features>(make()));
    }
    return m_features.at(name);
}

Tuner& Builder::tuner()
{
    if (!m_tuner) {
        m_tuner = std::make_unique<Tuner>(m_snapshot, m_job, m_unscored);
    }
    return *m_tuner;
}

Resolved resolve(const QString& expression, const Snapshot& snapshot, const Job& job)
{
    return Builder(snapshot, job).build(checkedExpression(expression));
}

} // namespace entree
