#include "engine/lab/measures.h"

namespace entree::measures {
namespace {

/// 1 + 1/2 + … + 1/n.
double harmonic(std::size_t n)
{
    thread_local std::vector<double> sums{0};
    while (sums.size() <= n) {
        sums.push_back(sums.back() + 1 / static_cast<double>(sums.size()));
    }
    return sums[n];
}

} // namespace

double rank(const Placing& placing)
{
    return placing.ahead + (placing.tied + 1) / 2.0;
}

double hit(const Placing& placing, double count)
{
    return std::clamp<double>(count - placing.ahead, 0, placing.tied) / placing.tied;
}

double reciprocalRank(const Placing& placing)
{
    return (harmonic(placing.ahead + placing.tied) - harmonic(placing.ahead)) / placing.tied;
}

double ndcgAtTen(const Placing& placing)
{
    double gain = 0;
    for (std::uint32_t place = placing.ahead + 1; place <= std::min(10U, placing.ahead + placing.tied);
         ++place) {
        gain += 1 / std::log2(place + 1);
    }
    return gain / placing.tied;
}

} // namespace entree::measures
