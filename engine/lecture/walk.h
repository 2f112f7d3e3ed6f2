#pragma once

#include "engine/conversation/conversation.h"

namespace entree {

/// A ready-made demonstration. Each step says all that is on the screen, so going back is as easy as going
/// on.
struct Walk {
    enum class View : std::uint8_t { Browse, Cuisines, Compare, Example };
    static constexpr NamesOf<View, 4> viewNames{{"browse", "cuisines", "compare", "example"}};

    struct Step {
        QString caption;
        View view = View::Browse;
        /// One for Browse; two or three for Compare.
        QStringList recommenders;
        /// A start, then what is pressed.
        std::vector<Move> moves;
        /// Visits that ended on their last main suggestion, and are all that the scratch log holds.
        std::vector<std::vector<Move>> learnt;
        /// The main suggestion that the caption speaks of.
        std::optional<RestaurantIndex> expected;
        /// Of Compare's slider, from 0 to 100.
        int share = 100;
        /// To pick on the Cuisines page.
        QStringList cuisines;
    };

    QString title;
    CityIndex city = 0;
    std::vector<Step> steps;
};

/// Throws if a move makes no sense where it stands.
Conversation play(std::shared_ptr<const Advisor> advisor, CityIndex city, std::span<const Move> moves);

/// The scratch log of a step.
Profiles learntIn(const Walk::Step& step, const std::shared_ptr<const Advisor>& advisor, CityIndex city,
                  Time now);

} // namespace entree
