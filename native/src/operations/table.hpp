// Every operation that Java can call, bound to one back end's engines.
#pragma once

#include <algorithm>

#include "operations/group.hpp"
#include "operations/pairing.hpp"
#include "operations/point.hpp"
#include "operations/scalar.hpp"
#include "operations/sums.hpp"
#include "runtime/operation.hpp"

namespace pairlock::inline PAIRLOCK_UNIT {

// Scalars works modulo the group order. Serial works on stored values, Single is the fastest for
// one item, and Batch for many.
template <class Scalars, class Serial, class Single = Serial, class Batch = Serial>
class Operations {
  template <class Op>
  static constexpr bool kBatched = Op::kMinBatch > 0 && Batch::kWidth > 1;

  // Not inlined, so that one item never pays for the frame of a batch.
  template <class Op, class Field, class Group>
  [[gnu::noinline]] static bool run_on(void* results, const void* first, const void* second,
                                       int count) {
    auto* out = static_cast<typename Op::Result*>(results);
    const auto* a = static_cast<const typename Op::A*>(first);
    const auto* b = static_cast<const typename Op::B*>(second);
    bool done = true;
    if constexpr (Op::kFolds) {
      done = Op::run(Single{}, Field{}, out, a, b, count);
    } else {
      Op::run(Field{}, Group{}, out, a, b);
    }
    if constexpr (requires { make_unique(*out); }) {
      for (int i = 0; i < (Op::kFolds ? 1 : Field::kWidth); ++i) make_unique(out[i]);
    }
    return done;
  }

  template <class Op>
  static bool run(void* results, const void* a, const void* b, int count, bool batch,
                  const WideField* field) {
    if constexpr (requires { Single::use(field); }) Single::use(field);
    if constexpr (kBatched<Op>) {
      if (batch) return run_on<Op, Batch, Batch>(results, a, b, count);
    }
    // A serial engine that converts for every kernel would be slow on chains of them.
    constexpr bool kOnSingle = requires { Serial::kConverts; }
    &&(Op::kWork == Work::kEncoding || Op::kWork == Work::kHashing || Op::kWork == Work::kOnPoints);
    return run_on<Op, std::conditional_t<kOnSingle, Single, Serial>, Single>(results, a, b, count);
  }

  // Room for this many values, for the scratch of a kernel on them, and for small frames.
  template <class Engine, class V>
  static constexpr int stack_for(int values) {
    const int cells = IsPoint<V> ? Engine::kScratchCellsOnPoints : Engine::kScratchCells;
    return 12 * 1024 + cells * sizeof(typename Engine::Layout::Cell) + values * sizeof(V);
  }

  // The native tests measure the truth against this.
  template <class Op, class Engine>
  static constexpr int stack_bound() {
    if (Op::kWork == Work::kSign) return std::max<int>(512, 224 + 6 * sizeof(typename Serial::Fp));
    if (Op::kWork == Work::kLinear)
      return 192 + 12 * sizeof(typename Serial::Fp) + sizeof(typename Op::A);
    if (Op::kWork == Work::kBrief)
      return 1024 + 12 * (sizeof(typename Op::Result) + sizeof(typename Op::A));
    if (Op::kWork == Work::kEncoding && Engine::kWidth == 1)
      return 2048 + 16 * sizeof(typename Op::A);
    if (Op::kWork == Work::kOnField) return stack_for<Engine, typename Engine::Fk>(4);
    if (Op::kWork == Work::kOnTarget) return stack_for<Engine, typename Engine::Fk>(15);
    const int on_points = stack_for<Engine, typename Engine::G2>(24);
    if constexpr (Op::kWork == Work::kHashing) return std::max(on_points, Op::kMappingStack);
    return on_points;
  }

  template <class T>
  static constexpr int kSizeOf = std::is_same_v<T, Nothing> ? 0 : sizeof(T);

 public:
  template <class Op>
  static constexpr Operation entry(const char* name) {
    static_assert(Batch::kWidth <= kMaxItems);
    return {.name = name,
            .a_size = kSizeOf<typename Op::A>,
            .b_size = kSizeOf<typename Op::B>,
            .result_size = kSizeOf<typename Op::Result>,
            .folds = Op::kFolds,
            .min_batch = kBatched<Op> ? Op::kMinBatch : 0,
            .run = run<Op>,
            .single_stack = stack_bound<Op, Single>(),
            .batch_stack = stack_bound<Op, Batch>()};
  }

