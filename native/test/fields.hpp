// The wide fields that the build lists in PAIRLOCK_FIELDS.
#pragma once

#include <map>
#include <string>

#include "wide/script.hpp"

namespace pairlock {

#define PAIRLOCK_FOR_FIELD(curve, backend) \
  namespace curve {                        \
  extern const WideField backend##_field;  \
  }
PAIRLOCK_FIELDS
#undef PAIRLOCK_FOR_FIELD

// By curve and back end.
inline std::map<std::pair<std::string, std::string>, const WideField*> all_fields() {
#define PAIRLOCK_FOR_FIELD(curve, backend) {{#curve, #backend}, &curve::backend##_field},
  return {PAIRLOCK_FIELDS};
#undef PAIRLOCK_FOR_FIELD
}

}  // namespace pairlock
