#pragma once

#include "engine/knowledge/guide.h"

#include <functional>

namespace entree {

using Term = std::uint32_t;

/// What a content-based learner sees: each restaurant as a set of terms. Hybrids add terms of their own.
class Features {
public:
    using Rows = std::vector<std::vector<Term>>;
    using Namer = std::function<QString(Term)>;

    /// A row for each restaurant, of distinct terms below `count`.
    Features(const Rows& rows, std::size_t count, Namer nameOf);

    std::size_t count() const { return m_count; }
    std::size_t restaurantCount() const { return m_starts.size() - 1; }
    QString nameOf(Term term) const { return m_nameOf(term); }

    /// None for a restaurant that the catalog lacks.
    std::span<const Term> of(RestaurantIndex restaurant) const
    {
        if (restaurant >= restaurantCount()) {
            return {};
        }
        return {m_terms.data() + m_starts[restaurant], m_terms.data() + m_starts[restaurant + 1]};
    }

    /// These terms, then the other's.
    Features plus(const Features& other) const;

private:
    std::vector<Term> m_terms;
    std::vector<std::uint32_t> m_starts{0};
    std::size_t m_count;
    Namer m_nameOf;
};

/// The guide's own terms: cuisines, then price levels, then the three grades, then the shown features.
class ContentTerms {
public:
    explicit ContentTerms(std::shared_ptr<const Guide> guide) : m_guide(std::move(guide)) {}

    Features features() const;

    QString nameOf(Term term) const;

    /// A wished-for restaurant that has these terms. Of several prices the first counts.
    Description describe(std::span<const Term> terms) const;

private:
    Term firstPrice() const { return static_cast<Term>(m_guide->network().size()); }
    Term firstGrade() const { return firstPrice() + priceLevels; }
    Term firstFeature() const { return firstGrade() + 3 * (bestGrade + 1); }

    std::shared_ptr<const Guide> m_guide;
};

} // namespace entree
