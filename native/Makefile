# Builds the native library. Maven runs this once it has compiled the generator.
#
#   library   the shared libraries, for JNI, the general tier and each curve, under $(BUILD)/classes
#   tests     the programs that the tests in test/java run
#   taint     runs every operation on secret inputs under valgrind
#   timing    looks for leaks in the time of the real ifma code; TIMING is "BACKEND SECONDS [CURVE...]"
#   lint      clang-format and clang-tidy
#   methods-C times ways to multiply on the curve C, such as kss16_339
#   counts    prints the field multiplications of each Miller loop
#   asm       rewrites asm/ from the generator
#
# In a new BUILD folder, ONLY may name the curves to build, and ASM another folder for their assembly.
# PLATFORM cross-compiles there as a release does: see platforms.mk.

BUILD ?= target
ASM ?= asm
JAVA_HOME ?= $(patsubst %/bin/javac,%,$(realpath $(shell command -v javac)))
GENERATOR := generator/target/classes
GENERATED := $(BUILD)/generated

SYSTEM := $(shell uname -s | tr A-Z a-z)
MACHINE := $(patsubst arm64,aarch64,$(shell uname -m))
BACKENDS := portable $(if $(filter x86_64,$(MACHINE)),adx ifma)
JNI := $(JAVA_HOME)/include $(JAVA_HOME)/include/$(SYSTEM)
HOST_CXX := $(CXX)
PREFIX := lib
SUFFIX := .so

# Linking without the default libraries proves that no C++ runtime is needed.
link_library = $(CXX) -shared -nodefaultlibs -Wl,-z,defs,-z,now,-z,noexecstack $^ -ldl -lpthread -lc -lgcc -o $@

ifdef PLATFORM
include platforms.mk
endif
LIBRARIES := $(BUILD)/classes/dev/pairlock/internal/nativelib/$(SYSTEM)-$(MACHINE)
library_named = $(LIBRARIES)/$(PREFIX)$(1)$(SUFFIX)

# Spare lanes may wrap around, and buffers of bytes are read as values.
CXXFLAGS := -std=c++20 -O2 -fwrapv -fno-strict-aliasing -fPIC -fvisibility=hidden \
  -fno-exceptions -fno-rtti -Wall -Wextra -Wshadow -Wno-psabi -Werror \
  -Isrc -Itest -isystem $(GENERATED) $(JNI:%=-isystem %)
# These back ends may use further instructions, after asking the CPU.
FLAGS_adx := -DPAIRLOCK_X86_EXTENSIONS
# Every call ends by clearing the vector registers. Doing so in each kernel too costs 2%.
FLAGS_ifma := $(FLAGS_adx) -mno-vzeroupper -mbmi2 -mavx512f -mavx512dq -mavx512vl -mavx512ifma $(FULL_WIDTH)
FLAGS_emulated := -DPAIRLOCK_EMULATE_LANES -O1

.PHONY: library tests taint timing lint counts asm
.DELETE_ON_ERROR:
.SECONDARY:
library: $(call library_named,pairlock)

# Make restarts once this file is remade, and then knows the curves.
include $(GENERATED)/curves.mk
$(GENERATED)/curves.mk: $(shell find $(subst :, ,$(GENERATOR)) -name '*.class')
	$(JAVA_HOME)/bin/java -cp $(GENERATOR) dev.pairlock.generator.Generator $(GENERATED) $(ONLY)

