#include "engine/workspace/live_visit.h"

#include "engine/base/text.h"
#include "engine/store/diner_store.h"
#include "engine/store/visit_writer.h"

namespace entree {
namespace {

Event onScreen(Verb verb, const Page& page, Time now)
{
    return {.verb = verb,
            .restaurant = page.main(),
            .time = now,
            .recommender = page.recommender,
            .screen = page.screen()};
}

} // namespace

LiveVisit::LiveVisit(Library& library, bool isRecording, Clock clock)
    : m_library(library), m_isRecording(isRecording), m_clock(std::move(clock))
{
}

const Conversation& LiveVisit::current() const
{
    if (!m_conversation) {
        throw Error(tr("No visit is going on. Start one from a restaurant or a query."));
    }
    return *m_conversation;
}

void LiveVisit::start(std::shared_ptr<const Advisor> advisor, CityIndex city, const Move& move)
{
    const Time now = m_clock();
    Conversation next(std::move(advisor), city, move,
                      m_diner.isEmpty() ? nullptr
                                        : std::make_shared<Memory>(readMemory(m_library, m_diner, now)));
    QUuid key;
    if (m_isRecording) {
        m_library.write([&](auto&) {
            closeVisit(now);
            key = begin(next, next.events().back(), now);
        });
    }
    m_conversation = std::move(next);
    m_key = key;
    m_lastStep = now;
}

void LiveVisit::apply(const Move& move)
{
    Conversation next = current();
    next.apply(move);
    if (move.verb == Verb::Save || move.verb == Verb::Unsave) {
        save(std::move(next), move.verb == Verb::Save);
    } else {
        keep(std::move(next));
    }
}

/// A saved place is asked for in so many words, so it is stored even while visits are not.
void LiveVisit::save(Conversation next, bool isSaved)
{
    if (m_diner.isEmpty()) {
        throw Error(tr("Only someone who keeps a profile can save a place."));
    }
    const RestaurantIndex place = next.page().main();
    keep(std::move(next), [&] { setSaved(m_library, m_diner, place, isSaved, m_clock()); });
}

void LiveVisit::setDiner(const QString& name)
{
    if (m_conversation && !m_diner.isEmpty() && name != m_diner) {
        end(Ending::Left);
    } else if (!m_key.isNull()) {
        assignVisit(m_library, m_key, name);
    }
    m_diner = name;
}

void LiveVisit::switchTo(std::shared_ptr<const Advisor> advisor)
{
    Conversation next = current();
    next.switchTo(std::move(advisor));
    keep(std::move(next));
}

void LiveVisit::end(Ending ending)
{
    const Page& page = current().page();
    const Time now = m_clock();
    if (ending == Ending::Left) {
        closeVisit(now);
    } else if (m_isRecording) {
        m_library.write([&](auto&) {
            const QUuid key = openVisit(now);
            if (ending == Ending::Chose) {
                appendEvent(m_library, key, onScreen(Verb::Exit, page, now));
            }
            endVisit(m_library, key, ending, now);
        });
    }
    markStopped();
    m_conversation.reset();
    m_key = {};
}

void LiveVisit::timeOut()
{
    closeVisit(m_lastStep + idleLimit);
    m_key = {};
}

void LiveVisit::setRecording(bool isRecording)
{
    m_isRecording = isRecording;
    if (!isRecording) {
        stop();
    }
}

void LiveVisit::relearn(std::shared_ptr<const Advisor> advisor, bool staysHere)
{
    Conversation next = current();
    next.relearn(std::move(advisor), staysHere);
    stop();
    m_conversation = std::move(next);
}

void LiveVisit::stop()
{
    if (!m_key.isNull()) {
        m_stoppedKey = std::exchange(m_key, {});
        markStopped();
    }
}

void LiveVisit::markStopped()
{
    try {
        if (!m_stoppedKey.isNull()) {
            endVisit(m_library, m_stoppedKey, Ending::Stopped, m_clock());
            m_stoppedKey = {};
        }
    } catch (const Error& error) {
        qWarning("%s", error.what());
    }
}

void LiveVisit::keep(Conversation next, const std::function<void()>& storeToo)
{
    const Time now = m_clock();
    QUuid key;
    if (m_isRecording || storeToo) {
        m_library.write([&](auto&) {
            if (storeToo) {
                storeToo();
            }
            if (m_isRecording) {
                Event event = next.events().back();
                event.time = now;
                key = openVisit(now);
                appendEvent(m_library, key, event);
            }
        });
    }
    m_conversation = std::move(next);
    m_key = key;
    m_lastStep = now;
}

QUuid LiveVisit::begin(const Conversation& conversation, Event first, Time now)
{
    const QUuid key = QUuid::createUuid();
    beginVisit(m_library, {.key = key,
                           .city = conversation.city(),
                           .started = now,
                           .recommender = conversation.advisor().expression(),
                           .knowledge = conversation.guide().knowledge().digest});
    if (!m_diner.isEmpty()) {
        assignVisit(m_library, key, m_diner);
    }
    first.time = now;
    appendEvent(m_library, key, first);
    return key;
}

/// The stored visit that the next step belongs to: a new one if the last went idle or was deleted.
QUuid LiveVisit::openVisit(Time now)
{
    if (now - m_lastStep < idleLimit && isVisitOpen(m_library, m_key)) {
        return m_key;
    }
    closeVisit(now);
    return begin(current(), onScreen(Verb::Resume, current().page(), now), now);
}

void LiveVisit::closeVisit(Time now)
{
    if (!m_key.isNull()) {
        const Time deadline = m_lastStep + idleLimit;
        endVisit(m_library, m_key, now < deadline ? Ending::Left : Ending::Idle, std::min(now, deadline));
    }
}

} // namespace entree
