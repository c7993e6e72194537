#include "scenario.hpp"

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <random>
#include <set>
#include <span>
#include <string>

namespace pairlock {
namespace {

class Scenario {
 public:
  Scenario(const Table& table, const Caller& caller, int count, Outcome& outcome)
      : table_(table), caller_(caller), count_(count), outcome_(outcome) {}

  // An operation with no batch form is a loop over single items, so one item is enough for it.
  void play() {
    identity_based_encryption();
    lists("G1");
    lists("G2");
    products();
    if (count_ == 1) {
      scalars();
      signatures("G1", "G2");
      signatures("G2", "G1");
      points("G1");
      points("G2");
      pairings();
      if (has("distort")) supersingular();
    }
    for (const Operation& operation : std::span(table_.operations, table_.size)) {
      const bool due = count_ == 1 || operation.folds || operation.min_batch > 0;
      expect(!due || used_.contains(operation.name), std::string(operation.name) + " is left out");
    }
  }

 private:
  // A fold takes each item this many times, to fill several batches.
  static constexpr int kFoldRepeats = 3;

  // The native calls of extraction, encryption and decryption.
  void identity_based_encryption() {
    const Data master = scalar();
    const Data generator = run("G2.generator");
    const Data identity = run("G1.hash", random("G1.hash"));
    const Data key =
        decoded("G1.decompress", shown("G1.compress", run("G1.multiply", identity, master)));

    const Data r = scalar();
    const Data u = shown("G2.compress", run("G2.multiply", generator, r));
    const Data sent =
        run("pair", run("G1.multiply", identity, r), run("G2.multiply", generator, master));

    const Data point = decoded("G2.decompress", u);
    expect(shown("Gt.encode", run("pair", key, point)) == shown("Gt.encode", sent),
           "decryption fails");
    expect_equal("G2", point, run("G2.multiply", generator, r));
  }

  void scalars() {
    const Data k = scalar();
    expect(decoded("scalar.decode", shown("scalar.encode", k)) == k, "a scalar changes");
    const Data one = run("scalar.multiply", k, run("scalar.invert", k));
    expect(run("scalar.multiply", run("scalar.subtract", run("scalar.add", k, one), k), k) == k,
           "scalars break a law");
  }

  // The native calls of key derivation, of dealing shares by Horner's rule, and of signing.
  void signatures(const std::string& keys, const std::string& messages) {
    shown("lamport_key", random("lamport_key"));
    const Data key = scalar();
    const Data share = run("scalar.add", run("scalar.multiply", scalar(), scalar()), key);
    shown(keys + ".compress",
          run(keys + ".multiply_fixed", run(keys + ".tabulate", run(keys + ".generator")), share));
    const Data message = run(messages + ".hash", random(messages + ".hash"));
    shown(messages + ".compress", run(messages + ".multiply", message, share));
  }

  void group_law(const std::string& group, const Data& element) {
    const Data k = scalar();
    expect_equal(group, run(group + ".multiply_fixed", run(group + ".tabulate", element), k),
                 run(group + ".multiply", element, k));
    const Data inverse = run(group + ".negate", element);
    expect_equal(group, run(group + ".add", element, inverse), run(group + ".identity"));
    expect(count_equal(group, element, inverse) == 0, group + " has an element of order 2");
  }

  void lists(const std::string& group) {
    const Data point = run(group + ".hash", random(group + ".hash"));
    const Data k = scalar();
    const Data sum = run(group + ".sum", run(group + ".multiply", point, k));
    expect_equal(group, run(group + ".linear_combination", point, k), sum);
    expect_equal(group, run(group + ".linear_combination_vartime", point, k), sum);
  }

  void points(const std::string& group) {
    const Data point = run(group + ".hash_non_uniform", random(group + ".hash_non_uniform"));
    const Data generator = run(group + ".generator");
    group_law(group, point);
    for (const Data& p :
         {run(group + ".add", point, generator), generator, run(group + ".identity")}) {
      expect_equal(group, decoded(group + ".decompress", shown(group + ".compress", p)), p);
      expect_equal(group, decoded(group + ".deserialize", shown(group + ".serialize", p)), p);
    }
  }

  void products() {
    const Data p = run("G1.multiply", run("G1.generator"), scalar());
    const Data q = run("G2.multiply", run("G2.generator"), scalar());
    expect_equal("Gt", run("product", p, q), run("product_prepared", p, run("prepare", q)));
  }

