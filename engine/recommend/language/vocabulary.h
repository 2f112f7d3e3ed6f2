#pragma once

#include "engine/recommend/language/expression.h"

#include <QStringList>

#include <optional>

/// The names and options of the expression language.
namespace entree {

/// The rows and columns of Table IV (Burke 2002), which counts utility as knowledge. Baselines and hybrids
/// are Other.
enum class Technique : std::uint8_t { Collaborative, Content, Demographic, Knowledge, Other };

struct OptionSpec {
    QString name;
    /// Empty for a number that is tuned when it is left out.
    QString fallback;
    /// Empty for a number.
    QStringList choices;
    double lowest = 0;
    double highest = 1;
    bool isWhole = false;
};

struct Word {
    QString name;
    /// For a person who has not read the papers.
    QString title;
    QString meaning;
    Technique technique = Technique::Other;
    std::size_t parts = 0;
    std::vector<OptionSpec> options;
    /// What it is short for, if anything.
    QString expansion;
};

const std::vector<Word>& vocabulary();
/// For `addRecommender`.
void addWord(const QString& name);

/// Of an expression that was checked.
const Word& wordOf(const Expression& expression);
/// The option's value or its fallback. None if it is to be tuned.
std::optional<double> numberOption(const Expression& expression, QStringView name);
QString choiceOption(const Expression& expression, QStringView name);

/// Parses the text and checks all that does not depend on the data: names, parts, options, and whether the
/// hybrid has a meaning. Throws, pointing at the place.
Expression checkedExpression(const QString& text);

/// What a short name such as `entreec` stands for, or else the expression itself.
Expression expanded(const Expression& expression);
/// The part of a `round`, or else the expression itself.
const Expression& unrounded(const Expression& expression);

/// The title of a lone recommender, whatever its options, or else the expression itself.
QString titleOf(const QString& expression);

} // namespace entree
