#include "engine/study/inference.h"

#include "engine/base/text.h"
#include "engine/lab/statistics.h"

#include <boost/math/distributions/fisher_f.hpp>
#include <boost/math/distributions/students_t.hpp>

#include <numeric>

namespace entree::inference {
namespace {

constexpr double upperTail = 0.975;
/// Less variance than this is rounding.
constexpr double noVariance = 1e-18;

double sizeOf(const Values& values)
{
    return static_cast<double>(values.size());
}

double average(const Values& values)
{
    return std::accumulate(values.begin(), values.end(), 0.0) / sizeOf(values);
}

double covariance(const Values& a, const Values& b)
{
    const double meanA = average(a);
    const double meanB = average(b);
    double sum = 0;
    for (std::size_t i = 0; i < a.size(); ++i) {
        sum += (a[i] - meanA) * (b[i] - meanB);
    }
    return sum / (sizeOf(a) - 1);
}

/// The variance of the mean.
double squaredError(const Values& values)
{
    return covariance(values, values) / sizeOf(values);
}

Test tTest(const QString& name, double difference, double variance, double freedom)
{
    if (variance < noVariance) {
        return {.name = name, .difference = Estimate{difference}};
    }
    const boost::math::students_t law(freedom);
    const double t = difference / std::sqrt(variance);
    const double reach = quantile(law, upperTail) * std::sqrt(variance);
    return {name,
            2 * cdf(law, -std::abs(t)),
            t,
            freedom,
            std::nullopt,
            Estimate{difference, Interval(difference - reach, difference + reach)}};
}

Test fTest(const QString& name, double f, double freedom, double errorFreedom)
{
    return {name, cdf(complement(boost::math::fisher_f(freedom, errorFreedom), f)), f, freedom, errorFreedom};
}

Values differences(const Values& first, const Values& second)
{
    Values each(first.size());
    std::ranges::transform(first, second, each.begin(), std::minus());
    return each;
}

double logChoose(double n, double k)
{
    using boost::math::lgamma;
    return lgamma(n + 1) - lgamma(k + 1) - lgamma(n - k + 1);
}

} // namespace

Estimate meanOf(const Values& values)
{
    const double mean = average(values);
    if (values.size() < 2) {
        return {mean};
    }
    const double reach =
        quantile(boost::math::students_t(sizeOf(values) - 1), upperTail) * std::sqrt(squaredError(values));
    return {mean, Interval(mean - reach, mean + reach)};
}

Estimate shareOf(const Values& values)
{
    constexpr double z = 1.959963984540054;
    const double share = average(values);
    const double n = sizeOf(values);
    const double centre = (share + z * z / (2 * n)) / (1 + z * z / n);
    const double reach = z * std::sqrt(share * (1 - share) / n + z * z / (4 * n * n)) / (1 + z * z / n);
    return {share, Interval(std::clamp(centre - reach, 0.0, share), std::clamp(centre + reach, share, 1.0))};
}

Test welchT(const Values& first, const Values& second)
{
    const QString name = tr("Welch's t");
    if (first.size() < 2 || second.size() < 2) {
        return {name};
    }
    const double a = squaredError(first);
    const double b = squaredError(second);
    return tTest(name, average(first) - average(second), a + b,
                 (a + b) * (a + b) / (a * a / (sizeOf(first) - 1) + b * b / (sizeOf(second) - 1)));
}

Test pairedT(const Values& first, const Values& second)
{
    const QString name = tr("paired t");
    const Values each = differences(first, second);
    return each.size() < 2 ? Test{name} : tTest(name, average(each), squaredError(each), sizeOf(each) - 1);
}

Test fisherExact(const Values& first, const Values& second)
{
    const QString name = tr("Fisher's exact");
    if (first.empty() || second.empty()) {
        return {name};
    }
    const std::ptrdiff_t own = std::ranges::count(first, 1.0);
    const std::ptrdiff_t all = own + std::ranges::count(second, 1.0);
    const auto chanceOf = [&](std::ptrdiff_t count) {
        return std::exp(logChoose(sizeOf(first), count) + logChoose(sizeOf(second), all - count) -
                        logChoose(sizeOf(first) + sizeOf(second), all));
    };
    const double observed = chanceOf(own) * (1 + 1e-7);
    double p = 0;
    for (std::ptrdiff_t count = std::max<std::ptrdiff_t>(0, all - std::ssize(second));
         count <= std::min(all, std::ssize(first)); ++count) {
        p += chanceOf(count) <= observed ? chanceOf(count) : 0;
    }
    return {.name = name, .p = std::min(1.0, p), .difference = Estimate{average(first) - average(second)}};
}

Test mcNemar(const Values& first, const Values& second)
{
    const QString name = tr("McNemar's exact");
    const Values each = differences(first, second);
    if (each.empty()) {
        return {name};
    }
    return {.name = name,
            .p = signTest(std::ranges::count(each, 1.0), std::ranges::count(each, -1.0)),
            .difference = Estimate{average(each)}};
}

Test welchAnova(std::span<const Values> groups)
{
    const QString name = tr("Welch's ANOVA");
    double weights = 0;
    double centre = 0;
    for (const Values& group : groups) {
        if (group.size() < 2 || squaredError(group) < noVariance) {
            return {name};
        }
        weights += 1 / squaredError(group);
        centre += average(group) / squaredError(group);
    }
    double between = 0;
    double spread = 0;
    for (const Values& group : groups) {
        between += std::pow(average(group) - centre / weights, 2) / squaredError(group);
        spread += std::pow(1 - 1 / squaredError(group) / weights, 2) / (sizeOf(group) - 1);
    }
    const auto k = static_cast<double>(groups.size());
    return fTest(name, between / (k - 1) / (1 + 2 * (k - 2) / (k * k - 1) * spread), k - 1,
                 (k * k - 1) / (3 * spread));
}

Test repeatedAnova(std::span<const Values> conditions)
{
    const QString name = tr("repeated-measures ANOVA");
    const double n = sizeOf(conditions.front());
    const auto k = static_cast<double>(conditions.size());
    if (n < 2) {
        return {name};
    }
    Values ownMeans(conditions.front().size());
    for (const Values& condition : conditions) {
        std::ranges::transform(ownMeans, condition, ownMeans.begin(),
                               [&](double sum, double value) { return sum + value / k; });
    }
    // Less each person's own mean, the covariances are double-centred, and their trace is the error.
    double effect = 0;
    double trace = 0;
    double squares = 0;
    for (const Values& condition : conditions) {
        const Values own = differences(condition, ownMeans);
        effect += n * std::pow(average(own), 2);
        trace += covariance(own, own);
        for (const Values& other : conditions) {
            squares += std::pow(covariance(own, differences(other, ownMeans)), 2);
        }
    }
    const double freedom = trace * trace / squares;
    return trace < noVariance ? Test{name} : fTest(name, effect / trace, freedom, freedom * (n - 1));
}

Values holm(const Values& ps)
{
    std::vector<std::size_t> order(ps.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](std::size_t at) { return ps[at]; });
    Values corrected(ps.size());
    double highest = 0;
    for (double left = sizeOf(ps); const std::size_t at : order) {
        corrected[at] = highest = std::max(highest, std::min(1.0, left-- * ps[at]));
    }
    return corrected;
}

} // namespace entree::inference
