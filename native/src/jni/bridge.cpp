// The native methods of dev.pairlock.internal.nativelib.Jni. They trust none of their arguments.
#include <jni.h>

#include <atomic>
#include <cstdint>
#include <cstring>
#include <iterator>
#include <span>

#include "runtime/call.hpp"
#include "runtime/program.hpp"
#include "runtime/slots.hpp"
#include "runtime/system.hpp"

namespace pairlock {
namespace {

// The operations that this CPU can run, of the curves opened so far. A handle is an index. Entries
// never change once they are counted.
struct Entry {
  void* library;
  const Table* table;
  const Operation* operation;
};
Entry entries[4096];
std::atomic<int> entry_count = 0;

// The general tier, once it is open.
using MachineFor = Machine* (*)(bool in_lanes);
void* general_library = nullptr;
std::atomic<MachineFor> machine_for = nullptr;

std::span<const Entry> all_entries() {
  return {entries, static_cast<std::size_t>(entry_count.load(std::memory_order_acquire))};
}

bool list_operations(void* library, const Table* const* tables) {
  int count = entry_count;
  for (; *tables != nullptr; ++tables) {
    const Table* table = *tables;
    if (count + table->size > std::ssize(entries)) return false;
    for (int i = 0; i < table->size && can_run(*table); ++i)
      entries[count++] = {library, table, &table->operations[i]};
  }
  entry_count = count;
  return true;
}

void raise(JNIEnv* env, const char* exception, const char* message) {
  jclass type = env->FindClass(exception);
  if (type != nullptr) env->ThrowNew(type, message);
}

void refuse(JNIEnv* env, const char* message) {
  raise(env, "java/lang/IllegalArgumentException", message);
}

// A short Java string. Null and long ones read as empty, which names nothing.
class Name {
 public:
  Name(JNIEnv* env, jstring text) {
    if (text != nullptr && env->GetStringLength(text) < kMaxChars) {
      env->GetStringUTFRegion(text, 0, env->GetStringLength(text), bytes_);
    }
  }

  bool operator==(const char* name) const { return std::strcmp(bytes_, name) == 0; }

 private:
  static constexpr int kMaxChars = 64;
  char bytes_[3 * kMaxChars] = {};
};

const Operation* operation_of(JNIEnv* env, jint handle) {
  if (handle >= 0 && handle < std::ssize(all_entries())) return entries[handle].operation;
  refuse(env, "no such native operation");
  return nullptr;
}

// Java's declaration is synchronized.
void open_curve(JNIEnv* env, jclass /*type*/, jbyteArray path) {
  char name[4096] = {};
  const jint length = path == nullptr ? 0 : env->GetArrayLength(path);
  if (length == 0 || length >= std::ssize(name)) {
    refuse(env, "the path of a curve's library is empty or too long");
    return;
  }
  env->GetByteArrayRegion(path, 0, length, reinterpret_cast<jbyte*>(name));
  void* library = system::open_library(name);
  if (void* found =
          library == nullptr ? nullptr : system::find_symbol(library, "pairlock_machine")) {
    general_library = library;
    machine_for = reinterpret_cast<MachineFor>(found);
    return;
  }
  void* tables = library == nullptr ? nullptr : system::find_symbol(library, "pairlock_tables");
  using Tables = const Table* const* (*)();
  if (tables != nullptr && list_operations(library, reinterpret_cast<Tables>(tables)())) return;
  const char* reason = tables == nullptr ? system::library_error() : nullptr;
  raise(env, "java/lang/UnsatisfiedLinkError", reason != nullptr ? reason : "too many curves");
  if (library != nullptr) system::close_library(library);
}

void close_curves() {
  const void* closed = nullptr;
  for (const Entry& entry : all_entries()) {
    if (entry.library != closed) system::close_library(entry.library);
    closed = entry.library;
  }
  entry_count = 0;
  if (machine_for.exchange(nullptr) != nullptr) system::close_library(general_library);
}

jstring backends(JNIEnv* env, jclass /*type*/) {
  const Cpu& cpu = Cpu::current();
  return env->NewStringUTF(cpu.ifma ? "ifma adx portable" : cpu.adx ? "adx portable" : "portable");
}

jstring cpu_features(JNIEnv* env, jclass /*type*/) {
  const Cpu& cpu = Cpu::current();
  return env->NewStringUTF(cpu.ifma  ? "bmi2 adx avx512f avx512dq avx512vl avx512ifma"
                           : cpu.adx ? "bmi2 adx"
                                     : "");
}

jstring property(JNIEnv* env, jclass /*type*/, jstring curve, jstring name) {
  const Name wanted(env, curve);
  for (const auto& [library, table, operation] : all_entries()) {
    if (wanted != table->curve) continue;
    if (Name(env, name) == "prime") return env->NewStringUTF(table->prime_hex);
    if (Name(env, name) == "order") return env->NewStringUTF(table->order_hex);
    if (Name(env, name) == "security") return env->NewStringUTF(table->security_hex);
    break;
  }
  return env->NewStringUTF("");
}

jint find(JNIEnv* env, jclass /*type*/, jstring curve, jstring backend, jstring name) {
  const Name wanted[] = {{env, curve}, {env, backend}, {env, name}};
  for (int i = 0; i < std::ssize(all_entries()); ++i) {
    const auto& [library, table, operation] = entries[i];
    if (wanted[0] == table->curve && wanted[1] == table->backend && wanted[2] == operation->name)
      return i;
  }
  return -1;
}

jint item_size(JNIEnv* env, jclass /*type*/, jint handle, jint position) {
  const Operation* operation = operation_of(env, handle);
  if (operation == nullptr) return 0;
  const int sizes[] = {operation->a_size, operation->b_size, operation->result_size};
  if (position < 0 || position >= std::ssize(sizes)) {
    refuse(env, "no such position");
    return 0;
  }
  return sizes[position];
}

void report(JNIEnv* env, CallResult outcome) {
  if (outcome == CallResult::kNoStack) {
    raise(env, "java/lang/StackOverflowError",
          "this thread has too little stack left for Pairlock's arithmetic; raise -Xss");
  } else if (outcome == CallResult::kNoMemory) {
    raise(env, "java/lang/OutOfMemoryError", "no native memory left for Pairlock's arithmetic");
  }
}

jobject exchange(JNIEnv* env, jclass /*type*/) {
  return env->NewDirectByteBuffer(all_slots().data(), static_cast<jlong>(all_slots().size_bytes()));
}

void run_in_slot(JNIEnv* env, jclass /*type*/, jint handle, jint slot) {
  const Operation* operation = operation_of(env, handle);
  if (operation == nullptr) return;
  if (slot < 0 || slot >= std::ssize(all_slots()) || !Slot::fits(*operation)) {
    refuse(env, "no such slot, or the operation does not fit in one");
    return;
  }
  report(env, all_slots()[slot].call(*operation));
}

template <class Element, class Array, auto Get, auto Set>
struct JavaArray {
  Array array;

