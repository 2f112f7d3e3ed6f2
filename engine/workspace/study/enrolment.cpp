#include "engine/workspace/study/enrolment.h"

#include "engine/lab/parallel.h"
#include "engine/store/participant_store.h"
#include "engine/store/study_store.h"
#include "engine/store/withdrawals.h"
#include "engine/study/codes.h"
#include "engine/study/outcomes.h"
#include "engine/study/simulation.h"

#include <QRandomGenerator>

namespace entree {
namespace {

constexpr int mostSimulated = 10'000;

Sitting keptSitting(Library& library, const std::shared_ptr<const Rig>& rig, Participant participant)
{
    library.waitForDisk();
    return {rig, std::move(participant), [&library, rig](const Participant& soFar, const Entry& next) {
                appendEntry(library, soFar.key, soFar.entries.size(), next, rig->guide().catalog());
            }};
}

} // namespace

int nextNumber(Library& library, const Study& study, Cohort cohort)
{
    const std::vector<Station> stations = listStations(library, study.name);
    const auto own = std::ranges::find(stations, ownStation(library, study.name), &Station::number);
    if (own == stations.end() && !stations.empty() && cohort == Cohort::Real) {
        throw Error(tr("This study has stations. Choose which of them this computer is, so that no number is "
                       "given out twice."));
    }
    const Station range = own != stations.end() ? *own : Station{1, 1, highestParticipant};
    const std::multiset<int> taken = numbersTaken(library, study.name, cohort);
    const int group = balancedGroupSize(study);
    for (int step = 0; step < range.last - range.first + group; ++step) {
        const int number = range.first + step - step % group + (step + range.number - 1) % group;
        if (number <= range.last && !taken.contains(number)) {
            return number;
        }
    }
    throw Error(tr("Station %1 has used all its numbers, %2 to %3. Prepare a further station, import that "
                   "pack here, and choose it.")
                    .arg(range.number)
                    .arg(range.first)
                    .arg(range.last));
}

Sitting enrol(Library& library, const std::shared_ptr<const Rig>& rig, Cohort cohort)
{
    const QString code = codeFrom(QRandomGenerator::system()->generate64());
    Participant participant{.key = participantKey(code),
                            .version = rig->version,
                            .cohort = cohort,
                            .code = code,
                            .consented = currentTime()};
    library.waitForDisk();
    library.write([&](auto&) {
        participant.number = nextNumber(library, rig->study, cohort);
        participant.station = ownStation(library, rig->study.name);
        addParticipant(library, participant, rig->guide().catalog());
        seat(library, participant.key);
    });
    return keptSitting(library, rig, participant);
}

Sitting readmit(Library& library, const std::shared_ptr<const Rig>& rig, Participant participant)
{
    participant.entries = readEntries(library, participant.key, rig->guide().catalog());
    Sitting sitting = keptSitting(library, rig, memberOf(participant, {rig, &rig->study}).participant);
    library.write([&](auto&) {
        seat(library, participant.key);
        sitting.resume();
    });
    return sitting;
}

std::size_t simulateStudy(Library& library, const std::shared_ptr<const Rig>& rig,
                          std::span<const int> numbers, const Job& job)
{
    std::vector<Participant> participants(numbers.size());
    std::atomic<int> done = 0;
    inParallel(numbers.size(), {}, [&](std::size_t at) {
        job.advance(tr("Simulating participants"), done++ / static_cast<double>(numbers.size()));
        participants[at] = simulateParticipant(rig, numbers[at]);
    });
    std::size_t added = 0;
    library.write([&](auto&) {
        for (const Participant& participant : participants) {
            job.throwIfStopped();
            added += addParticipant(library, participant, rig->guide().catalog()) ? 1 : 0;
        }
    });
    return added;
}

std::vector<int> participantNumbers(const QString& text)
{
    static const QRegularExpression form(uR"(\A\s*(\d+)\s*(?:[-–]\s*(\d+)\s*)?\z)"_s);
    std::set<int> numbers;
    for (const QString& part : text.split(u',')) {
        const QRegularExpressionMatch match = form.match(part);
        const int first = match.captured(1).toInt();
        const int last = match.hasCaptured(2) ? match.captured(2).toInt() : first;
        if (first < 1 || last < first || last > highestParticipant) {
            throw Error(tr("“%1” is not a number from 1 to %L2, or a range such as 1-6.")
                            .arg(part.trimmed())
                            .arg(highestParticipant));
        }
        for (int number = first; number <= last; ++number) {
            numbers.insert(number);
            if (numbers.size() > mostSimulated) {
                throw Error(
                    tr("That is more than the limit of %L1 participants at a time.").arg(mostSimulated));
            }
        }
    }
    return {numbers.begin(), numbers.end()};
}

QUuid participantNumbered(Library& library, const QString& study, Cohort cohort, int number)
{
    std::vector<QUuid> keys;
    for (const StudyVersion& version : listVersions(library, study)) {
        for (const Participant& participant : listParticipants(library, version.id)) {
            if (participant.cohort == cohort && participant.number == number) {
                keys.push_back(participant.key);
            }
        }
    }
    for (const Withdrawal& earlier : listWithdrawals(library, study)) {
        if (earlier.cohort == cohort && earlier.number == number &&
            (cohort != Cohort::Simulated || keys.empty())) {
            keys.push_back(earlier.key);
        }
    }
    if (keys.size() != 1) {
        throw Error((keys.empty() ? tr("“%1” has no %2 participant %3 in this library. Their code works even "
                                       "before their data has come in.")
                                  : tr("In “%1” the %2 number %3 was given out more than once. Use the "
                                       "participant's code, or pick them on the Studies page."))
                        .arg(study, cohortNames[cohort], QString::number(number)));
    }
    return keys.front();
}

bool withdraw(Library& library, const QString& study, const QUuid& participant)
{
    const bool wasThere = noteWithdrawal(library, {participant, study});
    sealWithdrawals(library);
    return wasThere;
}

} // namespace entree
