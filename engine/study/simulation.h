#pragma once

#include "engine/study/sitting.h"

namespace entree {

/// A simulated diner's whole session. The same version and number give the same one on every computer.
/// Its times and its answers are made up, and have nothing to do with the condition.
Participant simulateParticipant(const std::shared_ptr<const Rig>& rig, int number);

} // namespace entree
