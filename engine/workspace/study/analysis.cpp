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

void checkPoolable(const Study& first, const Study& other, bool hasSameData)
{
    const bool agree = std::ranges::all_of(other.conditions, [&](const Study::Condition& condition) {
        const auto twin = std::ranges::find(first.conditions, condition.name, &Study::Condition::name);
        return twin == first.conditions.end() || *twin == condition;
    });
    if (!hasSameData || first.design != other.design || !agree) {
        throw Error(tr("These versions cannot be pooled, because they differ in %1.")
                        .arg(!hasSameData ? tr("their frozen data")
                             : agree      ? tr("their design")
                                          : tr("what a condition's name stands for")));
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
