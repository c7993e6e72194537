// A script that runs every operation of a table, for the tests to watch in different ways.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstring>
#include <functional>
#include <vector>

#include "runtime/operation.hpp"

namespace pairlock {

using Data = std::vector<char>;

// Stands in for Java's arrays.
struct Arrays {
  Data a;
  Data b;
  Data results;

  void read_a(char* to, std::ptrdiff_t at, std::ptrdiff_t size) {
    std::copy_n(a.begin() + at, size, to);
  }
  void read_b(char* to, std::ptrdiff_t at, std::ptrdiff_t size) {
    std::copy_n(b.begin() + at, size, to);
  }
  void write(const char* from, std::ptrdiff_t at, std::ptrdiff_t size) {
    std::copy_n(from, size, results.begin() + at);
  }
};

// Makes one call, and returns whether all was well.
using Caller = std::function<bool(const Operation&, int count, Arrays&)>;

struct Outcome {
  bool passed = true;
  Data transcript;  // every encoding and verdict, which no back end may change
};

// Null unless the curve is over a wide field.
inline const WideField* field_of(const Table& table) { return table.operations[0].field; }

// Whether a pairing takes milliseconds in a wide field, and seconds on emulated lanes.
inline bool is_large(const Table& table) {
  constexpr std::size_t kMostDigits = 704 / 4;
  return std::strlen(table.prime_hex) > kMostDigits;
}

// Plays the script on one item and, unless the curve is large, on enough to fill a batch and leave
// a remainder.
Outcome play_scenario(const Table& table, const Caller& caller);

}  // namespace pairlock
