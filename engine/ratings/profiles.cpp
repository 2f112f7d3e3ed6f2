#include "engine/ratings/profiles.h"

#include "engine/base/text.h"

#include <QDateTime>

#include <algorithm>
#include <numeric>

namespace entree {

void Profiles::add(ProfileView ratings, Owner owner)
{
    m_ratings.insert(m_ratings.end(), ratings.begin(), ratings.end());
    m_offsets.push_back(static_cast<std::uint32_t>(m_ratings.size()));
    m_owners.push_back(owner);
}

void Profiles::addAll(const Profiles& others)
{
    const auto shift = static_cast<std::uint32_t>(m_ratings.size());
    m_ratings.insert(m_ratings.end(), others.m_ratings.begin(), others.m_ratings.end());
    m_owners.insert(m_owners.end(), others.m_owners.begin(), others.m_owners.end());
    std::transform(others.m_offsets.begin() + 1, others.m_offsets.end(), std::back_inserter(m_offsets),
                   [&](std::uint32_t offset) { return offset + shift; });
}

Profiles Profiles::withRoomToGrow() const
{
    constexpr std::size_t room = 1000;
    Profiles copy;
    copy.m_ratings.reserve(m_ratings.size() + room);
    copy.m_offsets.reserve(m_offsets.size() + room);
    copy.m_owners.reserve(m_owners.size() + room);
    copy.addAll(*this);
    return copy;
}

void Profiles::sortByTime()
{
    if (std::ranges::is_sorted(m_owners, {}, &Owner::started)) {
        return;
    }
    std::vector<ProfileIndex> order(size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](ProfileIndex profile) { return m_owners[profile].started; });
    Profiles sorted;
    sorted.m_ratings.reserve(m_ratings.size());
    for (const ProfileIndex profile : order) {
        sorted.add((*this)[profile], m_owners[profile]);
    }
    *this = std::move(sorted);
}

QString describe(const Profiles::Owner& owner)
{
    if (owner.started == Time() || owner.person) {
        return owner.person ? tr("A person who rated") : tr("A made-up rater");
    }
    if (owner.visitor.value_or(0) < 0) {
        return tr("A simulated visit");
    }
    if (std::chrono::system_clock::now() - owner.started < std::chrono::minutes(10)) {
        return tr("A visit just now");
    }
    return tr("A visit of %1").arg(dateTimeOf(owner.started).toString(u"MMM yyyy"));
}

const Traits& traitsOfOwner(const Profiles::Owner& owner, const People& people)
{
    static const Traits unknown;
    return owner.person ? people[*owner.person].traits : unknown;
}

Profiles profilesOf(const People& people)
{
    Profiles profiles;
    for (PersonIndex person = 0; person < people.size(); ++person) {
        Profile profile(people[person].ratings.size());
        std::ranges::transform(people[person].ratings, profile.begin(), &ExplicitRating::normalised);
        if (!profile.empty()) {
            profiles.add(profile,
                         {.started = people[person].ratings.front().time.value_or(Time()), .person = person});
        }
    }
    return profiles;
}

} // namespace entree
