#include "engine/study/sitting.h"

namespace entree {
namespace {

std::vector<Offered> logged(const Offers& all, bool isClassic)
{
    std::vector<Offered> offers;
    for (const Offer& offer : all.critiques) {
        // The Classic view never offers to look in related cuisines.
        const bool findsNothing = isClassic && offer.reach == Reach::RelatedCuisines;
        offers.push_back({scaleNames[offer.scale], findsNothing ? 0 : static_cast<int>(offer.count)});
    }
    for (const Compound& compound : all.compounds.value_or(std::vector<Compound>())) {
        offers.push_back({wordsFor(compound.scales), static_cast<int>(compound.count)});
    }
    return offers;
}

void checkAnswer(const Study::Question& question, const QString& answer)
{
    using enum Study::Question::Kind;
    const bool fits = answer.isEmpty()          ? question.isOptional
                      : question.kind == Likert ? answer.toInt() >= 1 && answer.toInt() <= question.points
                      : question.kind == Choice ? question.choices.contains(answer)
                                                : true;
    if (!fits) {
        throw Error(tr("Please answer this: %1").arg(question.text));
    }
    if (answer.size() > Sitting::longestAnswer) {
        throw Error(tr("Please keep this answer within %L1 characters: %2")
                        .arg(Sitting::longestAnswer)
                        .arg(question.text));
    }
}

} // namespace

Sitting::Moment Sitting::now()
{
    using namespace std::chrono;
    return {currentTime(), duration_cast<milliseconds>(steady_clock::now().time_since_epoch())};
}

Sitting::Sitting(std::shared_ptr<const Rig> rig, Participant participant, Keeper keep, Clock clock)
    : m_rig(std::move(rig)),
      m_participant(std::move(participant)),
      m_keep(std::move(keep)),
      m_clock(std::move(clock)),
      m_agenda(agendaFor(m_rig->study, m_participant.number)),
      m_stageBegan(m_clock().steady)
{
    const std::chrono::milliseconds steady = m_stageBegan;
    for (const Entry& entry : m_participant.entries) {
        replay(entry);
        take(entry, steady);
    }
}

void Sitting::replay(const Entry& entry)
{
    if (entry.kind == Entry::Kind::Resume) {
        return;
    }
    if (entry.kind != Entry::Kind::Step) {
        m_conversation.reset();
    }
    try {
        if (entry.event && !entry.endsStage()) {
            m_conversation = after(moveOf(*entry.event));
        }
    } catch (const Error&) {
        // Another version of the program showed other places. Resuming begins this search anew.
        m_conversation.reset();
    }
}

void Sitting::beginTask()
{
    if (stage() == nullptr || stage()->questionnaire || m_isSearching) {
        throw Error(tr("No task is waiting to be begun."));
    }
    openTask(Entry::Kind::Begin);
}

void Sitting::newSearch()
{
    current();
    openTask(Entry::Kind::NewSearch);
}

void Sitting::openTask(Entry::Kind kind)
{
    const std::optional<RestaurantIndex> start = m_rig->find(m_rig->study.tasks[*stage()->task].start);
    if (!start) {
        keep({kind}, std::nullopt);
        return;
    }
    const bool isAbroad = m_rig->guide().catalog().restaurants()[*start].city != m_rig->city;
    const Conversation first(m_rig->advisors[*stage()->condition], m_rig->city,
                             {isAbroad ? Verb::Entry : Verb::Show, start}, m_memory);
    keep({.kind = kind, .event = first.events().back()}, first);
}

void Sitting::apply(const Move& move)
{
    if (!m_isSearching || keepsScreen(move.verb) ||
        (!move.also.empty() && !m_rig->study.conditions[*stage()->condition].offersCompounds)) {
        throw Error(tr("That cannot be done at this point of the study."));
    }
    const Conversation next = after(move);
    keep({.kind = Entry::Kind::Step, .event = next.events().back()}, next);
}

Conversation Sitting::after(const Move& move) const
{
    if (!m_conversation) {
        return {m_rig->advisors[*stage()->condition], m_rig->city, move, m_memory};
    }
    Conversation next = *m_conversation;
    next.apply(move);
    return next;
}

const Conversation& Sitting::current() const
{
    if (!m_conversation) {
        throw Error(tr("No search is going on."));
    }
    return *m_conversation;
}

void Sitting::choose()
{
    keep({.kind = Entry::Kind::Choose, .event = Event{Verb::Exit, current().page().main()}}, std::nullopt);
}

void Sitting::giveUp()
{
    if (!m_isSearching) {
        throw Error(tr("No task is going on."));
    }
    keep({Entry::Kind::GiveUp}, std::nullopt);
}

void Sitting::answer(const Answers& answers)
{
    if (stage() == nullptr || !stage()->questionnaire) {
        throw Error(tr("No questions are waiting for an answer."));
    }
    Entry entry{Entry::Kind::Answer};
    for (const Study::Question& question : m_rig->study.questionnaires[*stage()->questionnaire].questions) {
        const QString given = answers.value(question.name).trimmed();
        checkAnswer(question, given);
        if (!given.isEmpty()) {
            entry.answers[question.name] = given;
        }
    }
    keep(std::move(entry), std::nullopt);
}

void Sitting::resume()
{
    if (m_conversation) {
        const Page& page = m_conversation->page();
        keep({.kind = Entry::Kind::Resume,
              .event = Event{.verb = Verb::Resume, .restaurant = page.main(), .screen = page.screen()}},
             m_conversation);
    } else if (stage() != nullptr) {
        keep({Entry::Kind::Resume}, std::nullopt);
        if (m_isSearching && !m_rig->study.tasks[*stage()->task].start.isEmpty()) {
            openTask(Entry::Kind::NewSearch);
        }
    }
}

void Sitting::keep(Entry entry, std::optional<Conversation> next)
{
    const Moment moment = m_clock();
    entry.stage = m_stage;
    entry.time = moment.utc;
    entry.elapsed =
        entry.kind == Entry::Kind::Begin ? std::chrono::milliseconds() : moment.steady - m_stageBegan;
    entry.program = u"" ENTREE_VERSION ""_s;
    if (entry.event) {
        // The stage says which it was.
        entry.event->recommender.clear();
    }
    Offers offers;
    if (next) {
        const Study::Condition& condition = m_rig->study.conditions[*stage()->condition];
        offers = offersFor(*next, condition.offersCompounds);
        entry.offers = logged(offers, condition.isClassic);
    }
    m_keep(m_participant, entry);
    m_offers = std::move(offers);
    m_conversation = std::move(next);
    take(m_participant.entries.emplace_back(std::move(entry)), moment.steady);
}

void Sitting::take(const Entry& entry, std::chrono::milliseconds steady)
{
    if (entry.kind == Entry::Kind::Answer) {
        auto memory = std::make_shared<Memory>(*m_memory);
        for (const Study::Question& question :
             m_rig->study.questionnaires[*stage()->questionnaire].questions) {
            const qsizetype choice = question.choices.indexOf(entry.answers.value(question.name));
            if (!question.trait.isEmpty() && choice >= 0) {
                memory->traits[question.trait] = question.values[choice];
            }
        }
        m_memory = std::move(memory);
    }
    m_isSearching = entry.kind == Entry::Kind::Begin || (m_isSearching && !entry.endsStage());
    m_stage += entry.endsStage() ? 1 : 0;
    m_stageBegan = steady - (entry.endsStage() ? std::chrono::milliseconds() : entry.elapsed);
}

} // namespace entree
