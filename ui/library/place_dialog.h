#pragma once

#include "ui/shell/open_library.h"

class QWidget;

namespace entree::ui {

/// Lets the user correct a restaurant or, with none, add one to the city. `then` follows once the library
/// shows the change.
void askToCorrect(OpenLibrary& library, CityIndex city, std::optional<RestaurantIndex> place, QWidget* parent,
                  const std::function<void()>& then = {});

} // namespace entree::ui