RUNTIME := $(patsubst %.cpp,$(BUILD)/%.o,$(wildcard src/runtime/*.cpp))
ASSEMBLY_UNITS := adx adx_scalars
ASSEMBLY := $(if $(filter adx,$(BACKENDS)),$(foreach u,$(ASSEMBLY_UNITS),$(CURVES:%=$(BUILD)/%_$u_asm.o)))

# The flags for curve $(1) on back end $(2).
unit_flags = $(CXXFLAGS) $(FLAGS_$(2)) -I$(GENERATED)/$(1) \
  -DPAIRLOCK_CURVE=$(1) -DPAIRLOCK_UNIT=$(1)_$(2)

define unit
$(BUILD)/$(1)_$(2).o: $(3) Makefile
	$(CXX) $(call unit_flags,$(1),$(2)) -MD -MP -c $$< -o $$@
$(BUILD)/$(1)_$(2)_kernels: test/kernel_runner.cpp $(BUILD)/$(1)_$(2).o \
    $(filter $(BUILD)/$(1)_adx%,$(ASSEMBLY)) $(RUNTIME)
	$(CXX) $(call unit_flags,$(1),$(2)) -O0 -pthread $$^ -o $$@
lint-$(1)-$(2):
	clang-tidy --quiet $(3) $(if $(filter bls12_381,$(1)),test/kernel_runner.cpp) -- $(call unit_flags,$(1),$(2))
endef
$(foreach c,$(CURVES),$(foreach b,$(BACKENDS),$(eval $(call unit,$c,$b,src/backends/$b.cpp))))
$(foreach c,$(CURVES),$(eval $(call unit,$c,emulated,test/emulated.cpp)))

define assembly
$(BUILD)/%_$(1)_asm.o: $(ASM)/%_$(1).S $(GENERATED)/%/$(1).S
	@cmp -s $$^ || { echo "$$< differs from the generator's output: run make -C native asm" >&2; exit 1; }
	$(CXX) -c $$< -o $$@
endef
$(foreach u,$(ASSEMBLY_UNITS),$(eval $(call assembly,$u)))

$(BUILD)/%.o: %.cpp Makefile
	@mkdir -p $(@D)
	$(CXX) $(CXXFLAGS) -MD -MP -c $< -o $@

# A curve over a wide field compiles its operations once, and only its field for each back end.
# FIELDS are such fields with no curve.
#
# Steps return to plain SSE code, which on some CPUs stalls unless the upper lanes are clear.
wide_flags = $(filter-out -mno-vzeroupper,$(call unit_flags,$(1),$(2))) -DPAIRLOCK_FIELD=$(2)_field \
  $(if $(filter ifma emulated,$(2)),-DPAIRLOCK_IN_LANES)
define wide_unit
$(BUILD)/$(1)_$(2).o: $(3) Makefile
	$(CXX) $(call wide_flags,$(1),$(2)) -MD -MP -c $$< -o $$@
lint-$(1)-$(2):
	clang-tidy --quiet $(3) -- $(call wide_flags,$(1),$(2))
endef
$(foreach c,$(WIDE_CURVES) $(FIELDS),$(eval $(call wide_unit,$c,gmp,benchmarks/gmp_field.cpp)) \
  $(foreach b,$(BACKENDS) emulated,$(eval $(call wide_unit,$c,$b,src/backends/wide_field.cpp))))
$(foreach c,$(WIDE_CURVES),$(eval $(call wide_unit,$c,operations,src/backends/wide_operations.cpp)))

# The fields that a program gets, each as curve,back end.
comma := ,
FIELD_UNITS ?= $(foreach c,$(WIDE_CURVES) $(FIELDS),$(foreach b,$(BACKENDS) emulated,$c$(comma)$b))
FIELD_OBJECTS = $(patsubst %,$(BUILD)/%.o,$(subst $(comma),_,$(FIELD_UNITS)))
with_fields = $(CXX) $(CXXFLAGS) '-DPAIRLOCK_FIELDS=${FIELD_UNITS:%=PAIRLOCK_FOR_FIELD(%)}' -pthread \
  $(filter %.cpp %.o,$^) $(if $(findstring gmp,$(FIELD_UNITS)),-lgmp) -o $@
$(BUILD)/field_runner: test/field_runner.cpp test/fields.hpp $(FIELD_OBJECTS)
	$(with_fields) -O0

ALL_CURVES := $(CURVES) $(WIDE_CURVES)
objects_of = $(BACKENDS:%=$(BUILD)/$(1)_%.o) $(filter $(BUILD)/$(1)_adx%,$(ASSEMBLY)) \
  $(if $(filter $(1),$(WIDE_CURVES)),$(BUILD)/$(1)_operations.o)
OBJECTS := $(foreach c,$(ALL_CURVES),$(call objects_of,$c)) $(RUNTIME)

$(LIBRARIES)/%$(SUFFIX): $(RUNTIME)
	@mkdir -p $(@D)
	$(link_library)
$(call library_named,pairlock): $(BUILD)/src/jni/bridge.o

GENERAL := $(filter-out adx,$(BACKENDS))
library: $(call library_named,general)
$(call library_named,general): $(BUILD)/src/backends/machines.o $(GENERAL:%=$(BUILD)/general_%.o)

# The general tier's calls do not clear the vector registers, so its functions do.
general_flags = $(filter-out -mno-vzeroupper,$(CXXFLAGS) $(FLAGS_$(1))) -DPAIRLOCK_UNIT=general_$(1)
$(GENERAL:%=$(BUILD)/general_%.o): $(BUILD)/general_%.o: src/backends/general.cpp Makefile
	$(CXX) $(call general_flags,$*) -MD -MP -c $< -o $@
lint-general:
	clang-tidy --quiet src/backends/general.cpp -- $(call general_flags,$(lastword $(GENERAL)))

define curve_library
library: $(call library_named,$(1))
$(call library_named,$(1)): $(call objects_of,$(1)) $(BUILD)/$(1)_tables.o
$(BUILD)/$(1)_tables.o: src/backends/tables.cpp Makefile
	$(CXX) $(call unit_flags,$(1)) -MD -MP -c $$< -o $$@
endef
$(foreach c,$(ALL_CURVES),$(eval $(call curve_library,$c)))

# The tests link the same objects as the library.
$(BUILD)/%_test: $(BUILD)/test/%_test.o $(BUILD)/test/scenario.o $(OBJECTS) $(ALL_CURVES:%=$(BUILD)/%_emulated.o)
	$(HOST_CXX) -pthread -Wl,-z,now $^ -o $@
$(BUILD)/test/%.o: CXX := $(HOST_CXX)

$(BUILD)/solinas: benchmarks/solinas.cpp test/fields.hpp $(FIELD_OBJECTS) $(OBJECTS)
	$(with_fields)

tests: $(BUILD)/backends_test $(BUILD)/field_runner \
  $(foreach b,$(BACKENDS) emulated,$(CURVES:%=$(BUILD)/%_$b_kernels))

# Memcheck's reports include the planted leaks, so they are shown only on failure. The largest
# curves, which are the last, start first.
reverse = $(if $(1),$(call reverse,$(wordlist 2,$(words $(1)),$(1))) $(firstword $(1)))
taint: $(addprefix taint-,$(call reverse,$(ALL_CURVES)))
taint-%: $(BUILD)/taint_test
	valgrind --quiet --error-limit=no --log-file=$(BUILD)/$@.log $< $(NAME_$*) $(call reverse,$(filter-out ifma,$(BACKENDS))) emulated \
	  || { cat $(BUILD)/$@.log; exit 1; }

TIMING ?= ifma 1
timing: $(BUILD)/timing_test
	$< $(TIMING)

methods-%: benchmarks/methods.cpp $(BUILD)/%_ifma.o $(BUILD)/%_adx_asm.o $(BUILD)/%_adx_scalars_asm.o $(RUNTIME)
	$(CXX) $(call unit_flags,$*,ifma) -pthread $^ -o $(BUILD)/$@
	$(BUILD)/$@

# Between them, these take every branch of the templates.
LINT_UNITS := $(addprefix bls12_381-,$(BACKENDS) emulated) \
  $(addsuffix -portable,bn254 sm9 kss18_508) bn462-$(firstword $(filter adx,$(BACKENDS)) portable) \
  kss16_339-$(lastword $(BACKENDS)) $(addprefix ss3072_gm-,$(BACKENDS) operations) \
  $(addprefix sakke_1024-,$(lastword $(BACKENDS)) operations)
lint: $(LINT_UNITS:%=lint-%) lint-general
	clang-format --dry-run --Werror $(shell find src test benchmarks -name '*.?pp')
	clang-tidy --quiet $(wildcard src/runtime/*.cpp src/jni/*.cpp test/*_test.cpp) test/scenario.cpp \
	  src/backends/machines.cpp test/field_runner.cpp benchmarks/solinas.cpp -- $(CXXFLAGS) -DPAIRLOCK_FIELDS=
	clang-tidy --quiet benchmarks/methods.cpp -- $(call unit_flags,kss16_339,ifma)

counts:
	$(JAVA_HOME)/bin/java -cp $(GENERATOR) dev.pairlock.generator.Counts

asm:
	@mkdir -p $(ASM)
	$(foreach c,$(CURVES),$(foreach u,$(ASSEMBLY_UNITS),cp $(GENERATED)/$c/$u.S $(ASM)/$c_$u.S;))

-include $(shell find $(BUILD) -name '*.d' 2>/dev/null)
