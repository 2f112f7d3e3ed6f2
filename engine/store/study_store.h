#pragma once

#include "engine/ratings/profile.h"
#include "engine/store/library.h"

#include <array>
#include <map>

/// The versions of studies, their stations, and the drafts that are being edited.
namespace entree {

struct StudyVersion {
    /// Follows from the two digests, so it is the same in every library.
    QString id;
    QString study;
    QString digest;
    QString dataDigest;
    QString text;
    Time frozen;
    /// It has gone out to stations.
    bool isPacked = false;
    /// When the first real participant consented, even if they have since withdrawn.
    std::optional<Time> begun;
    /// From 1, in the order in which real participants began. 0 until one has.
    int number = 0;
    /// By cohort.
    std::array<int, 3> participants{};

    bool isInField() const { return isPacked || number > 0; }
    /// "version 2", or "draft 3fa2c1".
    QString label() const;
};

/// By study, the oldest first. With no name, those of every study.
std::vector<StudyVersion> listVersions(Library& library, const QString& study = {});
/// The bytes of a library of its own. Throws if the version is gone.
QByteArray readFrozenData(Library& library, const QString& version);
/// One that the library has stays as it is, but for being packed.
void storeVersion(Library& library, const StudyVersion& version, const QByteArray& frozenData);
void markPacked(Library& library, const QString& version);
/// The version that has this computer's screen until the researcher's key is typed, or nothing. Never handed
/// on.
QString versionOnScreen(Library& library);
void setVersionOnScreen(Library& library, const QString& version);
/// Those that no one has taken and no station has, all but this one.
void dropUnusedVersions(Library& library, const StudyVersion& kept);

struct Station {
    int number = 0;
    int first = 1;
    int last = 1;

    /// "Station 2: participants 21 to 40".
    QString label() const;
    bool operator==(const Station&) const = default;
};

std::vector<Station> listStations(Library& library, const QString& study);
/// One of that number that the library has stays as it is.
void addStation(Library& library, const QString& study, const Station& station);
/// Which of them this computer is, or 0. That is never handed on.
int ownStation(Library& library, const QString& study);
void setOwnStation(Library& library, const QString& study, int number);

/// By their numbers.
std::map<std::int64_t, QString> listDrafts(Library& library);
/// 0 makes a new one. Returns its number.
std::int64_t storeDraft(Library& library, std::int64_t number, const QString& text);
void deleteDraft(Library& library, std::int64_t number);

} // namespace entree
