#pragma once

#include "engine/ratings/people.h"
#include "engine/store/catalog_store.h"

namespace entree {

/// With their traits and their explicit ratings.
People readPeople(Library& library, const Catalog& catalog);

struct PeopleAdded {
    std::size_t people = 0;
    std::size_t ratings = 0;
};

/// Adds the people and the ratings that the library lacks. What it has stays as it is.
PeopleAdded mergePeople(Library& library, const People& incoming, const CatalogMapping& mapping);

/// For people who refer to the library's own catalog. Their traits and ratings take the place of earlier
/// ones.
PeopleAdded updatePeople(Library& library, const People& incoming);

} // namespace entree
