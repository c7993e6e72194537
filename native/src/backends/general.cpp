// The machine for fields that are known only at run time. It is compiled with IFMA and without.
#include <optional>

#include "general/bits.hpp"
#include "general/extension.hpp"
#include "general/small_field.hpp"
#include "general/trits.hpp"
#include "general/word_products.hpp"
#include "runtime/program.hpp"
#include "runtime/scratch.hpp"
#ifdef __AVX512IFMA__
#include "general/lane_products.hpp"
#endif

namespace pairlock::inline PAIRLOCK_UNIT {
namespace {

// The first word of a field's table.
enum Kind : Word { kExtensionInWords, kExtensionInLanes, kBinary, kPortableBinary, kTernary };

// Such a field has linear maps, and one of small characteristic has Frobenius in their place.
template <class Field>
concept HasMaps = requires {
  &Field::map;
};

// Calls `work` with the class of a field, if there is one of this kind.
PAIRLOCK_INLINE void with_field(Word kind, auto work) {
  switch (kind) {
    case kExtensionInWords:
      return work.template operator()<Extension<WordProducts>>();
#ifdef __AVX512IFMA__
    case kExtensionInLanes:
      return work.template operator()<Extension<LaneProducts>>();
#endif
    case kBinary:
#ifdef __x86_64__
      if (CarrylessDigits::is_supported()) {
        return work.template operator()<SmallField<CarrylessDigits>>();
      }
#endif
      [[fallthrough]];
    case kPortableBinary:
      return work.template operator()<SmallField<BinaryDigits>>();
    case kTernary:
      return work.template operator()<SmallField<TernaryDigits>>();
    default:
      return;
  }
}

class Run {
 public:
  Run(std::span<Word> memory, std::size_t program_size)
      : memory_(memory), program_(memory.first(program_size)) {}

  Outcome check_and_execute() {
    const auto& header = *reinterpret_cast<const ProgramHeader*>(program_.data());
    if (header.code_position > program_.size() ||
        header.instruction_count >
            program_.subspan(header.code_position).size_bytes() / sizeof(Instruction)) {
      return Outcome::kMalformed;
    }
    const std::span code(
        reinterpret_cast<const Instruction*>(program_.data() + header.code_position),
        header.instruction_count);
    for (const Instruction& step : code) {
      Outcome outcome = Outcome::kMalformed;
      if (step.field >= program_.size()) return outcome;
      with_field(program_[step.field], [&]<class Field>() { outcome = take<Field>(step); });
      if (outcome != Outcome::kDone) return outcome;
    }
    return Outcome::kDone;
  }

 private:
  struct KnownField {
    std::uint32_t position = 0;
    std::optional<Scratch<Word>> scratch;
  };

  // A field's table is checked on its first use, and operands on every use.
  template <class Field>
  Outcome take(const Instruction& step) {
    const Word* table = &program_[step.field];
    KnownField* known = std::ranges::find_if(fields_, [&](const KnownField& field) {
      return !field.scratch || field.position == step.field;
    });
    if (known == std::end(fields_)) return Outcome::kMalformed;
    if (!known->scratch) {
      if (!Field::is_valid(program_.subspan(step.field))) return Outcome::kMalformed;
      known->position = step.field;
      if (!known->scratch.emplace(Field(table, nullptr).scratch_size())) return Outcome::kNoMemory;
    }
    const Field field(table, &(*known->scratch)[0]);
    if (!has_valid_operands(field, step)) return Outcome::kMalformed;
    return execute(field, step) ? Outcome::kDone : Outcome::kUnexpected;
  }

  // Nothing writes to the program, so its tables stay valid.
  template <class Field>
  [[nodiscard]] bool has_valid_operands(const Field& field, const Instruction& step) const {
    const auto fits = [&](std::size_t position, std::ptrdiff_t size) {
      return size >= 0 && position + size <= memory_.size();
    };
    if (step.out < program_.size() || !fits(step.out, field.size())) return false;
    if constexpr (HasMaps<Field>) {
      if (step.opcode == Opcode::kMap) {
        return step.b < program_.size() &&
               fits(step.a, field.source_size(program_.subspan(step.b)));
      }
      if (step.opcode == Opcode::kInvert && !field.can_invert()) return false;
    }
    const Opcode absent = HasMaps<Field> ? Opcode::kFrobenius : Opcode::kMap;
    return step.opcode <= Opcode::kFrobenius && step.opcode != absent &&
           fits(step.a, field.size()) && fits(step.b, field.size());
  }

  // Gives false if an expectation fails.
  template <class Field>
  [[nodiscard]] bool execute(const Field& field, const Instruction& step) const {
    Word* out = &memory_[step.out];
    Word* a = &memory_[step.a];
    Word* b = &memory_[step.b];
    switch (step.opcode) {
      case Opcode::kCopy:
        std::memmove(out, a, field.size() * sizeof(Word));
        break;
      case Opcode::kAdd:
        field.add(out, a, b);
        break;
      case Opcode::kSubtract:
        field.subtract(out, a, b);
        break;
      case Opcode::kMultiply:
        field.multiply(out, a, b);
        break;
      case Opcode::kInvert:
        field.invert(out, a);
        break;
      case Opcode::kMap:
        if constexpr (HasMaps<Field>) field.map(out, a, b);
        break;
      case Opcode::kFrobenius:
        if constexpr (!HasMaps<Field>) field.frobenius(out, a);
        break;
      case Opcode::kExpectZero:
      case Opcode::kExpectNonzero:
        return std::all_of(a, a + field.size(), [](Word word) { return word == 0; }) ==
               (step.opcode == Opcode::kExpectZero);
    }
    return true;
  }

  std::span<Word> memory_;
  std::span<const Word> program_;
  KnownField fields_[8];
};

}  // namespace

Outcome run_vartime(std::span<std::uint64_t> memory, std::size_t program_size) {
  return Run(memory, program_size).check_and_execute();
}

}  // namespace pairlock::inline PAIRLOCK_UNIT
