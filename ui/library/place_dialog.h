#pragma once

#include "ui/library/data_actions.h"

namespace entree::ui {

/// Lets the user correct a restaurant or, with none, add one to the city. `then` follows once the library
/// shows the change.
void askToCorrect(DataActions& actions, CityIndex city, std::optional<RestaurantIndex> place, QWidget* parent,
                  const std::function<void()>& then = {});

} // namespace entree::ui
