// Looks for a difference in time between one fixed input and random ones, on the code that valgrind
// cannot run: Reparaz, Balasch and Verbauwhede, "Dude, is my code constant time?" (2017). Then
// plants a leak, to show that it would have been caught.
//
// The arguments are a back end, the seconds to spend on each operation, and curves if not all.
#include <chrono>
#include <cmath>
#include <cstdio>
#include <random>
#include <set>
#include <span>
#include <string>

#include "runtime/call.hpp"
#include "scenario.hpp"
#include "tables.hpp"

namespace pairlock {
namespace {

using Clock = std::chrono::steady_clock;

// The paper's bound for a certain leak. Among thousands of statistics, its 4.5 is reached by
// chance.
constexpr double kThreshold = 10;
constexpr std::size_t kAtOnce = 100;

struct Sample {
  double nanoseconds;
  bool is_fixed;
};

// Welch's statistic.
double t_of(std::span<const Sample> samples) {
  double count[2] = {};
  double mean[2] = {};
  double squares[2] = {};
  for (const auto [x, is_fixed] : samples) {
    const int kind = is_fixed ? 1 : 0;
    const double step = x - mean[kind];
    mean[kind] += step / ++count[kind];
    squares[kind] += step * (x - mean[kind]);
  }
  if (std::min(count[0], count[1]) < 2) return count[0] + count[1] > 30 ? INFINITY : 0;
  const double variance =
      squares[0] / (count[0] - 1) / count[0] + squares[1] / (count[1] - 1) / count[1];
  return variance > 0 ? std::abs(mean[0] - mean[1]) / std::sqrt(variance) : 0;
}

// Interruptions only ever add time, so the slowest samples are also left out, at several ranks.
double largest_t(std::vector<Sample> samples) {
  std::ranges::stable_sort(samples, {}, &Sample::nanoseconds);
  double largest = 0;
  for (const std::size_t percent : {50, 75, 90, 99, 100}) {
    largest = std::max(largest, t_of(std::span(samples).first(samples.size() * percent / 100)));
  }
  return largest;
}

// Inputs are drawn many at a time, so that drawing one leaves no trace in the CPU for its own run.
double measure(const Operation& operation, int count, double seconds, bool plants_leak = false) {
  std::mt19937_64 random(std::random_device{}());
  const auto items = [&](int size) { return Data(static_cast<std::size_t>(count) * size); };
  const auto draw = [&](Arrays& arrays) {
    for (Data* input : {&arrays.a, &arrays.b}) {
      for (char& byte : *input) byte = static_cast<char>(random());
    }
  };
  Arrays fixed{items(operation.a_size), items(operation.b_size), items(operation.result_size)};
  draw(fixed);
  Arrays fresh = fixed;
  std::vector<Arrays> inputs(kAtOnce, fixed);
  std::vector<Sample> samples;
  const auto end = Clock::now() + std::chrono::duration<double>(seconds);
  do {
    const std::size_t first = samples.size();
    for (Arrays& arrays : inputs) {
      samples.push_back({0, random() % 2 == 0});
      draw(fresh);
      // Both kinds are copied, so that the caches hold the same lines.
      const Arrays& source = samples.back().is_fixed ? fixed : fresh;
      arrays.a = source.a;
      arrays.b = source.b;
    }
    for (std::size_t i = 0; i < kAtOnce; ++i) {
      const auto start = Clock::now();
      const int calls = plants_leak ? 1 + (inputs[i].a[0] & 1) : 1;
      for (int made = 0; made < calls; ++made) {
        if (call(operation, count, inputs[i]) != CallResult::kDone) std::abort();
      }
      samples[first + i].nanoseconds =
          std::chrono::duration<double, std::nano>(Clock::now() - start).count();
    }
  } while (Clock::now() < end);
  return largest_t(samples);
}

bool passes(const Table& table, double seconds) {
  double largest = 0;
  double planted = 0;
  for (const Operation& operation : std::span(table.operations, table.size)) {
    const std::string name = operation.name;
    if (operation.a_size == 0 || name.ends_with("_vartime")) continue;
    for (const int count : std::set{1, std::max(1, operation.min_batch)}) {
      const double t = measure(operation, count, seconds);
      if (t > kThreshold) std::printf("%s on %d items: t = %.1f\n", operation.name, count, t);
      largest = std::max(largest, t);
    }
    if (name == "scalar.multiply") planted = measure(operation, 1, seconds, true);
  }
  std::printf("%s %s: largest t %.1f, planted leak %.1f\n", table.curve, table.backend, largest,
              planted);
  std::fflush(stdout);
  return largest <= kThreshold && planted > kThreshold;
}

}  // namespace
}  // namespace pairlock

int main(int argc, char** argv) {
  using namespace pairlock;
  if (argc < 3) return 2;
  const std::set<std::string> curves(argv + 3, argv + argc);
  int passed = 0;
  int failed = 0;
  for (const Table* table : tables_with_emulated()) {
    if (table->backend != std::string(argv[1]) || !can_run(*table)) continue;
    if (!curves.empty() && !curves.contains(table->curve)) continue;
    ++(passes(*table, std::stod(argv[2])) ? passed : failed);
  }
  std::printf("timing: %d passed, %d failed\n", passed, failed);
  return passed > 0 && failed == 0 ? 0 : 1;
}