  bool holds(JNIEnv* env, int count, int item_size) const {
    const std::int64_t length = array == nullptr ? 0 : env->GetArrayLength(array);
    return item_size % kSize == 0 && length * kSize == std::int64_t{count} * item_size;
  }

  void read(JNIEnv* env, char* buffer, std::ptrdiff_t offset, std::ptrdiff_t size) const {
    if (size == 0) return;
    (env->*Get)(array, offset / kSize, size / kSize, reinterpret_cast<Element*>(buffer));
  }

  void write(JNIEnv* env, const char* buffer, std::ptrdiff_t offset, std::ptrdiff_t size) const {
    (env->*Set)(array, offset / kSize, size / kSize, reinterpret_cast<const Element*>(buffer));
  }

  static constexpr int kSize = sizeof(Element);
};

using Longs =
    JavaArray<jlong, jlongArray, &JNIEnv::GetLongArrayRegion, &JNIEnv::SetLongArrayRegion>;
using Bytes =
    JavaArray<jbyte, jbyteArray, &JNIEnv::GetByteArrayRegion, &JNIEnv::SetByteArrayRegion>;

template <class A, class Result>
struct Arguments {
  JNIEnv* env;
  A a;
  Longs b;
  Result result;

  void read_a(char* to, std::ptrdiff_t at, std::ptrdiff_t size) { a.read(env, to, at, size); }
  void read_b(char* to, std::ptrdiff_t at, std::ptrdiff_t size) { b.read(env, to, at, size); }
  void write(const char* from, std::ptrdiff_t at, std::ptrdiff_t size) {
    result.write(env, from, at, size);
  }

