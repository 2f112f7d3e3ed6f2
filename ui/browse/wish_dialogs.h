#pragma once

#include "ui/browse/browsing.h"

/// The wishes that take more than a click.
namespace entree::ui {

void askForLandmark(Browsing& browser, QWidget* parent);
void askWhenOpen(Browsing& browser, QWidget* parent);
/// For a favourite that the library lacks: starts from its cuisine and its price.
void askAboutFavourite(Browsing& browser, const QString& name, QWidget* parent);

} // namespace entree::ui
