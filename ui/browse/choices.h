#pragma once

#include "engine/conversation/compounds.h"
#include "ui/widgets/chip_row.h"
#include "ui/widgets/picker.h"

/// What the result screen offers besides its fixed buttons.
namespace entree::ui {

/// The city's other cuisines: with counts and the nearest first, or else by name.
std::vector<Picker::Choice> cuisineChoices(const Conversation& conversation, bool showCounts);
std::vector<Picker::Choice> featureChoices(const Conversation& conversation);

using Apply = std::function<void(const Move&)>;

/// The must-haves, then what is remembered. A click removes one.
std::vector<ChipRow::Item> wishChips(const Conversation& conversation, const Apply& apply);
std::vector<ChipRow::Item> compoundChips(const Guide& guide, std::span<const Compound> compounds,
                                         const Apply& apply);

} // namespace entree::ui
