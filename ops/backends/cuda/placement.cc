// What is checked of a call's operands and stream, with and without multi_device_safe_mode.
#include <algorithm>
#include <atomic>
#include <bit>
#include <optional>

#include "config/errors.h"
#include "config/options.h"
#include "ops/backends/cuda/session.h"
#include "ops/core/invalid.h"

namespace kernpick::cuda {
namespace {

using ops::Invalid;
using ops::NamedArray;

template <typename... Arguments>
void WarnInSafeMode(fmt::format_string<Arguments...> format, Arguments&&... arguments) {
  config::Warn("multi_device_safe_mode: " +
               fmt::format(format, std::forward<Arguments>(arguments)...));
}

// An array's `device` is only its maker's word, and a wrong one ends in a fault on the GPU.
absl::Status VerifyDevice(const NamedArray& operand) {
  const Array& array = *operand.array;
  if (!array.device.is_cuda() || array.layout.elements() == 0) return absl::OkStatus();
  Device actual;
  if (!KP_CU(cuPointerGetAttribute, &actual.gpu, CU_POINTER_ATTRIBUTE_DEVICE_ORDINAL,
             std::bit_cast<CUdeviceptr>(array.data))
           .ok()) {
    KP_RETURN_IF_ERROR(CheckHealth());
    actual = Device();
  }
  if (actual == array.device) return absl::OkStatus();
  return Invalid("{} is said to be on {}, but its memory is {}", operand.name, array.device.Name(),
                 actual.is_cuda() ? "on " + actual.Name() : "on no GPU");
}

void WarnOfSecondGpu(Device device, bool safe) {
  static constinit std::atomic<int> first = -1;
  static constinit std::atomic<bool> warned = false;
  int earlier = first;
  if (earlier < 0 && first.compare_exchange_strong(earlier, device.gpu)) return;
  if (safe || earlier == device.gpu || warned.exchange(true)) return;
  config::Warn(fmt::format(
      "kernpick now runs on {} as well as on {}, and multi_device_safe_mode is off, so it does not "
      "check where each call's memory really is",
      device.Name(), Device{earlier}.Name()));
}

}  // namespace

absl::StatusOr<std::unique_ptr<ops::Backend>> Session::Open(Device device,
                                                            const ops::OpenOptions& options) {
  const bool safe = config::kMultiDeviceSafeMode.Get();
  const Device current = safe ? Device{CurrentOrdinal().value_or(device.gpu)} : device;
  KP_ASSIGN_OR_RETURN(const Gpu* gpu, Gpu::Open(device.gpu));
  auto session = std::make_unique<Session>(*gpu);
  session->framework_ = options.framework;
  // A framework's stream is always its operands' GPU's.
  if (safe || options.framework == nullptr) KP_RETURN_IF_ERROR(session->Activate());
  if (options.operands.empty()) return session;

  const NamedArray& leader = *std::ranges::find_if(options.operands, [&](const NamedArray& one) {
    return one.array != nullptr && one.array->device == device;
  });
  for (const NamedArray& operand : options.operands) {
    if (operand.array == nullptr) continue;
    if (safe) KP_RETURN_IF_ERROR(VerifyDevice(operand));
    if (operand.array->device == device) continue;
    const std::string facts = fmt::format("{} is on {} and {} is on {}", leader.name, device.Name(),
                                          operand.name, operand.array->device.Name());
    if (!safe) {
      return Invalid("{}, but they must be on one device; multi_device_safe_mode would copy it",
                     facts);
    }
    WarnInSafeMode("{}, so {} is copied on every call", facts, operand.name);
  }
  if (const std::optional<Device> owner = session->misplaced_stream_) {
    const std::string facts = fmt::format("{} is on {}, but the stream belongs to {}", leader.name,
                                          device.Name(), owner->Name());
    if (!safe) return absl::InvalidArgumentError(facts);
    WarnInSafeMode("{}, so the call runs on the default stream of {}", facts, device.Name());
  }
  if (current != device) {
    WarnInSafeMode(
        "{} is on {}, but the current device is {}; the call switches, and switches back",
        leader.name, device.Name(), current.Name());
  }
  WarnOfSecondGpu(device, safe);
  return session;
}

}  // namespace kernpick::cuda
