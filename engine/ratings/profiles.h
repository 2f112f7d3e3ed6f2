#pragma once

#include "engine/ratings/people.h"

namespace entree {

using ProfileIndex = std::uint32_t;

/// Many profiles in one block of memory, so that copying or dropping them all costs next to nothing.
class Profiles {
public:
    /// Whose a profile is, and from when.
    struct Owner {
        Time started;
        std::optional<PersonIndex> person;
        std::optional<int> visitor;

        bool operator==(const Owner&) const = default;
    };

    void add(ProfileView ratings, Owner owner = {});
    void addAll(const Profiles& others);
    /// A copy that a few more can join without its being copied again.
    Profiles withRoomToGrow() const;
    /// Puts the oldest first. Equals keep their order.
    void sortByTime();

    std::size_t size() const { return m_owners.size(); }
    const Owner& ownerOf(std::size_t profile) const { return m_owners[profile]; }
    ProfileView operator[](std::size_t profile) const
    {
        return {m_ratings.data() + m_offsets[profile], m_ratings.data() + m_offsets[profile + 1]};
    }

    /// Profile after profile.
    ProfileView allRatings() const { return m_ratings; }

    bool operator==(const Profiles&) const = default;

private:
    std::vector<Rating> m_ratings;
    std::vector<std::uint32_t> m_offsets{0};
    std::vector<Owner> m_owners;
};

/// Each person's explicit ratings.
Profiles profilesOf(const People& people);

/// "A visit of Sep 1996". It never tells who.
QString describe(const Profiles::Owner& owner);

/// Empty for an owner who is not a known person.
const Traits& traitsOfOwner(const Profiles::Owner& owner, const People& people);

} // namespace entree
