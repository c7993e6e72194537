// The engines of a wide field, whose steps take so long that they can be chosen at run time. So
// all back ends share one compiled copy of the algorithms.
#pragma once

#include "engine/word_engine.hpp"
#include "wide/script.hpp"

namespace pairlock::inline PAIRLOCK_UNIT {

inline thread_local const WideField* current_field = nullptr;

template <int N>
struct WideLayout {
  struct alignas(64) Cell : Words<N> {};
  static constexpr int kPerCell = 1;
};

template <class... V>
void run_steps(std::span<const WideStep> steps, V&... parameters) {
  Word* areas[] = {nullptr, nullptr, const_cast<Word*>(parameters.cell[0].word)...};
  current_field->run(steps, areas);
}

struct PlainShapes {
  using Layout = WordLayout<Curve::Fp::kWords>;
  using Fp = Stored<Curve::Fp>;
  using Fk = Stored<Curve::Fk>;
  using Loose = Fp;
};

// Values are stored as plain integers below p, since back ends differ in their reductions. This
// engine takes them so, and converts for every kernel.
template <class Fast>
struct PlainEngine : WordEngine<PlainShapes> {
  static constexpr bool kConverts = true;

  static PlainEngine serial() { return {}; }

  template <class V>
  static void add(V& out, const V& a, const V& b) {
    through([](auto&... x) { Fast::add(x...); }, out, a, b);
  }

  template <class V>
  static void multiply(V& out, const V& a, const V& b) {
    through([](auto&... x) { Fast::multiply(x...); }, out, a, b);
  }

  template <class V>
  static void negate(V& out, const V& a) {
    through([](auto&... x) { Fast::negate(x...); }, out, a);
  }

  static void conjugate(Fk& out, const Fk& a) {
    through([](auto&... x) { Fast::conjugate(x...); }, out, a);
  }

 private:
  template <class V>
  [[gnu::noinline]] static void through(auto kernel, V& out, const auto&... in) {
    ValueIn<Fast, typename V::Shape> result;
    [&](const auto&... loaded) { kernel(result, loaded...); }(pairlock::load(Fast{}, &in)...);
    Fast::store(&out, result);
  }
};

template <class Kernels>
struct WideEngine : WordEngine<Kernels> {
  using Fq = typename Kernels::Fp;
  using Loose = typename Kernels::Fp;

  // Comes first in each operation.
  static void use(const WideField* field) { current_field = field; }

  static PlainEngine<WideEngine> serial() { return {}; }
  static void tighten(Loose& out, const Loose& x) { out = x; }

  template <class V>
  [[gnu::noinline]] static void load(V& out, const Stored<typename V::Shape>* item) {
    for (int i = 0; i < V::kCells; ++i) current_field->load(out.cell[i].word, item->cell[i].word);
  }

  template <class V>
  [[gnu::noinline]] static void store(Stored<typename V::Shape>* item, const V& value) {
    for (int i = 0; i < V::kCells; ++i)
      current_field->store(item->cell[i].word, value.cell[i].word);
  }

  template <class V, int Count>
  static void look_up(V& out, const V (&table)[Count], const Word (&index)[1]) {
    current_field->look_up(out.cell[0].word, table[0].cell[0].word, Count, V::kCells, index[0]);
  }

  template <class V>
  [[gnu::noinline]] static void assign_if(Mask condition, V& out, const V& value) {
    using Pair = Word __attribute__((vector_size(2 * sizeof(Word))));
    const Word mask = condition.spread();
    auto* to = reinterpret_cast<Pair*>(&out);
    const auto* from = reinterpret_cast<const Pair*>(&value);
    for (std::size_t i = 0; i < sizeof(V) / sizeof(Pair); ++i) to[i] ^= (to[i] ^ from[i]) & mask;
  }
};

}  // namespace pairlock::inline PAIRLOCK_UNIT
