#include "app/cli/diner.h"

#include "app/cli/screen.h"
#include "engine/conversation/offers.h"
#include "engine/conversation/whereabouts.h"
#include "engine/store/diner_store.h"

#include <QJsonArray>

namespace entree::cli {
namespace {

/// The one key of the line that says what to do.
QString commandIn(const QJsonObject& request)
{
    static const QStringList commands =
        u"like query show critique browse more back forward must_have open_at unpin drop save unsave choose give_up"_s
            .split(u' ');
    QStringList keys = request.keys();
    if (request.contains(u"critique")) {
        keys.removeAll(u"cuisine");
        keys.removeAll(u"related");
        keys.removeAll(u"near");
    }
    if (keys.size() != 1 || !commands.contains(keys.front())) {
        throw Error(tr("A line has exactly one of these keys: %1.").arg(commands.join(u", ")));
    }
    return keys.front();
}

QString textIn(const QJsonValue& value)
{
    if (!value.isString()) {
        throw Error(tr("A name or an id must be text in quotes."));
    }
    return value.toString();
}

} // namespace

Diner::Diner(const Console& console, Setting setting, bool record)
    : m_console(console),
      m_setting(std::move(setting)),
      m_library(openLibrary(console.library)),
      m_contents(readContents(*m_library)),
      m_city(m_setting.cityIn(m_contents)),
      m_advisor(m_setting.advisorFor(m_contents, m_city, m_console)),
      m_visit(*m_library, record)
{
    if (!m_setting.diner.isEmpty()) {
        if (findDiner(*m_library, m_setting.diner).isEmpty()) {
            console.warn(tr("“%1” is a new profile.").arg(m_setting.diner) +
                         didYouMean(m_setting.diner, listDiners(*m_library)));
        }
        m_visit.setDiner(keepDiner(*m_library, m_setting.diner));
    }
}

void Diner::handle(const QJsonObject& request)
{
    const QString command = commandIn(request);
    const QJsonValue value = request[command];
    if (command == u"like" || command == u"show") {
        start({.verb = command == u"like" ? Verb::Entry : Verb::Show, .restaurant = restaurantIn(value)});
    } else if (command == u"query") {
        if (!value.isObject()) {
            throw Error(tr("A query is an object, such as {\"cuisine\": \"Thai\", \"price\": 2}."));
        }
        start({.verb = Verb::Query, .criteria = criteriaFromJson(value.toObject())});
    } else if (command == u"critique") {
        m_visit.apply(critiqueIn(request));
    } else if (command == u"browse") {
        m_visit.apply({.verb = Verb::Browse, .restaurant = restaurantIn(value)});
    } else if (command == u"must_have" || command == u"unpin" || command == u"drop") {
        m_visit.apply({.verb = *verbNames.find(command), .subject = textIn(value)});
    } else if (command == u"open_at") {
        m_visit.apply({.verb = Verb::Pin, .subject = openAtNamed(textIn(value))});
    } else if (command.endsWith(u"save") && m_visit.diner().isEmpty()) {
        throw Error(tr("Saved places belong to a profile. Start the dialog with --as NAME."));
    } else if (!value.toBool()) {
        throw Error(tr("“%1” takes the value true.").arg(command));
    } else if (const std::optional<Verb> verb = verbNames.find(command)) {
        m_visit.apply({.verb = *verb});
    } else {
        finish(command == u"choose" ? Ending::Chose : Ending::GaveUp);
        return;
    }
    printScreen(m_console, m_visit.current());
}

QJsonObject Diner::translate(const QString& typed) const
{
    const QString word = typed.section(u' ', 0, 0).toLower();
    const QString rest = typed.section(u' ', 1).trimmed();
    const QString plain = folded(typed);
    if (!rest.isEmpty() && (word == u"like" || word == u"show")) {
        return {{word, rest}};
    }
    if (word == u"find") {
        return {{u"query"_s, rest.isEmpty() ? QJsonObject() : QJsonObject{{u"cuisine"_s, rest}}}};
    }
    if (conversation() == nullptr) {
        return {{u"like"_s, typed}};
    }
    if (word == u"cuisine") {
        return rest.isEmpty() ? QJsonObject{{u"critique"_s, word}}
                              : QJsonObject{{u"critique"_s, word}, {word, rest}};
    }
    if (word == u"closer") {
        const QString near = rest.startsWith(u"to ") ? rest.section(u' ', 1) : rest;
        return near.isEmpty() ? QJsonObject{{u"critique"_s, word}}
                              : QJsonObject{{u"critique"_s, word}, {u"near"_s, near}};
    }
    if (word == u"open") {
        return {{u"open_at"_s, rest.startsWith(u"at ") ? rest.section(u' ', 1) : rest}};
    }
    if (word == u"must" || word == u"unpin" || word == u"drop") {
        const bool saysHave = word == u"must" && rest.startsWith(u"have ", Qt::CaseInsensitive);
        return {{word == u"must" ? u"must_have"_s : word, saysHave ? rest.section(u' ', 1) : rest}};
    }
    if (plain.contains(u" and ")) {
        QStringList names = plain.split(u' ').replaceInStrings(u"less"_s, u"cheaper"_s);
        names.removeIf([](const QString& name) { return name == u"and" || name == u"more"; });
        return {{u"critique"_s, QJsonArray::fromStringList(names)}};
    }
    if (const std::optional<Scale> scale =
            plain == u"less" ? Scale::Cheaper : scaleNames.find(QString(plain).remove(u"more "_s))) {
        const bool related = offerFor(*conversation(), *scale).reach == Reach::RelatedCuisines;
        return {{u"critique"_s, scaleNames[*scale]}, {u"related"_s, related}};
    }
    const std::vector<RestaurantIndex> screen = conversation()->page().screen();
    if (const std::size_t number = typed.toUInt(); number > 0 && number < screen.size()) {
        return {{u"browse"_s, m_contents.catalog().idOf(screen[number])}};
    }
    if (QStringList{u"more"_s, u"back"_s, u"forward"_s, u"save"_s, u"unsave"_s, u"choose"_s, u"give up"_s}
            .contains(plain)) {
        return {{QString(plain).replace(u' ', u'_'), true}};
    }
    throw Error(tr("“%1” is not something to say here. Type “help” for the choices.").arg(typed));
}

void Diner::leave()
{
    if (conversation() != nullptr) {
        m_visit.end(Ending::Left);
    }
}

void Diner::start(const Move& move)
{
    m_contents = readContents(*m_library, m_contents);
    const CityIndex city = cityOf(move, m_contents.catalog(), m_city);
    if (m_advisor->isOutdatedBy(m_contents.snapshotOf(m_setting.sourceIn(m_contents, city)))) {
        m_advisor = m_setting.advisorFor(m_contents, city, m_console);
    }
    m_visit.start(m_advisor, m_city, move);
}

void Diner::finish(Ending ending)
{
    const Conversation last = m_visit.current();
    m_visit.end(ending);
    printEnding(m_console, last, ending);
}

Move Diner::critiqueIn(const QJsonObject& request) const
{
    const QJsonValue value = request[u"critique"];
    QStringList names;
    for (const QJsonValue name : value.isArray() ? value.toArray() : QJsonArray{value}) {
        names << textIn(name);
    }
    Move move = critiqueNamed(names);
    if (move.verb == Verb::Cuisine && request.contains(u"cuisine")) {
        move.criteria = {{Wish::Cuisine, textIn(request[u"cuisine"])}};
    }
    if (move.verb == Verb::Closer && request.contains(u"near")) {
        move.criteria = {{Wish::Near, landmarkTyped(m_contents.guide(), *m_contents.names,
                                                    m_visit.current().city(), textIn(request[u"near"]))}};
    }
    if (scaleOf(move.verb) && request[u"related"].toBool() &&
        m_visit.current().advisor().rules() == Rules::Original) {
        move.reach = Reach::RelatedCuisines;
    }
    return move;
}

RestaurantIndex Diner::restaurantIn(const QJsonValue& value) const
{
    return resolveRestaurant(m_contents.catalog(), *m_contents.names, textIn(value), m_city);
}

} // namespace entree::cli
