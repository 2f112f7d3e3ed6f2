#pragma once

#include "engine/store/library.h"
#include "engine/study/participant.h"

/// Those who have withdrawn from a study. Their keys stay, so that no merge or restore brings them back.
namespace entree {

struct Withdrawal {
    QUuid key;
    QString study;
    /// Known once their data has been seen. The number is not given out again.
    std::optional<Cohort> cohort;
    int number = 0;
};

/// With no name, those of every study. A code whose data was never seen may be of any, so it is always among
/// them.
std::vector<Withdrawal> listWithdrawals(Library& library, const QString& study = {});

/// Deletes the participant and their released visits, and drops what was trained on those. Returns whether
/// there was anything. Once the transaction is over, `sealWithdrawals` must follow.
bool noteWithdrawal(Library& library, const Withdrawal& withdrawal);

/// Notes those that the library does not know of. Returns whether there were any.
bool noteWithdrawals(Library& library, std::vector<Withdrawal> withdrawals);

/// Leaves no trace of them in the file or its journal, and lists their keys in a file beside it.
void sealWithdrawals(Library& library);

/// Adds to that list, and reads it.
void listBeside(const QString& libraryPath, const std::vector<Withdrawal>& withdrawals);
std::vector<Withdrawal> withdrawalsBeside(const QString& libraryPath);

/// For a library that was replaced by an older copy: withdraws again whoever the list beside it names.
void honourWithdrawals(Library& library);

/// Erases it with its participants and their released visits.
void deleteVersion(Library& library, const QString& version);

} // namespace entree
