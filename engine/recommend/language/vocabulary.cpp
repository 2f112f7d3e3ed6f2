#include "engine/recommend/language/vocabulary.h"

#include "engine/base/text.h"
#include "engine/knowledge/knowledge.h"
#include "engine/recommend/language/recipes.h"
#include "engine/recommend/modern/groups.h"

#include <QLocale>

#include <algorithm>
#include <cmath>

namespace entree {
namespace {

OptionSpec whole(const QString& name, int fallback, int lowest, int highest)
{
    return {name, QString::number(fallback), {}, static_cast<double>(lowest), static_cast<double>(highest),
            true};
}

OptionSpec choice(const QString& name, const QStringList& choices)
{
    return {name, choices.front(), choices};
}

std::vector<OptionSpec> utilityWeights()
{
    std::vector<OptionSpec> weights{{u"cuisine"_s, u"1"_s}};
    for (const Scale scale : originalScales) {
        weights.push_back(
            {scaleNames[scale], scale == Scale::Cheaper || scale == Scale::Nicer ? u"0.5"_s : u"0"_s});
    }
    return weights;
}

std::vector<Word> basicWords()
{
    using enum Technique;
    constexpr int million = 1'000'000;
    const auto peers = [](int fallback) { return whole(u"peers"_s, fallback, 1, million); };
    const OptionSpec ratings = choice(u"ratings"_s, {u"binary"_s, u"scalar"_s});
    const OptionSpec vote = choice(u"vote"_s, {u"mean"_s, u"nearest"_s});
    return {
        {u"guided"_s, tr("Guided"), tr("Remembers what you asked for, and does not repeat itself")},
        {u"learned"_s,
         tr("Learnt from visits"),
         tr("One ranker, trained on all that the log and the guide tell"),
         Other,
         0,
         {choice(u"without"_s, QStringList{u"nothing"_s} + groupNames.all())}},
        {u"entreec"_s,
         tr("Similar, then liked"),
         tr("The most similar places; other people's visits break ties"),
         Other,
         0,
         {},
         u"cascade(kb, cfh)"_s},
        {u"kb"_s, tr("Similar places"), tr("By cuisine, then price, quality and atmosphere"), Knowledge},
        {u"entree"_s, tr("The 1996 original"),
         tr("Answers as the first Entree did, and never leaves a cuisine unasked"), Knowledge},
        {u"ut"_s, tr("By my priorities"), tr("You set how much each thing matters"), Knowledge, 0,
         utilityWeights()},
        {u"cfh"_s,
         tr("People like you"),
         tr("What people liked who gave the same reasons as you"),
         Collaborative,
         0,
         {peers(50), choice(u"divisor"_s, {u"profile"_s, u"common"_s}),
          choice(u"table"_s, {u"paper"_s, u"learnt"_s}), vote}},
        {u"cfp"_s,
         tr("People who rate alike"),
         tr("What people liked whose likes and dislikes go with yours"),
         Collaborative,
         0,
         {peers(50), ratings, vote}},
        {u"cfs"_s,
         tr("People who did the same"),
         tr("What people liked who pressed the very same buttons"),
         Collaborative,
         0,
         {peers(50), vote}},
        {u"cn"_s,
         tr("Features you like"),
         tr("Learns which features you like and dislike; a critique counts against all of a place's "
            "features"),
         Content,
         0,
         {choice(u"method"_s, {u"bayes"_s, u"winnow"_s})}},
        {u"dm"_s,
         tr("By age and budget"),
         tr("What people with your budget, age and habits liked"),
         Demographic,
         0,
         {peers(20)}},
        {u"avg"_s, tr("Best rated"), tr("The mean rating, the same for everyone"), Other, 0, {ratings}},
        {u"popular"_s, tr("Most liked"), tr("The number of likes, the same for everyone")},
        {u"random"_s, tr("Chance"), tr("Everything ties")},
        {u"itemknn"_s,
         tr("Often seen together"),
         tr("Places that come up in the same visits as yours"),
         Other,
         0,
         {{u"shrinkage"_s, u"10"_s, {}, 0, million}}},
        {u"sknn"_s,
         tr("Visits like yours"),
         tr("Places in the visits that overlap most with yours"),
         Other,
         0,
         {peers(100)}},
        {u"ease"_s,
         tr("Predicted from visits"),
         tr("A linear model of which places go together"),
         Other,
         0,
         {{u"lambda"_s, u"100"_s, {}, 1, million}}},
    };
}

std::vector<Word> makeVocabulary()
{
    using enum Technique;
    const OptionSpec clusters = whole(u"clusters"_s, 75, 1, 1000);
    std::vector<Word> words = basicWords();
    const std::vector<Word> hybrids{
        {u"weighted"_s,
         tr("Weighted"),
         tr("Adds the two parts' scores"),
         Other,
         2,
         {{u"weight"_s}, {u"missing"_s, u"0"_s}}},
        {u"switch"_s,
         tr("Switching"),
         tr("The first part answers when it is confident, and otherwise the second"),
         Other,
         2,
         {{u"threshold"_s}}},
        {u"mixed"_s, tr("Mixed"), tr("The two parts take turns in one list"), Other, 2},
        {u"combine"_s, tr("Feature combination"),
         tr("The second part also learns from the first part's raw data"), Other, 2},
        {u"cascade"_s, tr("Cascade"), tr("The second part breaks the first part's ties"), Other, 2},
        {u"augment"_s,
         tr("Feature augmentation"),
         tr("What the first part concludes is added to the second part's input"),
         Other,
         2,
         {clusters}},
        {u"meta"_s,
         tr("Meta-level"),
         tr("The first part's model replaces the second part's input"),
         Other,
         2,
         {clusters}},
        {u"round"_s,
         tr("Rounded"),
         tr("Its part's scores with fewer digits, to make ties"),
         Other,
         1,
         {whole(u"digits"_s, 2, 0, 9)}},
    };
    words.insert(words.end(), hybrids.begin(), hybrids.end());
    return words;
}

/// Also brings a number to its one spelling.
void checkValue(Expression::Option& option, const OptionSpec& spec, const QString& text)
{
    if (!spec.choices.isEmpty()) {
        if (!spec.choices.contains(option.value)) {
            throw expressionError(tr("“%1” cannot be “%2”.").arg(option.name, option.value) +
                                      whichOf(option.value, spec.choices),
                                  text, option.position);
        }
        return;
    }
    if (option.name == u"peers" && option.value == u"all") {
        return;
    }
    const auto spelt = [](double number) {
        return QString::number(number, 'f', QLocale::FloatingPointShortest);
    };
    bool isNumber = false;
    const double value = option.value.toDouble(&isNumber);
    if (!isNumber || std::isnan(value) || value < spec.lowest || value > spec.highest ||
        (spec.isWhole && value != std::floor(value))) {
        const QString complaint = spec.isWhole ? tr("“%1” must be a whole number from %2 to %3.")
                                               : tr("“%1” must be a number from %2 to %3.");
        throw expressionError(complaint.arg(option.name, spelt(spec.lowest), spelt(spec.highest)), text,
                              option.position);
    }
    option.value = spelt(std::abs(value));
}

template <typename Named>
QStringList namesOf(const std::vector<Named>& items)
{
    QStringList names;
    std::ranges::transform(items, std::back_inserter(names), &Named::name);
    return names;
}

void check(Expression& expression, const QString& text)
{
    const QString& name = expression.name;
    const auto word = std::ranges::find(vocabulary(), name, &Word::name);
    if (word == vocabulary().end()) {
        throw expressionError(tr("There is no recommender “%1”.").arg(name) +
                                  whichOf(name, namesOf(vocabulary())),
                              text, expression.position);
    }
    if (expression.parts.size() != word->parts) {
        const QStringList complaints{tr("“%1” takes no other recommenders."),
                                     tr("“%1” takes one recommender, as in %1(cfp)."),
                                     tr("“%1” takes two recommenders, as in %1(cn, cfp).")};
        const bool endsInNumber = !expression.parts.empty() && !word->options.empty() &&
                                  expression.parts.back().name.front().isDigit();
        if (endsInNumber) {
            const Expression& number = expression.parts.back();
            throw expressionError(
                tr("An option needs its name, as in %1=%2.").arg(word->options.front().name, number.name),
                text, number.position);
        }
        throw expressionError(complaints[static_cast<qsizetype>(word->parts)].arg(name), text,
                              expression.position);
    }
    for (Expression& part : expression.parts) {
        check(part, text);
    }
    for (Expression::Option& option : expression.options) {
        if (const auto spec = std::ranges::find(word->options, option.name, &OptionSpec::name);
            spec != word->options.end()) {
            checkValue(option, *spec, text);
        } else if (word->technique != Technique::Demographic) {
            // The other options of `dm` are traits, which only the library can check.
            throw expressionError(tr("“%1” has no option “%2”.").arg(name, option.name) +
                                      whichOf(option.name, namesOf(word->options)),
                                  text, option.position);
        }
    }
    if (const QString refusal = refusalOf(expression); !refusal.isEmpty()) {
        throw expressionError(refusal, text, expression.position);
    }
}

std::vector<Word>& knownWords()
{
    static std::vector<Word> words = makeVocabulary();
    return words;
}

} // namespace

const std::vector<Word>& vocabulary()
{
    return knownWords();
}

void addWord(const QString& name)
{
    if (parseExpression(name).name != name || std::ranges::count(vocabulary(), name, &Word::name) > 0) {
        throw Error(tr("“%1” cannot name a recommender. Take one new word in small letters.").arg(name));
    }
    knownWords().push_back({name, name, tr("Added by this program")});
}

const Word& wordOf(const Expression& expression)
{
    return *std::ranges::find(vocabulary(), expression.name, &Word::name);
}

QString choiceOption(const Expression& expression, QStringView name)
{
    if (const auto given = std::ranges::find(expression.options, name.toString(), &Expression::Option::name);
        given != expression.options.end()) {
        return given->value;
    }
    const std::vector<OptionSpec>& specs = wordOf(expression).options;
    const auto spec = std::ranges::find(specs, name.toString(), &OptionSpec::name);
    return spec == specs.end() ? QString() : spec->fallback;
}

std::optional<double> numberOption(const Expression& expression, QStringView name)
{
    const QString value = choiceOption(expression, name);
    return value.isEmpty() ? std::nullopt : std::optional(value.toDouble());
}

Expression checkedExpression(const QString& text)
{
    Expression expression = parseExpression(text);
    check(expression, text);
    return expression;
}

Expression expanded(const Expression& expression)
{
    const QString& expansion = wordOf(expression).expansion;
    return expansion.isEmpty() ? expression : checkedExpression(expansion);
}

const Expression& unrounded(const Expression& expression)
{
    return expression.name == u"round" ? expression.parts.front() : expression;
}

QString titleOf(const QString& expression)
{
    const auto word = std::ranges::find(vocabulary(), expression.section(u'(', 0, 0), &Word::name);
    return word == vocabulary().end() || word->parts > 0 ? expression : word->title;
}

} // namespace entree
