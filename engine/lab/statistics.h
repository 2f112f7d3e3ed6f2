#pragma once

#include "engine/base/job.h"
#include "engine/lab/folds.h"

/// One person's trials resemble each other, so everything here counts people, not trials.
namespace entree {

/// The papers' level of significance.
constexpr double alpha = 0.01;

/// Several measures of the same trials, summed for each person.
class Sample {
public:
    /// `valueOf(trial, measure)` gives each value.
    Sample(std::span<const Subject> subjects, std::size_t measures,
           const std::function<double(std::size_t, std::size_t)>& valueOf);

    std::size_t measures() const { return m_measures; }
    const std::vector<Subject>& people() const { return m_people; }
    /// The person's sum of each measure, then their number of trials.
    std::span<const double> rowOf(std::size_t person) const
    {
        return std::span(m_sums).subspan(person * (m_measures + 1), m_measures + 1);
    }
    double mean(std::size_t measure) const;

private:
    std::size_t m_measures;
    std::vector<Subject> m_people;
    std::vector<double> m_sums;
};

/// A measure's mean in each of many resamples.
using Replicates = std::vector<double>;

/// For each sample and each of its measures. People are drawn once for all samples, so that replicates can be
/// added across them.
std::vector<std::vector<Replicates>> bootstrap(std::span<const Sample> samples, int seed, const Job& job);

/// The middle 95%.
std::pair<double, double> intervalOf(Replicates replicates);

/// Two-sided, and not yet corrected for the number of comparisons.
struct Comparison {
    double difference;
    /// A paired t test, with the error clustered by person.
    double pairedP;
    /// The sign test on each person's total.
    double signP;
};

Comparison compare(const Sample& sample, std::size_t a, std::size_t b);

double signTest(std::size_t wins, std::size_t losses);

/// Pearson's. None if either does not vary.
std::optional<double> correlation(std::span<const double> a, std::span<const double> b);

} // namespace entree
