#pragma once

#include <QString>

#include <optional>
#include <span>
#include <vector>

/// The statistics of a user study, where each participant gives one value to a condition.
namespace entree::inference {

using Values = std::vector<double>;
using Interval = std::pair<double, double>;

struct Estimate {
    double mean = 0;
    /// Of 95%.
    std::optional<Interval> interval;
};

/// With Student's interval, which needs two values. There must be one.
Estimate meanOf(const Values& values);
/// For values from 0 to 1, with Wilson's interval, which also holds where all are the same.
Estimate shareOf(const Values& values);

/// Two-sided. What cannot be computed, as when nothing varies, is left out.
struct Test {
    QString name;
    std::optional<double> p;
    std::optional<double> statistic;
    /// The degrees of freedom, and for an F its denominator's too.
    std::optional<double> freedom;
    std::optional<double> errorFreedom;
    /// The first less the second.
    std::optional<Estimate> difference;
};

/// Two groups of different people.
Test welchT(const Values& first, const Values& second);
Test fisherExact(const Values& first, const Values& second);
/// The same people twice, in the same order.
Test pairedT(const Values& first, const Values& second);
Test mcNemar(const Values& first, const Values& second);

/// More than two groups of different people.
Test welchAnova(std::span<const Values> groups);
/// The same people in each, with the correction of Greenhouse and Geisser.
Test repeatedAnova(std::span<const Values> conditions);

/// Holm's correction.
Values holm(const Values& ps);

} // namespace entree::inference
