// The tables of every curve, with the emulated ones that only tests have.
#pragma once

#include <list>
#include <vector>

#include "runtime/operation.hpp"

namespace pairlock {

// A wide curve's table on another of its fields. It lasts as long as the program.
inline const Table* on_field(const Table& table, const char* backend, const WideField& field) {
  static std::list<std::pair<Table, std::vector<Operation>>> all;
  auto& [copy, operations] =
      all.emplace_back(table, std::vector(table.operations, table.operations + table.size));
  for (Operation& operation : operations) operation.field = &field;
  copy.backend = backend;
  copy.operations = operations.data();
  return &copy;
}

#define PAIRLOCK_FOR_CURVE(curve)                       \
  namespace curve {                                     \
  extern const Table kIfma, kAdx, kPortable, kEmulated; \
  extern const WideField emulated_field;                \
  }
#define PAIRLOCK_FOR_WIDE_CURVE PAIRLOCK_FOR_CURVE
#include "curves.inc"
#undef PAIRLOCK_FOR_CURVE
#undef PAIRLOCK_FOR_WIDE_CURVE

#ifdef __x86_64__
#define PAIRLOCK_SHIPPED(curve) &curve::kIfma, &curve::kAdx, &curve::kPortable,
#else
#define PAIRLOCK_SHIPPED(curve) &curve::kPortable,
#endif

inline std::vector<const Table*> tables_with_emulated() {
#define PAIRLOCK_FOR_CURVE(curve) PAIRLOCK_SHIPPED(curve) & curve::kEmulated,
#define PAIRLOCK_FOR_WIDE_CURVE(curve) \
  PAIRLOCK_SHIPPED(curve) on_field(curve::kPortable, "emulated", curve::emulated_field),
  return {
#include "curves.inc"
  };
#undef PAIRLOCK_FOR_CURVE
#undef PAIRLOCK_FOR_WIDE_CURVE
}

}  // namespace pairlock
