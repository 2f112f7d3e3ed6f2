#include "engine/catalog/matching.h"
#include "engine/store/catalog_store.h"
#include "engine/store/catalog_writer.h"
#include "engine/store/city_store.h"

namespace entree {
namespace {

using Matches = std::vector<std::optional<RestaurantIndex>>;

constexpr std::array textDetails{&Details::address, &Details::town, &Details::hours, &Details::phone,
                                 &Details::website};

/// What a file says of a place, over what was known.
Restaurant amended(Restaurant known, const Restaurant& latest)
{
    known.price = latest.price ? latest.price : known.price;
    known.quality = latest.quality == Quality() ? known.quality : latest.quality;
    known.details.position = latest.details.position ? latest.details.position : known.details.position;
    for (const auto field : textDetails) {
        known.details.*field =
            (latest.details.*field).isEmpty() ? known.details.*field : latest.details.*field;
    }
    std::ranges::copy_if(latest.features, std::back_inserter(known.features), [&](FeatureIndex feature) {
        return std::ranges::count(known.features, feature) == 0;
    });
    known.isGone = false;
    return known;
}

/// Which facts a file has for any of its places. Of the others it says nothing, so they stay as they were.
class Coverage {
public:
    Coverage(const Catalog& catalog, CityIndex city)
    {
        for (const RestaurantIndex place : catalog.everIn(city)) {
            m_any = amended(std::move(m_any), withoutFeatures(catalog.restaurants()[place]));
            for (const FeatureIndex feature : catalog.restaurants()[place].features) {
                m_codes << catalog.features()[feature].code;
            }
        }
        // The few prices and ratings of a map must not undo those of a table that was laid over it.
        if (catalog.cities()[city].kind == City::Kind::Map) {
            m_any.price.reset();
            m_any.quality = {};
        }
    }

    bool hasCuisines() const { return m_codes.contains(cuisineCode); }

    /// What is left of a stored place once the file's own facts are taken away. It keeps its cuisines unless
    /// the file gives it others.
    Restaurant beyond(Restaurant known, const Catalog& stored, bool getsCuisines) const
    {
        known.price = m_any.price ? std::nullopt : known.price;
        known.quality = m_any.quality == Quality() ? known.quality : Quality();
        known.details.position = m_any.details.position ? std::nullopt : known.details.position;
        for (const auto field : textDetails) {
            known.details.*field = (m_any.details.*field).isEmpty() ? known.details.*field : QString();
        }
        std::erase_if(known.features, [&](FeatureIndex feature) {
            const QString& code = stored.features()[feature].code;
            return code == cuisineCode ? getsCuisines : m_codes.contains(code);
        });
        return known;
    }

private:
    static Restaurant withoutFeatures(const Restaurant& place)
    {
        return {.price = place.price, .quality = place.quality, .details = place.details};
    }

    Restaurant m_any;
    QSet<QString> m_codes;
};

bool hasCuisine(const Catalog& catalog, RestaurantIndex place)
{
    return std::ranges::any_of(catalog.restaurants()[place].features, [&](FeatureIndex feature) {
        return catalog.features()[feature].code == cuisineCode;
    });
}

class CityUpdater {
public:
    CityUpdater(SQLite::Database& database, const Catalog& stored, const Catalog& incoming,
                CityUpdate& update, const Job& job)
        : m_stored(stored),
          m_incoming(incoming),
          m_update(update),
          m_job(job),
          m_writer(database, stored, incoming)
    {
        for (const City& city : stored.cities()) {
            m_ids << city.id;
        }
    }

    void take(CityIndex own, bool isNameGuessed)
    {
        City city = m_incoming.cities()[own];
        const QString name = city.name;
        for (int number = 2;; city.name = u"%1 %2"_s.arg(name).arg(number++)) {
            const std::optional<CityIndex> known = ownCityNamed(city.name);
            if (!known && !m_stored.findCity(city.name)) {
                break;
            }
            const Matches matches = known ? m_writer.match(*known, own) : Matches();
            const auto shared = static_cast<std::size_t>(
                std::ranges::count_if(matches, [](auto match) { return match.has_value(); }));
            // A chain or two in common do not make it the same city.
            if (known && (!isNameGuessed ||
                          (shared > 0 &&
                           2 * shared >= std::min(matches.size(), m_stored.restaurantsIn(*known).size())))) {
                refresh(*known, own, matches);
                return;
            }
        }
        if (city.name != name) {
            m_update.remarks << tr("The library has another “%1”, so this one is “%2”.").arg(name, city.name);
        }
        city.id = slugOf(city.name);
        while (m_ids.contains(city.id)) {
            city.id += u"-own"_s;
        }
        m_ids << city.id;
        m_update.cities.push_back(m_writer.add(city));
        addNew(m_update.cities.back(), own, Matches(m_incoming.everIn(own).size()), false);
    }

private:
    /// By the name that it has, or the one that it came with.
    std::optional<CityIndex> ownCityNamed(const QString& name) const
    {
        for (const QString& form : {name, slugOf(name) + u"-own"_s}) {
            if (const std::optional<CityIndex> city = m_stored.findCity(form);
                city && m_stored.cities()[*city].isOwn()) {
                return city;
            }
        }
        return std::nullopt;
    }

