#pragma once

#include "ui/library/data_actions.h"

namespace entree::ui {

/// Adding a city by its name, renaming one and removing one.
void askForCity(DataActions& actions, QWidget* parent);
void askToRename(DataActions& actions, CityIndex city, QWidget* parent);
void askToRemove(DataActions& actions, CityIndex city);

/// A strip that offers the user's own city and the real Chicago data.
QWidget* makeOffer(DataActions& actions);

} // namespace entree::ui
