#include "engine/store/finished_log.h"

#include "engine/store/model_store.h"

#include <QByteArrayView>

#include <cstring>

namespace entree {
namespace {

/// It is followed by its steps. A log of millions is stored as plain words, since a stream takes too long.
struct Head {
    std::int64_t started;
    std::int32_t visitor;
    std::uint32_t steps : 31;
    std::uint32_t isSimulated : 1;
};
constexpr std::int32_t noVisitor = std::numeric_limits<std::int32_t>::min();

/// Another version may read a visit otherwise.
QString logKey()
{
    return u"log of " ENTREE_VERSION ""_s;
}

template <typename Plain>
void put(QByteArray& bytes, const Plain& value)
{
    bytes.append(reinterpret_cast<const char*>(&value), sizeof value);
}

template <typename Plain>
bool take(QByteArrayView& bytes, Plain& value)
{
    if (std::cmp_less(bytes.size(), sizeof value)) {
        return false;
    }
    std::memcpy(&value, bytes.data(), sizeof value);
    bytes = bytes.sliced(sizeof value);
    return true;
}

} // namespace

FinishedLog readKeptLog(Library& library, std::int64_t removals, std::size_t restaurantCount)
{
    const QByteArray kept = readModel(library, logKey());
    QByteArrayView bytes = kept;
    FinishedLog log;
    if (std::int64_t then = 0; !take(bytes, then) || then != removals || !take(bytes, log.upTo)) {
        return {};
    }
    Profile profile;
    for (Head head{}; take(bytes, head);) {
        profile.clear();
        for (std::uint32_t step = 0; profile.size() < head.steps;) {
            if (!take(bytes, step) || step / actionCount >= restaurantCount) {
                return {};
            }
            profile.push_back(ratingOf(
                {static_cast<RestaurantIndex>(step / actionCount), static_cast<Action>(step % actionCount)}));
        }
        (head.isSimulated != 0 ? log.simulated : log.real)
            .add(profile,
                 {.started = Time(Time::duration(head.started)),
                  .visitor = head.visitor == noVisitor ? std::nullopt : std::optional(head.visitor)});
    }
    return bytes.empty() ? std::move(log) : FinishedLog();
}

void keepLog(Library& library, std::int64_t removals, const FinishedLog& log)
{
    library.writeIfFree([&](auto&) {
        QByteArray bytes;
        put(bytes, removals);
        put(bytes, log.upTo);
        for (const Profiles* profiles : {&log.real, &log.simulated}) {
            for (std::size_t at = 0; at < profiles->size(); ++at) {
                const Profiles::Owner& owner = profiles->ownerOf(at);
                put(bytes, Head{owner.started.time_since_epoch().count(), owner.visitor.value_or(noVisitor),
                                static_cast<std::uint32_t>((*profiles)[at].size()),
                                profiles == &log.simulated ? 1U : 0U});
                for (const Rating& rating : (*profiles)[at]) {
                    put(bytes, static_cast<std::uint32_t>(rating.restaurant * actionCount +
                                                          static_cast<std::size_t>(actionOf(rating))));
                }
            }
        }
        keepModel(library, logKey(), bytes, removals);
    });
}

} // namespace entree
