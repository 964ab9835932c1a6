#include "ops/backends/cuda/launcher.h"

#include <algorithm>
#include <array>

namespace kernpick::cuda {
namespace {

constexpr const char* kPtx =
#include "ops/backends/cuda/kernels/kernels.ptx.inc"
    ;

enum Entry { kCopy, kMap, kReduce, kTake, kFinish, kFill, kScan, kSum };
constexpr std::array kEntries = {"kp_copy",   "kp_map",  "kp_reduce", "kp_take",
                                 "kp_finish", "kp_fill", "kp_scan",   "kp_sum"};
using Functions = std::array<CUfunction, kEntries.size()>;

constexpr int64_t kThreadsPerBlock = 256;
constexpr int64_t kMostBlocksPerMultiprocessor = 32;

absl::StatusOr<std::unique_ptr<Functions>> LoadFunctions() {
  CUmodule module = nullptr;
  KP_RETURN_IF_ERROR(KP_CU(cuModuleLoadData, &module, kPtx));
  auto functions = std::make_unique<Functions>();
  for (size_t i = 0; i < kEntries.size(); ++i) {
    KP_RETURN_IF_ERROR(KP_CU(cuModuleGetFunction, &(*functions)[i], module, kEntries[i]));
  }
  return functions;
}

// Each kernel loops over its items, so any number of threads covers them.
absl::Status LaunchOver(const Session& session, Entry entry, int64_t items, void* argument) {
  static constinit PerGpu<Functions> loaded;
  if (items == 0) return absl::OkStatus();
  KP_ASSIGN_OR_RETURN(const Functions* functions,
                      loaded.Get(session, "load kernpick's kernels", LoadFunctions));
  const int64_t blocks =
      std::min(CeilDiv(items, kThreadsPerBlock),
               kMostBlocksPerMultiprocessor * session.gpu().properties.multiprocessors);
  return KP_CU(cuLaunchKernel, (*functions)[entry], blocks, 1, 1, kThreadsPerBlock, 1, 1, 0,
               session.stream().handle(), &argument, nullptr);
}

}  // namespace

absl::Status LaunchKernel(const Session& session, kernels::CopyArguments arguments) {
  return LaunchOver(session, kCopy, arguments.runs, &arguments);
}

absl::Status LaunchKernel(const Session& session, kernels::MapArguments arguments) {
  return LaunchOver(session, kMap, arguments.count, &arguments);
}

absl::Status LaunchKernel(const Session& session, kernels::ReduceArguments arguments) {
  return LaunchOver(session, kReduce, arguments.outer * arguments.lanes * arguments.inner,
                    &arguments);
}

absl::Status LaunchKernel(const Session& session, kernels::FinishArguments arguments) {
  return LaunchOver(session, kFinish,
                    arguments.packets != 0 ? arguments.packets : arguments.elements, &arguments);
}

absl::Status LaunchKernel(const Session& session, kernels::TakeArguments arguments) {
  return LaunchOver(session, kTake, arguments.elements, &arguments);
}

absl::Status LaunchKernel(const Session& session, kernels::FillArguments arguments) {
  return LaunchOver(session, kFill, arguments.count, &arguments);
}

absl::Status LaunchKernel(const Session& session, kernels::ScanArguments arguments) {
  return LaunchOver(session, kScan, arguments.count, &arguments);
}

absl::Status LaunchKernel(const Session& session, kernels::SumArguments arguments) {
  return LaunchOver(session, kSum, arguments.samples * arguments.lanes, &arguments);
}

}  // namespace kernpick::cuda
