#include "engine/study/agenda.h"

#include "engine/base/random.h"

#include <numeric>

namespace entree {

int balancedGroupSize(const Study& study)
{
    const auto count = static_cast<int>(study.conditions.size());
    // An odd square balances what follows what only together with its mirror image.
    return study.design == Study::Design::Within && count % 2 == 1 && count > 1 ? 2 * count : count;
}

std::vector<std::size_t> conditionsFor(const Study& study, int participant)
{
    const std::size_t count = study.conditions.size();
    std::vector<std::size_t> labels(count);
    std::iota(labels.begin(), labels.end(), 0);
    Random(study.seed).shuffle(labels);
    const auto row = static_cast<std::size_t>((participant - 1) % balancedGroupSize(study));
    std::vector<std::size_t> order;
    for (std::size_t period = 0; period < (study.design == Study::Design::Within ? count : 1); ++period) {
        // The first row is 0, 1, n − 1, 2, n − 2, …
        const std::size_t first = period % 2 == 1 ? (period + 1) / 2 : count - period / 2;
        order.push_back(labels[(first + row) % count]);
    }
    if (row >= count) {
        std::ranges::reverse(order);
    }
    return order;
}

QStringList conditionNames(const Study& study, int participant)
{
    QStringList names;
    for (const std::size_t condition : conditionsFor(study, participant)) {
        names << study.conditions[condition].name;
    }
    return names;
}

std::vector<StudyStage> agendaFor(const Study& study, int participant)
{
    using enum Study::Questionnaire::When;
    const std::vector<std::size_t> order = conditionsFor(study, participant);
    std::vector<StudyStage> agenda;
    const auto ask = [&](Study::Questionnaire::When when, StudyStage about) {
        for (std::size_t at = 0; at < study.questionnaires.size(); ++at) {
            if (study.questionnaires[at].when == when) {
                about.questionnaire = at;
                agenda.push_back(about);
            }
        }
    };
    const StudyStage whole{.condition = order.size() == 1 ? std::optional(order.front()) : std::nullopt};
    ask(Start, whole);
    std::size_t task = 0;
    if (study.practiceCount() > 0) {
        agenda.push_back({.task = task++, .condition = order.front()});
    }
    const std::size_t share = (study.tasks.size() - study.practiceCount()) / order.size();
    for (std::size_t period = 0; period < order.size(); ++period) {
        for (std::size_t done = 0; done < share; ++done) {
            agenda.push_back({.task = task++, .condition = order[period], .period = period});
            ask(AfterTask, agenda.back());
        }
        ask(AfterCondition, {.condition = order[period], .period = period});
    }
    ask(End, whole);
    return agenda;
}

} // namespace entree
