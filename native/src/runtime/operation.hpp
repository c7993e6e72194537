// What a back end offers to the rest of the library, with the types erased.
#pragma once

namespace pairlock {

inline constexpr int kMaxItems = 8;

struct WideField;

// A function from one or two values to a third. No input makes it read or write out of bounds.
struct Operation {
  const char* name;

  // The size in bytes of one item. An input that is not used has size zero.
  int a_size;
  int b_size;
  int result_size;

  // Whether all the items give one result, rather than one each.
  bool folds;

  // The fewest items worth a batch, or 0 if there is no batch form.
  int min_batch;

  // Takes one item, or in a batch up to kMaxItems; a fold takes any number. The arrays are aligned
  // to 64 bytes, and for a batch are padded with zeros to a multiple of kMaxItems. Returns whether
  // there was enough memory.
  bool (*run)(void* results, const void* a, const void* b, int count, bool batch,
              const WideField* field);

  // Bounds on the stack that `run` uses.
  int single_stack;
  int batch_stack;

  // For `run`, on a curve whose back ends share their operations.
  const WideField* field = nullptr;
};

// All operations of one curve on one back end, in an order that all tables share.
struct Table {
  const char* curve;
  const char* backend;
  const char* prime_hex;
  const char* order_hex;
  const char* security_hex;
  const Operation* operations;
  int size;
};

bool can_run(const Table& table);

}  // namespace pairlock
