#include "app/cli/commands.h"

#include "engine/recommend/assembly.h"
#include "engine/store/diner_store.h"

#include <QJsonDocument>

#include <istream>
#include <ostream>

namespace entree::cli {
namespace {

/// A name from a file must not steer the terminal.
std::string printable(QString line)
{
    for (QChar& character : line) {
        if (character.category() == QChar::Other_Control && character != u'\n') {
            character = QChar::ReplacementCharacter;
        }
    }
    return line.toStdString();
}

} // namespace

void Console::print(const QString& line) const
{
    out << printable(line) << '\n' << std::flush;
}

void Console::print(const QJsonObject& object) const
{
    out << QJsonDocument(object).toJson(QJsonDocument::Compact).toStdString() << '\n' << std::flush;
}

void Console::warn(const QString& line) const
{
    err << printable(line) << '\n' << std::flush;
}

void Console::printTable(const QList<QStringList>& rows) const
{
    std::map<qsizetype, qsizetype> widths;
    for (const QStringList& row : rows) {
        for (qsizetype column = 0; column < row.size(); ++column) {
            widths[column] = std::max(widths[column], row[column].size());
        }
    }
    QStringList lines;
    for (QStringList row : rows) {
        for (qsizetype column = 0; column + 1 < row.size(); ++column) {
            row[column] = row[column].leftJustified(widths[column]);
        }
        lines << row.join(u"  ");
    }
    print(lines.join(u'\n'));
}

CityIndex Setting::cityIn(const Contents& contents) const
{
    return city.isEmpty() ? defaultCity(contents) : cityNamed(contents.catalog(), city);
}

Source Setting::sourceIn(const Contents& contents, CityIndex place) const
{
    return sourceNames.find(sessions).value_or(contents.usualSource(place));
}

std::shared_ptr<const Advisor> Setting::advisorFor(const Contents& contents, CityIndex place,
                                                   const Console& console) const
{
    Expression expression;
    try {
        expression = checkedExpression(recommender);
    } catch (const Error& error) {
        throw UsageError(error);
    }
    if (const QString gap = missingPeople(expression, contents.snapshot, place); !gap.isEmpty()) {
        console.warn(gap);
    }
    const Source source = sourceIn(contents, place);
    if (source != Source::Real && contents.visitsByCity[place].simulated == 0) {
        throw Error(
            tr("%1 has no simulated visits to learn from.").arg(contents.catalog().cities()[place].name));
    }
    auto advisor = std::make_shared<Advisor>(contents.snapshotOf(source), recommender);
    if (source != Source::Real && advisor->readsRatings()) {
        console.warn(
            tr("The recommender learns from simulated visits, which no person made. See --sessions."));
    }
    if (!contents.revision.knowledge.isEmpty()) {
        console.warn(tr("This library uses edited knowledge (%1). See the command knowledge.")
                         .arg(contents.revision.knowledge));
    }
    return advisor;
}

QString dinerNamed(Library& library, const QString& name)
{
    const QString known = findDiner(library, name);
    if (known.isEmpty()) {
        throw Error(tr("No one keeps a profile as “%1”.").arg(name) + didYouMean(name, listDiners(library)));
    }
    return known;
}

QString openAtNamed(const QString& time)
{
    const QString unknown = u", or unknown"_s;
    return labelOf({}, OpenAt{weekMinuteTyped(QString(time).remove(unknown)), time.endsWith(unknown)});
}

Move critiqueNamed(const QStringList& names)
{
    if (const std::optional<Action> action = actionNames.find(names.value(0));
        names.size() == 1 && action && isCritique(verbOf(*action))) {
        return {verbOf(*action)};
    }
    if (names.isEmpty()) {
        throw Error(tr("Name at least one critique."));
    }
    std::vector<Scale> scales;
    for (const QString& name : names) {
        const std::optional<Scale> scale = scaleNames.find(name);
        if (!scale) {
            throw Error(
                tr("“%1” is not a critique. There are: %2, which can be combined, and cuisine and closer.")
                    .arg(name, scaleNames.all().join(u", ")));
        }
        if (std::ranges::count(scales, *scale) == 0) {
            scales.push_back(*scale);
        }
    }
    return critiqueOf(scales);
}

void answerLines(const Console& console, const std::function<void(const QJsonObject&)>& answer)
{
    for (std::string line; std::getline(console.in, line);) {
        try {
            QJsonParseError problem{};
            const QJsonDocument document = QJsonDocument::fromJson(QByteArray::fromStdString(line), &problem);
            if (!document.isObject()) {
                throw Error(document.isNull() ? tr("This line is not JSON: %1.").arg(problem.errorString())
                                              : tr("A line must be a JSON object."));
            }
            answer(document.object());
        } catch (const Error& error) {
            console.print({{u"error"_s, error.text()}});
        }
    }
}

QString remarkOn(const Suggestion& suggestion)
{
    return !suggestion.isScored          ? tr(" (unscored)")
           : suggestion.source.isEmpty() ? QString()
                                         : tr(" (from %1)").arg(suggestion.source);
}

QJsonArray restaurantsJson(const Catalog& catalog, std::span<const Suggestion> suggestions)
{
    QJsonArray array;
    for (const auto& [restaurant, isScored, source] : suggestions) {
        QJsonObject object{{u"id"_s, catalog.idOf(restaurant)}, {u"name"_s, catalog.nameOf(restaurant)}};
        if (!isScored) {
            object[u"scored"] = false;
        }
        if (!source.isEmpty()) {
            object[u"source"] = source;
        }
        array << object;
    }
    return array;
}

} // namespace entree::cli
