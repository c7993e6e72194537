// The operations of a curve over a wide field, which all its back ends share.
#include <array>

#include "operations/supersingular.hpp"
#include "operations/table.hpp"
#include "portable_scalar_kernels.hpp"
#include "wide_kernels.hpp"

namespace pairlock::PAIRLOCK_CURVE {
namespace {

using Engine = WideEngine<WideKernels>;
using Common = Operations<WordEngine<PortableScalarKernels>, PlainEngine<Engine>, Engine, Engine>;

template <class G1 = Curve::G1Constants>
constexpr auto all_operations() {
  constexpr bool kMapsFromY = requires { G1::kCubeRootExponent; };
  constexpr Table kCommon = Common::table("");
  std::array<Operation, kCommon.size + (kMapsFromY ? 3 : 2)> all{};
  Operation* next = std::copy_n(kCommon.operations, kCommon.size, all.data());
  *next++ = Common::entry<Distort>("distort");
  *next++ = Common::entry<Ratio>("Gt.ratio");
  if constexpr (kMapsFromY) *next = Common::entry<std::enable_if_t<kMapsFromY, FromY>>("G1.from_y");
  return all;
}

// Even the briefest operation runs steps, and converts its values.
constexpr int kStepStack = 4096 + (WideKernels::kScratchCells + 24) * sizeof(Engine::Fp);

template <const WideField& Field>
constexpr auto kOperationsOn = [] {
  auto all = all_operations();
  for (Operation& operation : all) {
    operation.field = &Field;
    operation.single_stack += kStepStack;
  }
  return all;
}();

template <const WideField& Field>
constexpr Table table(const char* backend) {
  Table table = Common::table(backend);
  table.operations = kOperationsOn<Field>.data();
  table.size = kOperationsOn<Field>.size();
  return table;
}

}  // namespace

extern const WideField ifma_field, adx_field, portable_field;

#ifdef __x86_64__
extern constinit const Table kIfma = table<ifma_field>("ifma");
extern constinit const Table kAdx = table<adx_field>("adx");
#endif
extern constinit const Table kPortable = table<portable_field>("portable");

}  // namespace pairlock::PAIRLOCK_CURVE
