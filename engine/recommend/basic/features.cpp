#include "engine/recommend/basic/features.h"

#include "engine/base/text.h"

#include <algorithm>

namespace entree {

Features::Features(const Rows& rows, std::size_t count, Namer nameOf)
    : m_count(count), m_nameOf(std::move(nameOf))
{
    for (const std::vector<Term>& row : rows) {
        m_terms.insert(m_terms.end(), row.begin(), row.end());
        m_starts.push_back(static_cast<std::uint32_t>(m_terms.size()));
    }
}

Features Features::plus(const Features& other) const
{
    const auto offset = static_cast<Term>(m_count);
    Rows rows(restaurantCount());
    for (RestaurantIndex restaurant = 0; restaurant < rows.size(); ++restaurant) {
        rows[restaurant].assign(of(restaurant).begin(), of(restaurant).end());
        for (const Term term : other.of(restaurant)) {
            rows[restaurant].push_back(offset + term);
        }
    }
    return {rows, m_count + other.m_count, [offset, own = m_nameOf, added = other.m_nameOf](Term term) {
                return term < offset ? own(term) : added(term - offset);
            }};
}

Features ContentTerms::features() const
{
    const std::vector<Restaurant>& restaurants = m_guide->catalog().restaurants();
    Features::Rows rows(restaurants.size());
    for (RestaurantIndex restaurant = 0; restaurant < rows.size(); ++restaurant) {
        const Restaurant& facts = restaurants[restaurant];
        std::vector<Term>& row = rows[restaurant] = m_guide->describe(restaurant).cuisines;
        if (facts.price) {
            row.push_back(firstPrice() + *facts.price - 1);
        }
        Term first = firstGrade();
        for (const std::optional<int> grade :
             {facts.quality.food, facts.quality.service, facts.quality.decor}) {
            if (grade) {
                row.push_back(first + *grade);
            }
            first += bestGrade + 1;
        }
        for (const FeatureIndex feature : m_guide->describe(restaurant).features) {
            if (m_guide->roleOf(feature).isShown) {
                row.push_back(firstFeature() + feature);
            }
        }
    }
    return {rows, firstFeature() + m_guide->catalog().features().size(),
            [terms = *this](Term term) { return terms.nameOf(term); }};
}

Description ContentTerms::describe(std::span<const Term> terms) const
{
    Description ideal;
    for (const Term term : terms) {
        if (term < firstPrice()) {
            ideal.cuisines.push_back(term);
        } else if (term < firstGrade() && !ideal.value(Scale::Cheaper)) {
            ideal.set(Scale::Cheaper, Rules::Modern, -static_cast<int>(term - firstPrice() + 1));
        } else if (term >= firstFeature()) {
            ideal.features.push_back(term - firstFeature());
        }
    }
    std::ranges::sort(ideal.features);
    return ideal;
}

QString ContentTerms::nameOf(Term term) const
{
    if (term < firstPrice()) {
        return m_guide->network().nameOf(term);
    }
    if (term < firstGrade()) {
        return tr("price level %1").arg(term - firstPrice() + 1);
    }
    if (term < firstFeature()) {
        const QStringList aspects{tr("food grade %1"), tr("service grade %1"), tr("decor grade %1")};
        return aspects[(term - firstGrade()) / (bestGrade + 1)].arg((term - firstGrade()) % (bestGrade + 1));
    }
    return m_guide->catalog().features()[term - firstFeature()].label;
}

} // namespace entree
