#include "engine/workspace/study/merging.h"

#include "engine/formats/study_file.h"
#include "engine/store/participant_store.h"
#include "engine/store/withdrawals.h"
#include "engine/study/outcomes.h"
#include "engine/workspace/study/freezing.h"

namespace entree {

namespace {

class StudyMerge {
public:
    StudyMerge(Library& library, Library& source, StudiesMerged& merged, const Job& job)
        : m_library(library), m_source(source), m_merged(merged), m_job(job)
    {
        for (const Withdrawal& withdrawal : listWithdrawals(m_library)) {
            m_withdrawn.insert(withdrawal.key);
        }
    }

    void takeStudy(const QString& study)
    {
        const std::vector<StudyVersion> own = listVersions(m_library, study);
        for (const StudyVersion& version : listVersions(m_source, study)) {
            if (std::ranges::count(own, version.id, &StudyVersion::id) == 0) {
                ++m_merged.versions;
            }
            takeVersion(version);
        }
        noteVersions(study, own);
        for (const Station& station : listStations(m_source, study)) {
            addStation(m_library, study, station);
            if (std::ranges::count(listStations(m_library, study), station) == 0) {
                m_merged.clashes << tr("Station %1 of “%2” has the numbers %3 to %4 there, and others here. "
                                       "Those here are kept.")
                                        .arg(QString::number(station.number), study,
                                             QString::number(station.first), QString::number(station.last));
            }
        }
        if (const QString clash = numberClash(m_library, study); !clash.isEmpty()) {
            m_merged.clashes << clash;
        }
    }

private:
    void takeVersion(const StudyVersion& version)
    {
        const Contents frozen = frozenRestaurants(m_source, version.id);
        const auto study =
            std::make_shared<Study>(parseStudy(version.text, m_source.path(), &frozen.snapshot));
        if (study->digest != version.digest || study->name != version.study) {
            throw m_source.damaged(tr("a study does not match its digest"));
        }
        storeVersion(m_library, version, readFrozenData(m_source, version.id));
        const std::vector<Participant> participants = listParticipants(m_source, version.id);
        for (double done = 0; Participant participant : participants) {
            m_job.advance(tr("Merging the participants"), done++ / static_cast<double>(participants.size()));
            if (m_withdrawn.contains(participant.key)) {
                noteWithdrawal(m_library,
                               {participant.key, study->name, participant.cohort, participant.number});
                ++m_merged.refused;
                continue;
            }
            participant.entries = readEntries(m_source, participant.key, frozen.catalog());
            takeParticipant(memberOf(std::move(participant), study), frozen.catalog());
        }
    }

    void takeParticipant(const StudyData::Member& member, const Catalog& catalog)
    {
        const Participant& participant = member.participant;
        if (addParticipant(m_library, participant, catalog)) {
            ++m_merged.participants;
            return;
        }
        std::vector<Entry> own = readEntries(m_library, participant.key, catalog);
        // A copy that was only opened has not gone a way of its own.
        while (!own.empty() && own.back().kind == Entry::Kind::Resume) {
            own.pop_back();
        }
        const auto [ownEnd, theirs] = std::ranges::mismatch(own, participant.entries);
        if (std::all_of(theirs, participant.entries.end(),
                        [](const Entry& entry) { return entry.kind == Entry::Kind::Resume; })) {
            return;
        }
        if (ownEnd != own.end()) {
            m_merged.clashes << tr("The %1 participant %2 of “%3” went on differently in two places. The log "
                                   "here is kept.")
                                    .arg(cohortNames[participant.cohort], member.label, member.study->name);
        } else {
            ++m_merged.participants;
            cutEntries(m_library, participant.key, own.size());
            for (std::size_t at = own.size(); at < participant.entries.size(); ++at) {
                appendEntry(m_library, participant.key, at, participant.entries[at], catalog);
            }
        }
    }

    /// Versions clash if participants of one cohort took different ones, here and there.
    void noteVersions(const QString& study, const std::vector<StudyVersion>& own)
    {
        const std::vector<StudyVersion> others = listVersions(m_source, study);
        for (const StudyVersion& theirs : others) {
            for (const StudyVersion& ours : own) {
                const bool share = std::ranges::any_of(std::array{0, 1, 2}, [&](int cohort) {
                    return ours.participants.at(cohort) > 0 && theirs.participants.at(cohort) > 0;
                });
                const bool bothHaveBoth = std::ranges::count(own, theirs.id, &StudyVersion::id) > 0 &&
                                          std::ranges::count(others, ours.id, &StudyVersion::id) > 0;
                if (!bothHaveBoth && (share || (ours.isInField() && theirs.number > 0))) {
                    m_merged.clashes
                        << tr("“%1” is in version %2 here, and in %3 there, with %4. Both are kept, "
                              "and are reported apart.")
                               .arg(study, ours.id, theirs.id,
                                    ours.digest == theirs.digest ? tr("other frozen data")
                                                                 : tr("another file"));
                }
            }
        }
    }

    Library& m_library;
    Library& m_source;
    StudiesMerged& m_merged;
    const Job& m_job;
    std::set<QUuid> m_withdrawn;
};

} // namespace

void mergeWithdrawals(Library& library, Library& source, StudiesMerged& merged, const QString& onlyStudy)
{
    for (const Withdrawal& withdrawal : listWithdrawals(source, onlyStudy)) {
        merged.erased += noteWithdrawal(library, withdrawal) ? 1 : 0;
    }
}

void mergeStudies(Library& library, Library& source, StudiesMerged& merged, const Job& job,
                  const QString& onlyStudy)
{
    source.read([&](auto&) {
        library.write([&](auto&) {
            StudyMerge merge(library, source, merged, job);

            QStringList studies;
            std::ranges::transform(listVersions(source, onlyStudy), std::back_inserter(studies),
                                   &StudyVersion::study);
            studies.removeDuplicates();
            for (const QString& study : studies) {
                merge.takeStudy(study);
            }
        });
    });
    merged.clashes.removeDuplicates();
}

QString numberClash(Library& library, const QString& study)
{
    const std::multiset<int> taken = numbersTaken(library, study, Cohort::Real);
    QStringList twice;
    for (auto at = taken.begin(); at != taken.end(); at = taken.upper_bound(*at)) {
        if (taken.count(*at) > 1) {
            twice << QString::number(*at);
        }
    }
    return twice.isEmpty()
               ? QString()
               : tr("In “%1” these participant numbers clash, as they were given to more than one "
                    "person: %2. All are kept and counted, so the conditions may be out of balance.")
                     .arg(study, twice.join(u", "));
}

} // namespace entree