    void addNew(CityIndex city, CityIndex own, const Matches& matches, bool areExtra)
    {
        constexpr std::size_t reportEvery = 4096;
        for (std::size_t at = 0; at < matches.size(); ++at) {
            if (at % reportEvery == 0) {
                m_job.advance(tr("Storing the restaurants"),
                              static_cast<double>(at) / static_cast<double>(matches.size()));
            }
            Restaurant place = m_incoming.restaurants()[m_incoming.everIn(own)[at]];
            place.isAdded = areExtra;
            const RestaurantIndex index = matches[at] ? *matches[at] : m_writer.add(city, place);
            m_update.added += matches[at] ? 0 : 1;
            if (!place.sourceId.isEmpty()) {
                m_update.byFileId.insert({city, place.sourceId}, index);
            }
        }
    }

    /// A newer copy has half of the places that the city's source gave, and cuisines if that did.
    bool isNewerCopy(CityIndex city, const std::vector<bool>& isThere, const Coverage& coverage) const
    {
        std::size_t size = 0;
        std::size_t shared = 0;
        bool hadCuisines = false;
        for (const RestaurantIndex place : m_stored.restaurantsIn(city)) {
            if (!m_stored.restaurants()[place].isAdded) {
                ++size;
                shared += isThere[place] ? 1 : 0;
                hadCuisines = hadCuisines || hasCuisine(m_stored, place);
            }
        }
        return shared > 0 && 2 * shared >= size && (coverage.hasCuisines() || !hadCuisines);
    }

    void refresh(CityIndex city, CityIndex own, const Matches& matches)
    {
        std::vector<bool> isThere(m_stored.restaurants().size());
        for (const std::optional<RestaurantIndex> match : matches) {
            if (match) {
                isThere[*match] = true;
            }
        }
        const Coverage coverage(m_incoming, own);
        const bool isFirst = std::ranges::count(m_update.cities, city) == 0;
        const bool isSameKind = m_stored.cities()[city].kind == m_incoming.cities()[own].kind;
        const bool isWhole = isFirst && isSameKind && isNewerCopy(city, isThere, coverage);
        // A map over a table becomes the city's source, and the table's other places stay as extras.
        const bool takesOver = !isSameKind && m_incoming.cities()[own].kind == City::Kind::Map;
        if (!isWhole && isFirst) {
            m_update.remarks << tr("This is no newer copy of “%1”, so it only adds to that city.")
                                    .arg(m_stored.cities()[city].name);
        }
        m_update.cities.push_back(city);
        update(own, matches, isWhole ? &coverage : nullptr);
        for (const RestaurantIndex place : m_stored.restaurantsIn(city)) {
            if (!isThere[place] && !m_stored.restaurants()[place].isAdded && (isWhole || takesOver)) {
                Restaurant known = m_stored.restaurants()[place];
                (isWhole ? known.isGone : known.isAdded) = true;
                m_writer.replace(place, known);
                m_update.gone += isWhole ? 1 : 0;
            }
        }
        addNew(city, own, matches, !isWhole && !takesOver);
    }

    /// With no coverage the file only adds to what is known.
    void update(CityIndex own, const Matches& matches, const Coverage* coverage)
    {
        bool haveIdsShifted = false;
        for (std::size_t at = 0; at < matches.size(); ++at) {
            m_job.throwIfStopped();
            if (!matches[at]) {
                continue;
            }
            const RestaurantIndex row = m_incoming.everIn(own)[at];
            const Restaurant& known = m_stored.restaurants()[*matches[at]];
            const Restaurant given = m_writer.translated(m_incoming.restaurants()[row]);
            Restaurant latest = amended(
                coverage != nullptr ? coverage->beyond(known, m_stored, hasCuisine(m_incoming, row)) : known,
                given);
            if (coverage != nullptr) {
                latest.name = given.name;
                latest.isAdded = false;
            }
            if (std::ranges::is_permutation(latest.features, known.features)) {
                latest.features = known.features;
            }
            haveIdsShifted =
                haveIdsShifted || (!given.sourceId.isEmpty() && given.sourceId != known.sourceId);
            if (latest != known) {
                m_writer.replace(*matches[at], latest);
                ++m_update.changed;
            }
        }
        if (haveIdsShifted && m_incoming.cities()[own].kind == City::Kind::Table) {
            m_update.remarks << tr("Some places have other ids in this file, and keep those of the library. "
                                   "Import ratings that use the file's ids together with it.");
        }
    }

    const Catalog& m_stored;
    const Catalog& m_incoming;
    CityUpdate& m_update;
    const Job& m_job;
    CatalogWriter m_writer;
    /// The guides' ids are kept free, so that those can be imported later.
    QStringList m_ids =
        u"sample mexico atlanta boston chicago los-angeles new-orleans new-york san-francisco washington-dc"_s
            .split(u' ');
};

} // namespace

void updateCities(Library& library, const Catalog& incoming, bool isNameGuessed, CityUpdate& update,
                  const Job& job)
{
    library.write([&](SQLite::Database& database) {
        const Catalog stored = readUncorrectedCatalog(library);
        CityUpdater updater(database, stored, incoming, update, job);
        for (CityIndex city = 0; city < incoming.cities().size(); ++city) {
            if (!incoming.everIn(city).empty()) {
                updater.take(city, isNameGuessed);
            }
        }
        // A table that is laid over a map leaves the map's credit, and a map over a table brings its own.
        if (const City& source = incoming.cities().front(); source.kind == City::Kind::Map) {
            Query(database, "UPDATE city SET kind = 'map', credit = ? WHERE id = ?")
                .run(source.credit, update.cities.back());
        }
        if (update.changed + update.gone > 0) {
            noteCatalogChange(library);
        }
    });
}

} // namespace entree
