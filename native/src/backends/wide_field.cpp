// A wide field's arithmetic on one back end, whose name and instruction set come from the build.
#include "wide/machine.hpp"

#ifdef PAIRLOCK_IN_LANES
#include "in_lanes.hpp"
#else
#include "in_words.hpp"
#endif

namespace pairlock::PAIRLOCK_CURVE {

extern constinit const WideField PAIRLOCK_FIELD = WideMachine<Arithmetic>::kField;

}  // namespace pairlock::PAIRLOCK_CURVE
