#include "engine/workspace/study/analysis.h"

#include "engine/formats/folder_writer.h"
#include "engine/formats/knowledge_file.h"
#include "engine/formats/study_export.h"
#include "engine/formats/study_file.h"
#include "engine/store/importer.h"
#include "engine/store/knowledge_store.h"
#include "engine/store/participant_store.h"
#include "engine/store/withdrawals.h"
#include "engine/workspace/study/freezing.h"
#include "engine/workspace/study/stations.h"

namespace entree {
namespace {

int countIn(const StudyVersion& version, Cohort cohort)
{
    return version.participants.at(static_cast<std::size_t>(cohort));
}

std::vector<StudyVersion> chosenVersions(Library& library, const StudySelection& selection)
{
    std::vector<StudyVersion> versions = listVersions(library, selection.study.name);
    const QString wanted = selection.version.isEmpty()
                               ? findVersion(library, selection.study).value_or(StudyVersion()).id
                               : selection.version;
    std::erase_if(versions, [&](const StudyVersion& version) {
        constexpr qsizetype shortestId = 6;
        return wanted == u"all"             ? countIn(version, selection.cohort) == 0
               : wanted.size() < shortestId ? version.number == 0 || wanted != QString::number(version.number)
                                            : !version.id.startsWith(wanted);
    });
    if (versions.empty() && !selection.version.isEmpty() && wanted != u"all") {
        throw Error(tr("“%1” has no version “%2”.").arg(selection.study.name, wanted));
    }
    return versions;
}

/// Whether the items that share a name are alike.
template <typename Item>
bool namesakesAgree(const std::vector<Item>& some, const std::vector<Item>& others, const auto& areAlike)
{
    return std::ranges::all_of(others, [&](const Item& item) {
        const auto twin = std::ranges::find(some, item.name, &Item::name);
        return twin == some.end() || areAlike(*twin, item);
    });
}

/// The wording may differ, since mending it is what most new versions are for.
void checkPoolable(const Study& first, const Study& other, bool hasSameData)
{
    const auto haveSameEnds = [](const Study::Task& a, const Study::Task& b) {
        return a.start == b.start && a.target == b.target;
    };
    const auto scaleOf = [](const Study::Question& question) {
        return std::tie(question.name, question.kind, question.points, question.low, question.high,
                        question.isReversed, question.choices);
    };
    const auto askTheSame = [&](const Study::Questionnaire& a, const Study::Questionnaire& b) {
        return a.when == b.when && std::ranges::equal(a.questions, b.questions, {}, scaleOf, scaleOf);
    };
    for (const auto& [agree, what] :
         {std::pair(hasSameData, tr("their frozen data")),
          std::pair(first.design == other.design, tr("their design")),
          std::pair(namesakesAgree(first.conditions, other.conditions, std::equal_to()),
                    tr("what a condition is")),
          std::pair(namesakesAgree(first.tasks, other.tasks, haveSameEnds), tr("a task's start or target")),
          std::pair(namesakesAgree(first.questionnaires, other.questionnaires, askTheSame),
                    tr("a questionnaire's questions or scales"))}) {
        if (!agree) {
            throw Error(tr("These versions cannot be pooled, because they differ in %1.").arg(what));
        }
    }
}

QStringList notesOn(Library& library, const StudyData& data)
{
    const QString& name = data.studies.front()->name;
    QStringList notes;
    QStringList others;
    for (const StudyVersion& version : listVersions(library, name)) {
        for (const Cohort cohort : {Cohort::Real, Cohort::Pilot, Cohort::Simulated}) {
            const bool isOwn = data.versions.contains(version.id);
            if (countIn(version, cohort) > 0 && (isOwn ? cohort != data.cohort : cohort == data.cohort)) {
                others << (isOwn ? tr("%1 %2") : tr("%1 %2 in ") + version.label())
                              .arg(QString::number(countIn(version, cohort)), cohortNames[cohort]);
            }
        }
    }
    if (!others.isEmpty()) {
        notes << tr("Participants who are left out: %1.").arg(listed(others));
    }
    if (const auto count =
            std::ranges::count(listWithdrawals(library, name), data.cohort, &Withdrawal::cohort)) {
        notes << counted(count, tr("1 participant has withdrawn."), tr("%1 participants have withdrawn."));
    }
    if (const auto count =
            std::ranges::count_if(data.members, std::not_fn(&StudyData::Member::hasFinished))) {
        notes << counted(count, tr("1 has not finished."), tr("%1 have not finished."));
    }
    std::vector<int> rows(balancedGroupSize(*data.studies.front()));
    for (const StudyData::Member& member : data.members) {
        ++rows[(member.participant.number - 1) % rows.size()];
    }
    if (const auto [fewest, most] = std::ranges::minmax(rows); most > fewest + 1) {
        notes << tr("The study is out of balance: a row of its Latin square has %1 participants, and another "
                    "%2.")
                     .arg(most)
                     .arg(fewest);
    }
    if (data.cohort == Cohort::Real) {
        notes << numberClash(library, name);
    }
    notes.removeAll(QString());
    return notes;
}

void orderAndLabel(std::vector<StudyData::Member>& members)
{
    std::ranges::sort(members, {}, [](const StudyData::Member& member) {
        return std::tie(member.participant.number, member.participant.consented, member.participant.key);
    });
    for (std::size_t at = 1; at < members.size(); ++at) {
        if (members[at].participant.number == members[at - 1].participant.number) {
            for (StudyData::Member& twin : std::span(members).subspan(at - 1, 2)) {
                twin.label = u"%1-%2"_s.arg(twin.participant.number)
                                 .arg(twin.participant.key.toString(QUuid::Id128).left(4));
            }
        }
    }
}

} // namespace

StudyData readStudy(Library& library, const StudySelection& selection, const Job& job)
{
    StudyData data{.cohort = selection.cohort};
    library.read([&](auto&) {
        const std::vector<StudyVersion> versions = chosenVersions(library, selection);
        for (const StudyVersion& version : versions) {
            const auto study = std::make_shared<Study>(parseStudy(version.text, version.study));
            for (const auto& earlier : data.studies) {
                checkPoolable(*earlier, *study, version.dataDigest == versions.front().dataDigest);
            }
            if (!data.guide) {
                data.guide = frozenRestaurants(library, version.id).snapshot.guide;
                data.city = cityNamed(data.guide->catalog(), study->city);
            }
            data.studies.push_back(study);
            data.versions << version.id;
            for (Participant& participant : listParticipants(library, version.id)) {
                job.throwIfStopped();
                if (participant.cohort == selection.cohort) {
                    participant.entries = readEntries(library, participant.key, data.guide->catalog());
                    data.members.push_back(memberOf(std::move(participant), study));
                }
            }
        }
        if (data.studies.empty()) {
            data.studies.push_back(std::make_shared<Study>(selection.study));
        }
        orderAndLabel(data.members);
        data.notes = notesOn(library, data);
    });
    return data;
}

Study studyNamed(Library& library, const QString& name)
{
    const std::vector<StudyVersion> versions =
        name.isEmpty() ? std::vector<StudyVersion>() : listVersions(library, name);
    if (versions.empty()) {
        QStringList names;
        std::ranges::transform(listVersions(library), std::back_inserter(names), &StudyVersion::study);
        names.removeDuplicates();
        throw Error(tr("There is no file “%1”, and the library has no study of that name.").arg(name) +
                    (names.isEmpty() ? QString() : whichOf(name, names)));
    }
    const StudyVersion& latest = *std::ranges::max_element(versions, {}, [](const StudyVersion& version) {
        return std::pair(version.isInField(), version.frozen);
    });
    return parseStudy(latest.text, name);
}

void exportStudy(const StudyData& data, LogFormat format, const QString& folder, const Job& job)
{
    if (data.members.empty()) {
        throw Error(
            (QStringList(tr("There are no %1 participants to export.").arg(cohortNames[data.cohort])) +
             data.notes)
                .join(u' '));
    }
    writeNewFiles(studyFiles(data, format, job), folder, job);
}

std::size_t release(Library& library, const QString& study, const Job& job)
{
    std::size_t added = 0;
    library.write([&](auto&) {
        std::vector<Dataset> datasets;
        for (const StudyVersion& version : listVersions(library, study)) {
            const StudyData data =
                readStudy(library, {parseStudy(version.text, study), Cohort::Real, version.id}, job);
            if (!data.members.empty()) {
                Dataset& dataset = datasets.emplace_back(data.guide->catalog());
                for (const StudyData::Member& member : data.members) {
                    std::ranges::move(visitsOf(data, member), std::back_inserter(dataset.visits));
                }
                storeKnowledge(library, data.guide->knowledge().digest,
                               knowledgeText(data.guide->knowledge()), false);
            }
        }
        if (datasets.empty()) {
            throw Error(
                tr("“%1” has no real participants. Pilot and simulated ones are never released.").arg(study));
        }
        added = importDatasets(library, datasets, job).sessions;
    });
    return added;
}

std::set<QUuid> participantKeys(Library& library, const QString& study)
{
    std::set<QUuid> keys;
    for (const StudyVersion& version : listVersions(library, study)) {
        for (const Participant& participant : listParticipants(library, version.id)) {
            if (participant.cohort == Cohort::Real) {
                keys.insert(participant.key);
            }
        }
    }
    return keys;
}

} // namespace entree
