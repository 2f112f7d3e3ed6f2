#pragma once

#include "engine/recommend/recommender.h"
#include "engine/study/study.h"

namespace entree {

/// Throws with the line and the cause of a mistake. `name` is for messages. Given the data that it is to run
/// on, it also checks that its city, its restaurants and its traits are there.
Study parseStudy(const QString& text, const QString& name, const Snapshot* data = nullptr);

} // namespace entree
