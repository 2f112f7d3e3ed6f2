#pragma once

#include <QMenu>

namespace entree::ui {

QMenu* makeHelpMenu(const QString& libraryPath, QWidget* window);

} // namespace entree::ui
