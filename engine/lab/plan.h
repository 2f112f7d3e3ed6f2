#pragma once

#include "engine/lab/log.h"

namespace entree {

/// Rank the city to find a hidden like (Burke 2007, §3.3), or pick it out of a few (Burke 2002, §5.3).
enum class Protocol : std::uint8_t { Rank, Pick };
inline constexpr NamesOf<Protocol, 2> protocolNames{{"rank", "pick"}};

enum class Split : std::uint8_t { Random, Time };
inline constexpr NamesOf<Split, 2> splitNames{{"random", "time"}};

/// Such as S10, M20 or, for pick, S15P8.
struct Condition {
    /// A profile joins all of one visitor's visits.
    bool isMultiVisit = false;
    /// The fewest ratings that a test profile must have.
    std::size_t size = 0;
    /// How many of them the recommender is told.
    std::size_t told = 0;
    QString name;

    /// How many restaurants a pick chooses from.
    std::size_t choices() const { return std::min<std::size_t>(7, std::max<std::size_t>(2, (size + 1) / 2)); }
};

/// Throws on a name of the wrong shape.
Condition conditionNamed(const QString& name, Protocol protocol);
QStringList papersConditions(Protocol protocol);

struct Plan {
    Protocol protocol = Protocol::Rank;
    QStringList recommenders;
    /// If empty, those of the paper for which there is enough data.
    QStringList conditions;
    int folds = 5;
    /// Of a larger test half every second, third, … profile is tried, since each trial costs more as the log
    /// grows.
    int mostTested = 30'000;
    /// Of the dialog protocol, in each condition.
    int trials = 1500;
    int seed = 1;
    Split split = Split::Random;
    /// The share of the training half that is used (Burke 2007, Figure 21).
    double fraction = 1;
    /// Only visits that begin at a restaurant count, and an Exit is neutral (Burke 2007, §3.2).
    bool entriesOnly = false;
    /// 0 means one for each core. The figures never depend on it.
    int threads = 0;
};

} // namespace entree