  void run(jint handle, jint count) {
    const Operation* operation = operation_of(env, handle);
    if (operation == nullptr) return;
    if (count < 0 || !a.holds(env, count, operation->a_size) ||
        !b.holds(env, count, operation->b_size) ||
        !result.holds(env, operation->folds ? 1 : count, operation->result_size)) {
      refuse(env, "an array does not have the length that the native operation needs");
      return;
    }
    report(env, call(*operation, count, *this));
  }
};

void compute(JNIEnv* env, jclass /*type*/, jint handle, jint count, jlongArray a, jlongArray b,
             jlongArray result) {
  Arguments<Longs, Longs>{env, {a}, {b}, {result}}.run(handle, count);
}

void read(JNIEnv* env, jclass /*type*/, jint handle, jint count, jbyteArray a, jlongArray result) {
  Arguments<Bytes, Longs>{env, {a}, {}, {result}}.run(handle, count);
}

void write(JNIEnv* env, jclass /*type*/, jint handle, jint count, jlongArray a, jbyteArray result) {
  Arguments<Longs, Bytes>{env, {a}, {}, {result}}.run(handle, count);
}

jboolean execute(JNIEnv* env, jclass /*type*/, jboolean in_lanes, jlongArray program, jlongArray a,
                 jlongArray b, jlongArray result) {
  constexpr const char* kMalformed = "the program is malformed, or does not fit its arrays";
  constexpr jlong kMostWords = jlong{1} << 28;
  const auto length = [&](jlongArray array) -> jlong {
    return array == nullptr ? 0 : env->GetArrayLength(array);
  };
  const jlong sizes[] = {length(program), length(a), length(b), length(result)};
  jlong words = -1;
  if (sizes[0] * sizeof(jlong) >= sizeof(ProgramHeader))
    env->GetLongArrayRegion(program, 0, 1, &words);
  if (machine_for == nullptr || words > kMostWords ||
      words < sizes[0] + sizes[1] + sizes[2] + sizes[3]) {
    refuse(env, kMalformed);
    return JNI_FALSE;
  }
  Scratch<jlong> memory(words + 1);
  if (!memory || !has_stack(kMachineStack)) {
    report(env, memory ? CallResult::kNoStack : CallResult::kNoMemory);
    return JNI_FALSE;
  }
  jlong* next = &memory[0];
  for (int i = 0; jlongArray input : {program, a, b}) {
    if (sizes[i] > 0) env->GetLongArrayRegion(input, 0, sizes[i], next);
    next += sizes[i++];
  }
  const std::span all(reinterpret_cast<std::uint64_t*>(&memory[0]), words);
  const Outcome outcome = machine_for.load()(in_lanes != 0)(all, sizes[0]);
  if (outcome == Outcome::kMalformed) refuse(env, kMalformed);
  if (outcome == Outcome::kNoMemory) report(env, CallResult::kNoMemory);
  if (outcome != Outcome::kDone) return JNI_FALSE;
  if (sizes[3] > 0) env->SetLongArrayRegion(result, 0, sizes[3], &memory[words - sizes[3]]);
  return JNI_TRUE;
}

template <class Function>
JNINativeMethod method(const char* name, const char* signature, Function* function) {
  return {const_cast<char*>(name), const_cast<char*>(signature), reinterpret_cast<void*>(function)};
}

// A shaded jar moves the class, so LibraryLoader names it in a property while this library loads.
jclass class_to_serve(JNIEnv* env) {
  jclass system = env->FindClass("java/lang/System");
  jmethodID get_property =
      system == nullptr
          ? nullptr
          : env->GetStaticMethodID(system, "getProperty", "(Ljava/lang/String;)Ljava/lang/String;");
  jstring key = get_property == nullptr ? nullptr : env->NewStringUTF("pairlock.loading");
  if (key == nullptr) return nullptr;
  auto* name = static_cast<jstring>(env->CallStaticObjectMethod(system, get_property, key));
  if (env->ExceptionCheck() == JNI_TRUE || name == nullptr) return nullptr;
  const char* text = env->GetStringUTFChars(name, nullptr);
  if (text == nullptr) return nullptr;
  jclass type = env->FindClass(text);
  env->ReleaseStringUTFChars(name, text);
  return type;
}

bool register_methods(JNIEnv* env) {
  const JNINativeMethod methods[] = {
      method("open", "([B)V", open_curve),
      method("backends", "()Ljava/lang/String;", backends),
      method("cpuFeatures", "()Ljava/lang/String;", cpu_features),
      method("property", "(Ljava/lang/String;Ljava/lang/String;)Ljava/lang/String;", property),
      method("find", "(Ljava/lang/String;Ljava/lang/String;Ljava/lang/String;)I", find),
      method("itemSize", "(II)I", item_size),
      method("exchange", "()Ljava/nio/ByteBuffer;", exchange),
      method("runInSlot", "(II)V", run_in_slot),
      method("compute", "(II[J[J[J)V", compute),
      method("read", "(II[B[J)V", read),
      method("write", "(II[J[B)V", write),
      method("execute", "(Z[J[J[J[J)Z", execute),
  };
  jclass type = class_to_serve(env);
  return type != nullptr && env->RegisterNatives(type, methods, std::size(methods)) == JNI_OK;
}

}  // namespace
}  // namespace pairlock

extern "C" JNIEXPORT jint JNI_OnLoad(JavaVM* vm, void* /*reserved*/) {
  JNIEnv* env = nullptr;
  const bool ready = vm->GetEnv(reinterpret_cast<void**>(&env), JNI_VERSION_1_8) == JNI_OK &&
                     pairlock::register_methods(env);
  return ready ? JNI_VERSION_1_8 : JNI_ERR;
}

// The class loader is gone, and with it every caller.
extern "C" JNIEXPORT void JNI_OnUnload(JavaVM* /*vm*/, void* /*reserved*/) {
  pairlock::close_curves();
}
