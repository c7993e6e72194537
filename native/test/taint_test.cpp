// Run under valgrind. Marks every input of every operation, bar the vartime ones, as undefined, so
// that memcheck reports any branch or address that depends on one (Langley's ctgrind). Then plants
// a leak of each kind, to show that it would have been caught.
//
// Valgrind runs ADX but hides it from cpuid, so the arguments name a curve, then the back ends.
#include <valgrind/memcheck.h>

#include <cstdio>
#include <set>
#include <span>
#include <string_view>

#include "runtime/call.hpp"
#include "scenario.hpp"
#include "tables.hpp"
#include "wide/script.hpp"

namespace pairlock {
namespace {

void ignore(unsigned char /*secret*/) {}

// Returns whether memcheck stayed silent. It follows what is undefined, whatever the values, so
// zeros serve as inputs. A leak planted on the results also shows that the taint reaches them.
template <class Afterwards>
bool call_on_secrets(const Operation& operation, int count, Afterwards afterwards) {
  const auto items = [&](int size) { return Data(static_cast<std::size_t>(count) * size); };
  Arrays arrays{items(operation.a_size), items(operation.b_size), items(operation.result_size)};
  const auto errors = VALGRIND_COUNT_ERRORS;
  VALGRIND_MAKE_MEM_UNDEFINED(arrays.a.data(), arrays.a.size());
  VALGRIND_MAKE_MEM_UNDEFINED(arrays.b.data(), arrays.b.size());
  const bool ran = call(operation, count, arrays) == CallResult::kDone;
  afterwards(static_cast<unsigned char>(arrays.results[0]));
  return ran && VALGRIND_COUNT_ERRORS == errors;
}

// Tries one item, and enough for a batch. A fold gets one more, for its remainder.
bool leaks_nothing(const Table& table) {
  bool clean = true;
  for (const Operation& operation : std::span(table.operations, table.size)) {
    if (std::string_view(operation.name).ends_with("_vartime")) continue;
    const int batches = (operation.min_batch + kMaxItems - 1) / kMaxItems;
    const int many = std::max(1, batches * kMaxItems) + (operation.folds ? 1 : 0);
    for (const int count : std::set{1, many}) {
      if (call_on_secrets(operation, count, ignore)) continue;
      std::printf("%s leaks on %d items\n", operation.name, count);
      clean = false;
    }
  }
  return clean;
}

// A wide field's back ends share their operations, so all but the first try only their own steps.
template <class Afterwards>
bool step_on_secrets(const WideField& field, Afterwards afterwards) {
  constexpr WideOperand kX{2, 0, 1};
  constexpr WideOperand kY{2, 1, -1};
  constexpr WideOperand kProduct{2, 2, 1};
  constexpr WideOperand kSquare{2, 4, -3};
  constexpr WideStep kSteps[] = {{WideStep::Kind::kCombine, 4, kX, {kX, kY, {2, 1, 3}, {2, 0, -2}}},
                                 {WideStep::Kind::kMultiply, 2, kProduct, {kX, kY}},
                                 {WideStep::Kind::kSquare, 1, kSquare, {kX}},
                                 {WideStep::Kind::kReduce, 1, kY, {kProduct}},
                                 {WideStep::Kind::kReduce, 2, kX, {kProduct, kSquare}},
                                 {WideStep::Kind::kCopy, 1, kY, {kX}}};
  constexpr int kMostCellWords = 96;
  alignas(kAlignment) std::uint64_t cells[6 * kMostCellWords] = {};
  std::uint64_t integer[kMostCellWords] = {};
  const auto errors = VALGRIND_COUNT_ERRORS;
  VALGRIND_MAKE_MEM_UNDEFINED(cells, sizeof cells);
  VALGRIND_MAKE_MEM_UNDEFINED(integer, sizeof integer);
  std::uint64_t* areas[] = {nullptr, nullptr, cells};
  field.load(cells, integer);
  field.run({kSteps, std::size(kSteps)}, areas);
  field.look_up(cells, cells + kMostCellWords, 2, 1, integer[0]);
  field.store(integer, cells);
  afterwards(static_cast<unsigned char>(integer[0]));
  return VALGRIND_COUNT_ERRORS == errors;
}

volatile int leaky_table[256];

void leak_by_branch(unsigned char secret) {
  if (secret % 2 == 0) leaky_table[0] = 1;
}

void leak_by_address(unsigned char secret) { leaky_table[secret] = 1; }

bool catches_planted_leaks(const Table& table) {
  for (const Operation& operation : std::span(table.operations, table.size)) {
    if (std::string_view(operation.name) != "pair") continue;
    return !call_on_secrets(operation, 1, leak_by_branch) &&
           !call_on_secrets(operation, 1, leak_by_address);
  }
  return false;
}

}  // namespace
}  // namespace pairlock

int main(int argc, char** argv) {
  using namespace pairlock;
  if (argc < 3) return 2;
  const std::string_view curve = argv[1];
  int passed = 0;
  int failed = 0;
  for (const std::string_view backend : std::span(argv + 2, argc - 2)) {
    for (const Table* table : tables_with_emulated()) {
      if (curve != table->curve || backend != table->backend) continue;
      const WideField* steps = passed + failed > 0 ? field_of(*table) : nullptr;
      const bool clean = steps == nullptr ? leaks_nothing(*table) : step_on_secrets(*steps, ignore);
      const bool caught = steps == nullptr ? catches_planted_leaks(*table)
                                           : !step_on_secrets(*steps, leak_by_branch) &&
                                                 !step_on_secrets(*steps, leak_by_address);
      std::printf("%s %s: %s, planted leaks %s\n", table->curve, table->backend,
                  clean ? "no leak" : "LEAKS", caught ? "caught" : "MISSED");
      ++(clean && caught ? passed : failed);
    }
  }
  std::printf("taint: %d passed, %d failed\n", passed, failed);
  return failed == 0 && passed == argc - 2 ? 0 : 1;
}
