// Times a product in each wide field of the build, and a pairing where the field has a curve.
// Prints lines of "product" or "pairing", the field, the back end and nanoseconds. The subjects
// take turns, and each time is the best.
#include <chrono>
#include <cstdio>
#include <functional>

#include "fields.hpp"
#include "runtime/call.hpp"
#include "scenario.hpp"
#include "tables.hpp"

namespace pairlock {
namespace {

struct Subject {
  std::string title;
  int operations;
  std::function<void()> work;
  double best = 1e18;
};

// Each product waits for the last. The factors start small, and soon fill the field.
Subject products(const std::string& name, const WideField& field) {
  constexpr int kProducts = 200;
  constexpr int kMostCellWords = 512;
  struct alignas(kAlignment) Cells {
    std::uint64_t x[kMostCellWords] = {3};
    std::uint64_t y[kMostCellWords] = {5};
  };
  std::vector<WideStep> steps;
  for (int i = 0; i < kProducts; ++i) {
    const auto result = static_cast<std::uint8_t>(2 + i % 2);
    steps.push_back(
        {WideStep::Kind::kMultiply, 2, {WideOperand::kScratch, 0, 1}, {{2, 0, 1}, {3, 0, 1}}});
    steps.push_back({WideStep::Kind::kReduce, 1, {result, 0, 1}, {{WideOperand::kScratch, 0, 1}}});
  }
  return {"product " + name, kProducts, [&field, steps, cells = Cells{}]() mutable {
            std::uint64_t* areas[] = {nullptr, nullptr, cells.x, cells.y};
            field.run(steps, areas);
          }};
}

Data run(const Table& table, const std::string& name, const Data& a = {}, const Data& b = {}) {
  const Operation& operation = *std::find_if(table.operations, table.operations + table.size,
                                             [&](const auto& each) { return name == each.name; });
  Arrays arrays{a, b, Data(operation.result_size)};
  if (call(operation, 1, arrays) != CallResult::kDone) std::abort();
  return arrays.results;
}

Subject pairing(const std::string& name, const Table& table) {
  return {"pairing " + name, 1,
          [&table, p = run(table, "G1.generator"), q = run(table, "G2.generator")] {
            run(table, "pair", p, q);
          }};
}

}  // namespace
}  // namespace pairlock

int main() {
  using namespace pairlock;
#define PAIRLOCK_FOR_CURVE(curve)
#define PAIRLOCK_FOR_WIDE_CURVE(curve) {#curve, &curve::kPortable},
  const std::map<std::string, const Table*> curves = {
#include "curves.inc"
  };
  std::vector<Subject> subjects;
  for (const auto& [unit, field] : all_fields()) {
    const std::string name = unit.first + " " + unit.second;
    subjects.push_back(products(name, *field));
    if (curves.contains(unit.first)) {
      subjects.push_back(pairing(name, *on_field(*curves.at(unit.first), "", *field)));
    }
  }
  constexpr int kTurns = 15;
  for (int turn = 0; turn < kTurns; ++turn) {
    for (Subject& subject : subjects) {
      subject.work();
      const auto start = std::chrono::steady_clock::now();
      subject.work();
      const std::chrono::duration<double, std::nano> time =
          std::chrono::steady_clock::now() - start;
      subject.best = std::min(subject.best, time.count() / subject.operations);
    }
  }
  for (const Subject& subject : subjects)
    std::printf("%s %.1f\n", subject.title.c_str(), subject.best);
  return 0;
}
