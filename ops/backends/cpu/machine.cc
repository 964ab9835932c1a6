#include "ops/backends/cpu/machine.h"

#include <array>
#include <string_view>

#if defined(__x86_64__)
#include <cpuid.h>
#endif

#include "absl/strings/ascii.h"
#include "fmt/format.h"
#include "oneapi/dnnl/dnnl.h"
#include "oneapi/dnnl/dnnl_debug.h"
#include "ops/backends/cpu/simd/multiply.h"

namespace kernpick::cpu {
namespace {

// Raise this when a kernel's speed, bits or rank changes: it retires every stored measurement.
constexpr int kKernelVersion = 7;

// A debug build ranks the kernels otherwise, so its times must not reach a store's other users.
#ifdef __OPTIMIZE__
constexpr std::string_view kBuild;
#else
constexpr std::string_view kBuild = " unoptimised";
#endif

std::string ReadCpuModel() {
#if defined(__x86_64__)
  std::array<unsigned, 13> brand = {};
  for (size_t part = 0; part < 3; ++part) {
    unsigned* out = &brand[4 * part];
    __get_cpuid(0x80000002 + part, out, out + 1, out + 2, out + 3);
  }
  // Hypervisors give many generations one name, but not one signature.
  std::array<unsigned, 4> identity = {};
  __get_cpuid(1, identity.data(), &identity[1], &identity[2], &identity[3]);
  return fmt::format("{} [{:x}]",
                     absl::StripAsciiWhitespace(reinterpret_cast<const char*>(brand.data())),
                     identity[0]);
#else
  return "unknown";
#endif
}

}  // namespace

std::string CpuModel() {
  static const auto* const model = new std::string(ReadCpuModel());
  return *model;
}

std::string VectorTarget() { return std::string(CurrentVectorUnit().name); }

std::string OneDnnVersion() {
  const dnnl_version_t& version = *dnnl_version();
  return fmt::format("{}.{}.{}", version.major, version.minor, version.patch);
}

double HalfSpeedUp() {
  const auto has = [](dnnl_cpu_isa_t isa) { return (dnnl_get_effective_cpu_isa() & isa) == isa; };
  if (has(dnnl_cpu_isa_avx512_core_amx)) return 6;
  return has(dnnl_cpu_isa_avx512_core_bf16) ? 1.7 : 0.3;
}

#if defined(__x86_64__)
bool MultipliesFloat16() { return __builtin_cpu_supports("avx512fp16"); }
bool MultipliesBfloat16() { return __builtin_cpu_supports("avx512bf16"); }
bool HasHalfWidthPipes() { return __builtin_cpu_is("amdfam19h"); }

[[gnu::target("clflushopt")]] void Evict(const void* data, int64_t bytes) {
  constexpr int64_t kLineBytes = 64;
  static const bool is_supported = [] {
    std::array<unsigned, 4> features = {};
    __get_cpuid_count(7, 0, features.data(), &features[1], &features[2], &features[3]);
    return (features[1] & bit_CLFLUSHOPT) != 0;
  }();
  for (int64_t i = 0; is_supported && i < bytes; i += kLineBytes) {
    __builtin_ia32_clflushopt(const_cast<char*>(static_cast<const char*>(data)) + i);
  }
  __builtin_ia32_mfence();
}
#else
void Evict(const void* /*data*/, int64_t /*bytes*/) {}
bool MultipliesFloat16() { return false; }
bool MultipliesBfloat16() { return false; }
bool HasHalfWidthPipes() { return false; }
#endif

std::string Environment(int threads) {
  return fmt::format("cpu={}; vectors={}; threads={}; onednn={} {}; kernels={}{}", CpuModel(),
                     VectorTarget(), threads, OneDnnVersion(),
                     dnnl_cpu_isa2str(dnnl_get_effective_cpu_isa()), kKernelVersion, kBuild);
}

}  // namespace kernpick::cpu
