// kernpick's own options. options.cc gives each its default and meaning.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "config/option.h"

namespace kernpick::config {

enum class AutocastDtype { kOff, kFloat16, kBfloat16 };
enum class ComputeMode { kDefault, kFloat32, kFloat16 };
enum class BnFormat { kDim1c11, kDim111c };
enum class Precision { kHighest, kHigh, kMedium };

inline constexpr std::string_view kOff = "off";  // For `cache` and `lock_file`.

namespace internal {
absl::StatusOr<std::string> NormalizeFolder(std::string_view text);
}  // namespace internal

extern const Option<bool> kBenchmarkKernel;
extern const Option<bool> kDeterministicKernel;
extern const Option<ComputeMode> kComputeMode;
extern const Option<Precision> kFloat32MatmulPrecision;
extern const Option<Precision> kFloat32ConvPrecision;
extern const Option<bool> kAllowTf32;
extern const Option<Size> kWorkspaceLimit;
extern const Option<StringList> kDenyAlgorithms;
extern const Option<std::string> kLockFile;
extern const Option<int64_t> kNumThreads;
extern const Option<bool> kBenchmarkWithSubprocess;
extern const Option<Duration> kBenchmarkTimeout;
extern const Option<Duration> kTuningBudget;
inline constexpr int64_t kAuto = 0;  // For kTuneAfter.
extern const Option<int64_t> kTuneAfter;
extern const Option<std::string> kCache;
extern const Option<bool> kCacheReadOnly;
extern const Option<int64_t> kAsyncLevel;
extern const Option<bool> kDisableMemoryForwarding;
extern const Option<bool> kAutoFormatConvert;
extern const Option<BnFormat> kBnFormat;
extern const Option<bool> kMultiDeviceSafeMode;
extern const Option<AutocastDtype> kAutocastDtype;

namespace internal {
// Whether the choice of algorithm must not depend on chance, such as how much memory is free.
inline bool MustRepeat() { return kDeterministicKernel.Get() || kLockFile.Get() != kOff; }
}  // namespace internal

}  // namespace kernpick::config
