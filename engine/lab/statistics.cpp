#include "engine/lab/statistics.h"

#include "engine/base/random.h"

#include <boost/math/special_functions/beta.hpp>

#include <numeric>

namespace entree {
namespace {

constexpr std::size_t resamples = 1000;

std::vector<Subject> distinct(std::vector<Subject> subjects)
{
    std::ranges::sort(subjects);
    subjects.erase(std::ranges::unique(subjects).begin(), subjects.end());
    return subjects;
}

std::size_t positionOf(const std::vector<Subject>& sorted, Subject subject)
{
    return static_cast<std::size_t>(std::ranges::lower_bound(sorted, subject) - sorted.begin());
}

} // namespace

Sample::Sample(std::span<const Subject> subjects, std::size_t measures,
               const std::function<double(std::size_t, std::size_t)>& valueOf)
    : m_measures(measures),
      m_people(distinct({subjects.begin(), subjects.end()})),
      m_sums(m_people.size() * (measures + 1))
{
    for (std::size_t trial = 0; trial < subjects.size(); ++trial) {
        const std::span<double> row =
            std::span(m_sums).subspan(positionOf(m_people, subjects[trial]) * (measures + 1), measures + 1);
        for (std::size_t measure = 0; measure < measures; ++measure) {
            row[measure] += valueOf(trial, measure);
        }
        ++row.back();
    }
}

double Sample::mean(std::size_t measure) const
{
    double sum = 0;
    double trials = 0;
    for (std::size_t person = 0; person < m_people.size(); ++person) {
        sum += rowOf(person)[measure];
        trials += rowOf(person).back();
    }
    return sum / trials;
}

std::vector<std::vector<Replicates>> bootstrap(std::span<const Sample> samples, int seed, const Job& job)
{
    std::vector<Subject> everyone;
    for (const Sample& sample : samples) {
        everyone.insert(everyone.end(), sample.people().begin(), sample.people().end());
    }
    everyone = distinct(std::move(everyone));
    std::vector<std::vector<std::size_t>> positions;
    std::vector<std::vector<Replicates>> replicates;
    for (const Sample& sample : samples) {
        std::ranges::transform(sample.people(), std::back_inserter(positions.emplace_back()),
                               [&](Subject who) { return positionOf(everyone, who); });
        replicates.emplace_back(sample.measures());
    }
    Random random(static_cast<std::uint64_t>(seed));
    std::vector<int> draws;
    for (std::size_t round = 0; round < resamples; ++round) {
        job.throwIfStopped();
        draws.assign(everyone.size(), 0);
        for (std::size_t draw = 0; draw < everyone.size(); ++draw) {
            ++draws[random.below(everyone.size())];
        }
        for (std::size_t at = 0; at < samples.size(); ++at) {
            std::vector<double> sums(samples[at].measures() + 1);
            for (std::size_t person = 0; person < positions[at].size(); ++person) {
                const double weight = draws[positions[at][person]];
                std::ranges::transform(sums, samples[at].rowOf(person), sums.begin(),
                                       [&](double sum, double value) { return sum + weight * value; });
            }
            for (std::size_t measure = 0; measure < samples[at].measures(); ++measure) {
                // A draw can miss every person of a very small sample.
                replicates[at][measure].push_back(sums.back() > 0 ? sums[measure] / sums.back()
                                                                  : samples[at].mean(measure));
            }
        }
    }
    return replicates;
}

std::pair<double, double> intervalOf(Replicates replicates)
{
    std::ranges::sort(replicates);
    const std::size_t tail = replicates.size() / 40;
    return {replicates[tail], replicates[replicates.size() - 1 - tail]};
}

Comparison compare(const Sample& sample, std::size_t a, std::size_t b)
{
    constexpr double roundingError = 1e-9;
    const std::size_t people = sample.people().size();
    const double difference = sample.mean(a) - sample.mean(b);
    double trials = 0;
    double squares = 0;
    std::size_t wins = 0;
    std::size_t losses = 0;
    for (std::size_t person = 0; person < people; ++person) {
        const std::span<const double> row = sample.rowOf(person);
        const double own = row[a] - row[b];
        const double residual = own - difference * row.back();
        squares += residual * residual;
        trials += row.back();
        wins += own > roundingError ? 1 : 0;
        losses += own < -roundingError ? 1 : 0;
    }
    if (wins + losses == 0) {
        return {0, 1, 1};
    }
    // P(|T| > t) = I(ν / (ν + t²); ν / 2, 1 / 2).
    const double freedom = static_cast<double>(people) - 1;
    const double variance = squares * static_cast<double>(people) / freedom / (trials * trials);
    const double x = freedom * variance / (freedom * variance + difference * difference);
    return {difference, boost::math::ibeta(freedom / 2, 0.5, x), signTest(wins, losses)};
}

double signTest(std::size_t wins, std::size_t losses)
{
    // P(X ≤ k) = I(1 / 2; n − k, k + 1).
    const auto [fewer, more] = std::minmax(wins, losses);
    return more == 0 ? 1
                     : std::min(1.0, 2 * boost::math::ibeta(static_cast<double>(more),
                                                            static_cast<double>(fewer + 1), 0.5));
}

std::optional<double> correlation(std::span<const double> a, std::span<const double> b)
{
    const auto covariance = [](std::span<const double> x, std::span<const double> y) {
        return std::inner_product(x.begin(), x.end(), y.begin(), 0.0) -
               std::accumulate(x.begin(), x.end(), 0.0) * std::accumulate(y.begin(), y.end(), 0.0) /
                   static_cast<double>(x.size());
    };
    const double spread = covariance(a, a) * covariance(b, b);
    return spread > 0 ? std::optional(covariance(a, b) / std::sqrt(spread)) : std::nullopt;
}

} // namespace entree
