#pragma once

#include "ui/library/data_actions.h"

namespace entree::ui {

QString backupFilter();

void askToBackUp(DataActions& actions, Banner& banner, QWidget* parent);
/// Calls `restore` with a backup that was checked and confirmed. The question ends with the warning.
void askToRestore(DataActions& actions, QWidget* parent, const QString& warning,
                  const std::function<void(const QString&)>& restore);

} // namespace entree::ui
