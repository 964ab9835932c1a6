// Defines kernpick's own options. After a change here, run `./dev generate`.
#include "config/options.h"

#include <algorithm>
#include <cstdlib>
#include <limits>
#include <span>

#include "absl/strings/ascii.h"
#include "absl/strings/match.h"
#include "config/errors.h"
#include "config/redis_url.h"
#include "config/text.h"
#include "fmt/format.h"

namespace kernpick::config::internal {
namespace {

constexpr auto kHighest = static_cast<Word>(Precision::kHighest);
constexpr auto kHigh = static_cast<Word>(Precision::kHigh);

std::string_view Variable(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

std::optional<bool> AsFlag(std::string_view text) {
  if (absl::EqualsIgnoreCase(text, "none")) return false;
  // "t" and "n" are fine names for files.
  return text.size() > 1 || text == "0" || text == "1" ? ParseBool(text) : std::nullopt;
}

absl::StatusOr<std::string> NormalizePath(std::string_view kind, std::string_view text) {
  const auto refuse = [&](std::string_view given) {
    return absl::InvalidArgumentError(fmt::format(R"(must be a {} or "off", not {})", kind, given));
  };
  if (AsFlag(text) == false) return std::string(kOff);
  if (text.empty()) return refuse(Quote(text));
  // The rest of a URL may hold a password, so the message leaves it out.
  if (const size_t scheme = text.find("://"); scheme != text.npos) {
    const bool is_name = std::ranges::all_of(text.substr(0, scheme), absl::ascii_isalnum);
    return refuse(is_name ? fmt::format("a {} URL", Quote(text.substr(0, scheme))) : "a URL");
  }
  if (text != "~" && !text.starts_with("~/")) return std::string(text);
  if (Variable("HOME").empty())
    return absl::InvalidArgumentError("starts with ~, but HOME is unset");
  return fmt::format("{}{}", Variable("HOME"), text.substr(1));
}

std::string DefaultCacheFolder() {
  if (const std::string_view folder = Variable("XDG_CACHE_HOME"); folder.starts_with('/')) {
    return fmt::format("{}/kernpick", folder);
  }
  if (const std::string_view home = Variable("HOME"); home.starts_with('/')) {
    return fmt::format("{}/.cache/kernpick", home);
  }
  return std::string(kOff);
}

absl::StatusOr<std::string> NormalizeCache(std::string_view text) {
  if (!LooksLikeAnAddress(text)) return NormalizeFolder(text);
  KP_ASSIGN_OR_RETURN(const RedisUrl url, RedisUrl::Parse(text));
  if (!NormalizeFolder(url.local.value_or("off")).ok())
    return absl::InvalidArgumentError(R"(has a `local` that is not a folder or "off")");
  return std::string(Unwrap(text));
}

absl::StatusOr<std::string> NormalizeLockFile(std::string_view text) {
  if (AsFlag(text) != true) return NormalizePath("file", text);
  return absl::InvalidArgumentError(fmt::format(R"(must be a file or "off", not {})", Quote(text)));
}

Word ReadAllowTf32(std::span<const Word> precisions) {
  return std::ranges::any_of(precisions, [](Word precision) { return precision != kHighest; });
}

Word WriteAllowTf32(Word allow, Word precision) {
  return allow != 0 ? std::max(precision, kHigh) : kHighest;
}

}  // namespace

absl::StatusOr<std::string> NormalizeFolder(std::string_view text) {
  return AsFlag(text) == true ? DefaultCacheFolder()
                              : NormalizePath("folder, a redis:// URL", text);
}

}  // namespace kernpick::config::internal

// Constructed ahead of ordinary globals, whose initialisers may therefore read options.
#define KP_EARLY [[gnu::init_priority(101)]]

namespace kernpick::config {

KP_EARLY const Option<bool> kBenchmarkKernel({
    .name = "benchmark_kernel",
    .default_value = false,
    .help = "Measure the candidates and take the fastest, instead of the heuristic's first.",
    .strategy = true,
});

KP_EARLY const Option<bool> kDeterministicKernel({
    .name = "deterministic_kernel",
    .default_value = false,
    .help = "Use only algorithms that repeat bit for bit; it is an error if there is none.",
    .strategy = true,
});

KP_EARLY const Option<ComputeMode> kComputeMode({
    .name = "compute_mode",
    .default_value = ComputeMode::kDefault,
    .help = "How 16-bit data may be summed. `default`: float32 accumulators, whose partial sums "
            "may be combined in 16 bits. `float32`: float32 throughout. `float16`: float16 "
            "accumulators too. A value other than `default` wins over an operator's own "
            "`compute_mode=`.",
    .strategy = true,
    .choices = {"default", "float32", "float16"},
    .alias = "_compute_mode",
});

KP_EARLY const Option<Precision> kFloat32MatmulPrecision({
    .name = "float32_matmul_precision",
    .default_value = Precision::kHighest,
    .help = "What a matrix product may round float32 inputs to. `highest`: nothing. `high`: TF32. "
            "`medium`: TF32 or bfloat16. Rounding is allowed, never forced.",
    .strategy = true,
    .choices = {"highest", "high", "medium"},
});

KP_EARLY const Option<Precision> kFloat32ConvPrecision({
    .name = "float32_conv_precision",
    .default_value = Precision::kHighest,
    .help = "As `float32_matmul_precision`, for convolutions.",
    .strategy = true,
    .choices = {"highest", "high", "medium"},
});

KP_EARLY const Option<bool> kAllowTf32({
    .name = "allow_tf32",
    .default_value = false,
    .help = "A view of the two precisions: true if either is below `highest`. Setting it true "
            "lowers each `highest` to `high`; false sets both to `highest`. Given together with "
            "them, it is applied after them.",
    .view = {.targets = {&kFloat32MatmulPrecision, &kFloat32ConvPrecision},
             .read = internal::ReadAllowTf32,
             .write = internal::WriteAllowTf32},
});

KP_EARLY const Option<Size> kWorkspaceLimit({
    .name = "workspace_limit",
    .default_value = {int64_t{1} << 30},
    .help = "The scratch memory that an algorithm may use.",
    .strategy = true,
});

KP_EARLY const Option<StringList> kDenyAlgorithms({
    .name = "deny_algorithms",
    .help = "Algorithms that are never used: names, glob patterns such as `onednn/brg*`, or parts "
            "of names between slashes, such as `winograd`.",
    .strategy = true,
});

KP_EARLY const Option<std::string> kLockFile({
    .name = "lock_file",
    .default_value = std::string(kOff),
    .help = "Take every choice from this file, which `kp.cache.write_lock` made, and measure "
            "nothing. It is an error if the file has no usable entry for a call.",
    .strategy = true,
    .normalize = internal::NormalizeLockFile,
});

KP_EARLY const Option<int64_t> kNumThreads({
    .name = "num_threads",
    .default_value = 0,
    .help = "The CPU threads that an operator may use; 0 follows OpenMP's setting.",
    .strategy = true,
    .min = 0,
    .max = 1024,
});

KP_EARLY const Option<bool> kBenchmarkWithSubprocess({
    .name = "benchmark_with_subprocess",
    .default_value = false,
    .help =
        "Measure in a worker process, so that a candidate that crashes or hangs costs only itself.",
});

KP_EARLY const Option<Duration> kBenchmarkTimeout({
    .name = "benchmark_timeout",
    .default_value = Duration(10),
    .help = "How long a candidate may take in the worker, for one run with its preparation. The "
            "worker is then killed. Without `benchmark_with_subprocess` there is no limit.",
});

KP_EARLY const Option<Duration> kTuningBudget({
    .name = "tuning_budget",
    .default_value = Duration(std::numeric_limits<double>::infinity()),
    .help = "The total time that this process may spend measuring. After that it takes stored "
            "results, else the heuristic's choice; so 0 uses stored results only.",
});

KP_EARLY const Option<int64_t> kTuneAfter({
    .name = "tune_after",
    .default_value = kAuto,
    .help = "Measure a problem on its n-th call. With `auto`, one that differs from a measured "
            "problem only in batch, rows or image size takes that one's winner until its own calls "
            "make a race worth it.",
    .choices = {"auto"},
    .min = 1,
});

KP_EARLY const Option<std::string> kCache({
    .name = "cache",
    .default_value = internal::DefaultCacheFolder(),
    .help = "Where measurements are stored: a folder, a `redis://` URL, or `off` to keep them in "
            "memory only.",
    .normalize = internal::NormalizeCache,
    .default_help = "$XDG_CACHE_HOME/kernpick, else ~/.cache/kernpick",
});

KP_EARLY const Option<bool> kCacheReadOnly({
    .name = "cache_read_only",
    .default_value = false,
    .help = "Use what the cache holds, but never write to it.",
});

KP_EARLY const Option<int64_t> kAsyncLevel({
    .name = "async_level",
    .default_value = 2,
    .help = "Which errors of operators on tensors may wait for the next read or `sync()`. 2: a bad "
            "index, and a device's errors. 1: only a device's. 0: none, and nothing is queued.",
    .min = 0,
    .max = 2,
});

KP_EARLY const Option<bool> kDisableMemoryForwarding({
    .name = "disable_memory_forwarding",
    .default_value = false,
    .help = "Make no tensor share or reuse another's storage: views and in-place updates copy.",
});

KP_EARLY const Option<bool> kAutoFormatConvert({
    .name = "auto_format_convert",
    .default_value = false,
    .help =
        "An NHWC tensor shows its shape, takes indices and axes, and is exported in NCHW order.",
    .alias = "_auto_format_convert",
});

KP_EARLY const Option<BnFormat> kBnFormat({
    .name = "bn_format",
    .default_value = BnFormat::kDim1c11,
    .help =
        "Batch norm's channel axis and parameter shape, for an untagged tensor. `dim_1c11`: the "
        "second, as in NCHW. `dim_111c`: the last, as in NHWC.",
    .choices = {"dim_1c11", "dim_111c"},
    .alias = "_bn_format",
});

KP_EARLY const Option<bool> kMultiDeviceSafeMode({
    .name = "multi_device_safe_mode",
    .default_value = false,
    .help = "On every GPU call, check that the operands' memory, the stream and the current device "
            "agree, and copy a misplaced operand, with a warning. While it is off, operands on "
            "different devices are an error, and the first use of a second GPU warns once.",
});

KP_EARLY const Option<AutocastDtype> kAutocastDtype({
    .name = "autocast_dtype",
    .default_value = AutocastDtype::kOff,
    .help = "Run convolutions, products and attention in this dtype, and softmaxes, losses and "
            "norms in "
            "float32. float64 data, and a call with `out=`, are left alone.",
    .choices = {"off", "float16", "bfloat16"},
});

}  // namespace kernpick::config
