#include "engine/workspace/study/stations.h"

#include "engine/base/files.h"
#include "engine/store/participant_store.h"
#include "engine/store/withdrawals.h"
#include "engine/workspace/study/freezing.h"

#include <QFile>
#include <QScopeGuard>

namespace entree {
namespace {

/// A file of that name may be the only copy of a station's data.
void writeParcel(Library& parcel, const QString& path)
{
    requireNew(path);
    writeFile(path, parcel.bytes());
}

} // namespace

std::vector<Station> prepareStations(Library& library, const Rig& rig, int count, int each,
                                     const QString& path)
{
    const QString& name = rig.study.name;
    const int group = balancedGroupSize(rig.study);
    const auto roundedUp = [&](int number) { return (number + group - 1) / group * group; };
    requireNew(path);
    // A pack must not hold stations that the library failed to keep.
    auto discard = qScopeGuard([&] { QFile::remove(path); });
    std::vector<Station> stations;
    library.write([&](auto&) {
        stations = listStations(library, name);
        const std::multiset<int> taken = numbersTaken(library, name, Cohort::Real);
        int last = std::max(taken.empty() ? 0 : *taken.rbegin(), stations.empty() ? 0 : stations.back().last);
        while (std::ssize(stations) < count) {
            const int first = roundedUp(last) + 1;
            last = first + roundedUp(each) - 1;
            if (last > highestParticipant) {
                throw Error(tr("That is more than the limit of %L1 participants.").arg(highestParticipant));
            }
            stations.push_back({stations.empty() ? 1 : stations.back().number + 1, first, last});
        }
        markPacked(library, rig.version);
        const std::unique_ptr<Library> pack = Library::inMemory(path);
        const std::vector<StudyVersion> versions = listVersions(library, name);
        storeVersion(*pack, *std::ranges::find(versions, rig.version, &StudyVersion::id),
                     readFrozenData(library, rig.version));
        for (const Station& station : stations) {
            addStation(library, name, station);
            addStation(*pack, name, station);
        }
        StudiesMerged unused;
        mergeWithdrawals(*pack, library, unused, name);
        writeParcel(*pack, path);
    });
    discard.dismiss();
    return stations;
}

std::size_t handBack(Library& library, const QString& study, const QString& path, const Job& job)
{
    const std::unique_ptr<Library> parcel = Library::inMemory(path);
    StudiesMerged merged;
    mergeWithdrawals(*parcel, library, merged, study);
    mergeStudies(*parcel, library, merged, job, study);
    if (merged.versions == 0) {
        throw Error(tr("The library has no data of “%1”.").arg(study));
    }
    writeParcel(*parcel, path);
    return merged.participants;
}

} // namespace entree
