#pragma once

#include "engine/store/library.h"

/// Small things that every program on this library must know, such as how long Overpass is to rest.
namespace entree {

/// Empty if there is none.
QString readSetting(Library& library, const QString& key);
void storeSetting(Library& library, const QString& key, const QString& value);

} // namespace entree