  void pairings() {
    const Data p = run("G1.multiply", run("G1.generator"), scalar());
    const Data q = run("G2.multiply", run("G2.generator"), scalar());
    const Data k = scalar();
    const Data power = run("Gt.multiply", run("pair_prepared", p, run("prepare", q)), k);
    expect_equal("Gt", power, run("pair", run("G1.multiply", p, k), q));
    expect_equal("Gt", decoded("Gt.decode", shown("Gt.encode", power)), power);
    group_law("Gt", power);
  }

  void supersingular() {
    const Data p = run("G1.multiply", run("G1.generator"), scalar());
    const Data q = has("G1.from_y") ? run("G1.from_y", random("G1.from_y")) : run("G1.generator");
    expect(shown("Gt.ratio", run("pair", p, run("distort", q))) ==
               shown("Gt.ratio", run("pair", q, run("distort", p))),
           "the pairing is not symmetric");
  }

  [[nodiscard]] bool has(const std::string& name) const {
    return std::ranges::any_of(std::span(table_.operations, table_.size),
                               [&](const Operation& operation) { return name == operation.name; });
  }

  Data scalar() { return run("scalar.reduce", random("scalar.reduce")); }

  Data random(const std::string& reader) {
    Data bytes(static_cast<std::size_t>(count_) * find(reader).a_size);
    for (char& byte : bytes) byte = static_cast<char>(random_());
    return bytes;
  }

  Data run(const std::string& name, const Data& a = {}, const Data& b = {}) {
    const Operation& operation = find(name);
    used_.insert(name);
    Arrays arrays{a, b, Data(static_cast<std::size_t>(count_) * operation.result_size)};
    const int repeats = operation.folds && count_ > 1 ? kFoldRepeats : 1;
    for (int i = 1; i < repeats; ++i) {
      arrays.a.insert(arrays.a.end(), a.begin(), a.end());
      arrays.b.insert(arrays.b.end(), b.begin(), b.end());
    }
    expect(caller_(operation, repeats * count_, arrays), name + " fails the test");
    // A fold's result is repeated, to be an input like any other.
    for (int i = 1; operation.folds && i < count_; ++i) {
      std::copy_n(arrays.results.begin(), operation.result_size,
                  arrays.results.begin() + i * operation.result_size);
    }
    return arrays.results;
  }

  Data shown(const std::string& name, const Data& a, const Data& b = {}) {
    Data result = run(name, a, b);
    outcome_.transcript.insert(outcome_.transcript.end(), result.begin(), result.end());
    return result;
  }

  // Checks and drops the status word before each value.
  Data decoded(const std::string& name, const Data& bytes) {
    const Data results = run(name, bytes);
    const int size = find(name).result_size;
    Data values;
    for (auto item = results.begin(); item != results.end(); item += size) {
      expect(*item == 0, name + " refuses a valid encoding");
      values.insert(values.end(), item + sizeof(std::uint64_t), item + size);
    }
    return values;
  }

  void expect_equal(const std::string& group, const Data& a, const Data& b) {
    expect(count_equal(group, a, b) == count_, group + " breaks a law");
  }

  // Pairing values have one form, so they are compared as Java does.
  std::ptrdiff_t count_equal(const std::string& group, const Data& a, const Data& b) {
    if (group != "Gt") return std::ranges::count(shown(group + ".equal", a, b), 1);
    const std::size_t size = a.size() / count_;
    std::ptrdiff_t equal = 0;
    for (std::size_t at = 0; at < a.size(); at += size) {
      equal += std::equal(&a[at], &a[at] + size, &b[at]) ? 1 : 0;
    }
    return equal;
  }

  void expect(bool condition, const std::string& fault) {
    if (condition) return;
    std::printf("%s on %s, %d items: %s\n", table_.curve, table_.backend, count_, fault.c_str());
    outcome_.passed = false;
  }

  [[nodiscard]] const Operation& find(const std::string& name) const {
    for (int i = 0; i < table_.size; ++i) {
      if (name == table_.operations[i].name) return table_.operations[i];
    }
    std::printf("there is no operation %s\n", name.c_str());
    std::exit(EXIT_FAILURE);
  }

  const Table& table_;
  const Caller& caller_;
  int count_;
  Outcome& outcome_;
  std::mt19937 random_{static_cast<unsigned>(count_)};
  std::set<std::string> used_;
};

}  // namespace

Outcome play_scenario(const Table& table, const Caller& caller) {
  Outcome outcome;
  Scenario(table, caller, 1, outcome).play();
  if (!is_large(table)) Scenario(table, caller, kMaxItems + 1, outcome).play();
  return outcome;
}

}  // namespace pairlock