 private:
  using G1 = Curve::G1;
  using G2 = Curve::G2;
  using Gt = Curve::Fk;
  template <class Shape>
  using Compressed = PointFormat<Shape, true>;
  template <class Shape>
  using Uncompressed = PointFormat<Shape, false>;

  // The sizes from which a batch beats a loop were measured on Zen 5.
  static constexpr Operation kAll[] = {
      entry<EncodeScalar>("scalar.encode"),
      entry<DecodeScalar>("scalar.decode"),
      entry<ReduceScalar<Scalars>>("scalar.reduce"),
      entry<CombineScalars<Scalars, Scalars::add>>("scalar.add"),
      entry<CombineScalars<Scalars, Scalars::subtract>>("scalar.subtract"),
      entry<CombineScalars<Scalars, Scalars::multiply, true>>("scalar.multiply"),
      entry<InvertScalar>("scalar.invert"),
      entry<LamportKey>("lamport_key"),

      entry<Identity<G1>>("G1.identity"),
      entry<Generator<G1>>("G1.generator"),
      entry<Add<G1>>("G1.add"),
      entry<Negate<G1>>("G1.negate"),
      entry<Equal<G1>>("G1.equal"),
      entry<Multiply<G1, 4>>("G1.multiply"),
      entry<Tabulate<Single, G1>>("G1.tabulate"),
      entry<MultiplyFixed<Single, G1>>("G1.multiply_fixed"),
      entry<Sum<G1>>("G1.sum"),
      entry<LinearCombination<G1, 4>>("G1.linear_combination"),
      entry<LinearCombinationVartime<G1>>("G1.linear_combination_vartime"),
      entry<Hash<Batch, G1, 2, 3>>("G1.hash"),
      entry<Hash<Batch, G1, 1, 0>>("G1.hash_non_uniform"),
      entry<EncodePoint<Compressed<G1>, 3>>("G1.compress"),
      entry<DecodePoint<Compressed<G1>, 3>>("G1.decompress"),
      entry<EncodePoint<Uncompressed<G1>, 0>>("G1.serialize"),
      entry<DecodePoint<Uncompressed<G1>, 0>>("G1.deserialize"),

      entry<Identity<G2>>("G2.identity"),
      entry<Generator<G2>>("G2.generator"),
      entry<Add<G2>>("G2.add"),
      entry<Negate<G2>>("G2.negate"),
      entry<Equal<G2>>("G2.equal"),
      entry<Multiply<G2, 6>>("G2.multiply"),
      entry<Tabulate<Single, G2>>("G2.tabulate"),
      entry<MultiplyFixed<Single, G2>>("G2.multiply_fixed"),
      entry<Sum<G2>>("G2.sum"),
      entry<LinearCombination<G2, 7>>("G2.linear_combination"),
      entry<LinearCombinationVartime<G2>>("G2.linear_combination_vartime"),
      entry<Hash<Batch, G2, 2, 4>>("G2.hash"),
      entry<Hash<Batch, G2, 1, 0>>("G2.hash_non_uniform"),
      entry<EncodePoint<Compressed<G2>, 3>>("G2.compress"),
      entry<DecodePoint<Compressed<G2>, 4>>("G2.decompress"),
      entry<EncodePoint<Uncompressed<G2>, 0>>("G2.serialize"),
      entry<DecodePoint<Uncompressed<G2>, 0>>("G2.deserialize"),

      entry<Identity<Gt>>("Gt.identity"),
      entry<Add<Gt>>("Gt.add"),
      entry<Negate<Gt>>("Gt.negate"),
      entry<Multiply<Gt, 0>>("Gt.multiply"),
      entry<Tabulate<Single, Gt>>("Gt.tabulate"),
      entry<MultiplyFixed<Single, Gt>>("Gt.multiply_fixed"),
      entry<EncodeTarget>("Gt.encode"),
      entry<DecodeTarget>("Gt.decode"),

      entry<Pair<Stored<G2>, 6>>("pair"),
      entry<Prepare<Single>>("prepare"),
      entry<Pair<Prepared<Single>, 0>>("pair_prepared"),
      entry<Product<Stored<G2>, 14>>("product"),
      entry<Product<Prepared<Single>, 0>>("product_prepared"),
  };

 public:
  static constexpr Table table(const char* backend) {
    return {Curve::kName,
            backend,
            Curve::kPrimeHex,
            Curve::kOrderHex,
            Curve::kSecurityHex,
            kAll,
            std::extent_v<decltype(kAll)>};
  }
};

}  // namespace pairlock::inline PAIRLOCK_UNIT
