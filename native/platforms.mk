# Cross-compiles for one PLATFORM with zig, which has Clang and every system's headers. ZIG is the
# command that runs it.

ZIG ?= python3 -m ziglang
TARGET_linux-x86_64 := x86_64-linux-gnu.2.17
TARGET_linux-aarch64 := aarch64-linux-gnu.2.17
TARGET_darwin-x86_64 := x86_64-macos.11.0
TARGET_darwin-aarch64 := aarch64-macos.11.0
TARGET_windows-x86_64 := x86_64-windows-gnu
TARGET := $(or $(TARGET_$(PLATFORM)),$(error there is no platform $(PLATFORM)))

SYSTEM := $(firstword $(subst -, ,$(PLATFORM)))
MACHINE := $(lastword $(subst -, ,$(PLATFORM)))
BACKENDS := portable $(if $(filter x86_64,$(MACHINE)),adx ifma)
CXX := $(ZIG) c++ -target $(TARGET) -g0 -fno-stack-protector
FULL_WIDTH := -mevex512

# Linking as C proves that no C++ runtime is needed.
link = $(ZIG) cc -shared -s $^

ifeq ($(SYSTEM),linux)
# One library serves glibc and musl. The first two links prove that both have all it calls. The last
# names only libraries that musl takes for its own, and no version of any symbol. Zig's own runtime
# would bring a slow memset.
link += -rtlib=none
STUBS := $(addprefix $(BUILD)/stubs/,libc.so.6 libdl.so.2 libpthread.so.0)
define link_library
$(link) -target $(TARGET) -Wl,-z,defs -o $@
$(link) -target $(MACHINE)-linux-musl -Wl,-z,defs -o $@
$(link) -target $(TARGET) -nostdlib -Wl,-z,now,--no-as-needed $(STUBS) -o $@
endef
$(BUILD)/src/runtime/system.o: | $(STUBS)
$(STUBS):
	@mkdir -p $(@D)
	$(ZIG) cc -shared -s -nostdlib -target $(TARGET) -Wl,-soname,$(@F) -x c /dev/null -o $@
endif

ifeq ($(SYSTEM),darwin)
SUFFIX := .dylib
link_library = $(link) -target $(TARGET) -Wl,-install_name,$(@F) -o $@
endif

ifeq ($(SYSTEM),windows)
PREFIX :=
SUFFIX := .dll
# The build machine's jni_md.h serves once it is told how to export.
CXX += '-DJNIEXPORT=__declspec(dllexport)'
link_library = $(link) -target $(TARGET) -Wl,--out-implib,$(BUILD)/$(@F).lib -o $@
endif
