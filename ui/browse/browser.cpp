#include "ui/browse/browser.h"

#include "engine/base/text.h"
#include "engine/store/diner_store.h"

namespace entree::ui {

Browser::Browser(OpenLibrary& library, bool isRecording, QObject* parent)
    : Browsing(parent),
      m_library(library),
      m_visit(library.library(), isRecording),
      m_city(defaultCity(library.contents())),
      m_advice(contents().snapshotOf(source()), [this](const auto& advisor) { return adopt(advisor); }),
      m_idle(new QTimer(this))
{
    m_idle->setObjectName(u"idleTimer"_s);
    m_idle->setSingleShot(true);
    m_idle->setTimerType(Qt::PreciseTimer);
    m_idle->setInterval(idleLimit);
    connect(m_idle, &QTimer::timeout, this, [this] {
        try {
            m_visit.timeOut();
            m_library.refresh();
        } catch (const Error& error) {
            emit failed(error.text());
        }
    });
    connect(&library, &OpenLibrary::catalogChanged, this, [this] {
        if (m_outcome && contents().catalog().cityOf(m_outcome->last).isRemoved) {
            m_outcome.reset();
        }
        if (contents().catalog().cities()[m_city].isRemoved) {
            attempt([&] { moveTo(defaultCity(contents())); });
        }
        takeSnapshot();
        m_advice.standIn();
        emit settingChanged();
    });
    connect(&library, &OpenLibrary::knowledgeChanged, this, [this] {
        takeSnapshot();
        m_advice.standIn();
        if (conversation() != nullptr) {
            attempt([&] { m_visit.relearn(m_advice.advisor()); });
        }
        emit settingChanged();
    });
    connect(&library, &OpenLibrary::visitsChanged, this, [this] {
        takeSnapshot();
        m_advice.retrain();
    });
    connect(&m_advice, &Advice::settled, this, &Browser::settingChanged);
    connect(&m_advice, &Advice::failed, this, &Browser::refused);
}

void Browser::setCity(CityIndex city)
{
    if (city != m_city) {
        attempt([&] { moveTo(city); });
    }
    emit settingChanged();
}

void Browser::moveTo(CityIndex city)
{
    leave();
    const Source before = source();
    m_city = city;
    if (source() != before) {
        takeSnapshot();
        m_advice.standIn();
        m_advice.retrain();
    } else {
        emit snapshotChanged();
    }
}

void Browser::takeSnapshot()
{
    m_advice.setSnapshot(contents().snapshotOf(source(), m_scratch));
    emit snapshotChanged();
}

Source Browser::source() const
{
    const Source usual = contents().usualSource(m_city);
    return usual == Source::Simulated && m_isMixing ? Source::Both : usual;
}

void Browser::setMixing(bool isMixing)
{
    m_isMixing = isMixing;
    takeSnapshot();
    m_advice.retrain();
    emit settingChanged();
}

QStringList Browser::diners()
{
    try {
        return listDiners(m_library.library());
    } catch (const Error& error) {
        emit failed(error.text());
        return {};
    }
}

void Browser::setDiner(const QString& name)
{
    attempt([&] { become(findDiner(m_library.library(), name)); });
}

bool Browser::keepProfile(const QString& name)
{
    return attempt([&] { become(keepDiner(m_library.library(), name)); });
}

void Browser::become(const QString& name)
{
    Memory memory = readMemory(m_library.library(), name, currentTime());
    // The card of the last person's choice is theirs too.
    if (!diner().isEmpty() && name != diner()) {
        m_outcome.reset();
    }
    m_visit.setDiner(name);
    m_memory = std::move(memory);
    emit dinerChanged();
}

void Browser::setRecommender(const QString& expression)
{
    m_advice.want(expression);
    emit settingChanged();
}

void Browser::cancelTraining()
{
    m_advice.cancel();
    emit settingChanged();
}

/// A visit keeps the recommender that it began with, unless the person has asked for another.
bool Browser::adopt(const std::shared_ptr<const Advisor>& advisor)
{
    const bool isAnother =
        conversation() != nullptr && conversation()->advisor().expression() != advisor->expression();
    return !isAnother || attempt([&] { m_visit.switchTo(advisor); });
}

void Browser::setRecording(bool isRecording)
{
    m_visit.setRecording(isRecording);
    emit settingChanged();
}

void Browser::setScratch(bool isOn)
{
    newSearch();
    // A recorded visit that could not be ended must not go on unrecorded.
    if (conversation() != nullptr) {
        return;
    }
    const Settings outside = m_outside.value_or(Settings{m_city, recommender(), diner(), isRecording()});
    m_outside = outside;
    m_visit.setRecording(!isOn && outside.isRecording);
    setDiner(isOn ? QString() : outside.diner);
    if (!isOn) {
        m_scratch = {};
        m_city =
            contents().catalog().cities()[outside.city].isRemoved ? defaultCity(contents()) : outside.city;
        takeSnapshot();
        m_advice.standIn();
        m_advice.want(outside.recommender);
        m_outside.reset();
    }
    emit settingChanged();
}

void Browser::stage(CityIndex city, const Walk::Step& step)
{
    // Also after a failure, the screen shows what there is.
    const auto announce = qScopeGuard([this] {
        emit settingChanged();
        emit screenChanged();
    });
    if (conversation() != nullptr) {
        m_visit.end(Ending::Left);
    }
    m_outcome.reset();
    m_city = city;
    const auto learnFrom = [&](Profiles scratch) {
        m_scratch = std::move(scratch);
        takeSnapshot();
        m_advice.trainNow(step.recommenders.front());
    };
    learnFrom({});
    if (!step.learnt.empty()) {
        learnFrom(learntIn(step, m_advice.advisor(), city, currentTime()));
    }
    const bool isShown = step.view != Walk::View::Compare && step.view != Walk::View::Example;
    for (const Move& move : isShown ? std::span(step.moves) : std::span<const Move>()) {
        conversation() == nullptr ? m_visit.start(m_advice.advisor(), city, move) : m_visit.apply(move);
    }
}

void Browser::showCorrected()
{
    if (conversation() != nullptr) {
        attempt([&] { m_visit.relearn(m_advice.advisor(), /*staysHere*/ true); });
    }
}

void Browser::start(const Move& move)
{
    if (const CityIndex city = cityOf(move, contents().catalog(), m_city); city != m_city) {
        setCity(city);
        if (m_city != city) {
            return;
        }
    }
    if (isScratch()) {
        leave();
    }
    m_advice.hurry();
    attempt([&] {
        m_visit.start(m_advice.advisor(), m_city, move);
        m_outcome.reset();
        m_library.refresh();
    });
}

void Browser::apply(const Move& move)
{
    attempt([&] {
        m_visit.apply(move);
        if (keepsScreen(move.verb)) {
            m_memory = readMemory(m_library.library(), diner(), currentTime());
        }
    });
}

void Browser::backTo(std::size_t position)
{
    attempt([&] {
        while (m_visit.current().position() > position) {
            m_visit.apply({.verb = Verb::Back});
        }
    });
}

void Browser::finish(Ending ending)
{
    attempt([&] {
        const Outcome outcome{ending, m_visit.current().page().main()};
        end(ending);
        m_outcome = outcome;
        emit finished();
    });
}

void Browser::newSearch()
{
    attempt([&] { leave(); });
}

void Browser::end(Ending ending)
{
    const Profile profile = profileOf(sessionOf(m_visit.current().visitEndedAs(ending)).steps);
    m_visit.end(ending);
    m_library.refresh();
    if (isScratch() && !profile.empty()) {
        m_scratch.add(profile, {currentTime()});
        takeSnapshot();
        m_advice.retrain();
    }
}

void Browser::leave()
{
    if (conversation() != nullptr) {
        end(Ending::Left);
    }
    m_outcome.reset();
}

bool Browser::attempt(const std::function<void()>& step)
{
    std::optional<QString> failure;
    try {
        step();
        m_idle->start();
    } catch (const Error& error) {
        failure = error.text();
    }
    // Also after a failure: a walk back along the trail may have stopped midway.
    emit screenChanged();
    if (failure) {
        emit failed(*failure);
    }
    return !failure;
}

} // namespace entree::ui
