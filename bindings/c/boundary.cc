#include "bindings/c/boundary.h"

#include <atomic>
#include <exception>
#include <new>
#include <string>

#include "absl/strings/cord.h"
#include "algo_cache/errors.h"
#include "algo_cache/interruption.h"
#include "bindings/c/call_guard.h"
#include "bindings/c/thread_state.h"

namespace kernpick::c {
namespace {

constexpr std::string_view kBadHandleMark = "kernpick/bad_handle";
constexpr const char* kNoMemory = "out of memory";
constexpr size_t kMostSettings = 1000;

// Set if there was no memory for the message itself.
constinit thread_local bool has_lost_message = false;
constinit std::atomic<kp_warning_handler> warning_handler = nullptr;

kp_status Fail(kp_status code, std::string_view message) noexcept {
  try {
    ThreadState::Get().error = message;
    has_lost_message = false;
  } catch (const std::bad_alloc&) {
    has_lost_message = true;
  }
  return code;
}

kp_status CodeOf(const absl::Status& status) {
  if (status.GetPayload(kBadHandleMark)) return KP_BAD_HANDLE;
  if (algo_cache::IsLockError(status)) return KP_LOCK_ERROR;
  if (algo_cache::IsNoAlgorithmError(status)) return KP_NO_ALGORITHM;
  if (absl::IsResourceExhausted(status)) return KP_OUT_OF_MEMORY;
  return absl::IsInvalidArgument(status) ? KP_INVALID_ARGUMENT : KP_FAILED;
}

void PassOn(std::string_view message) {
  if (const kp_warning_handler handler = warning_handler) handler(std::string(message).c_str());
}

}  // namespace

kp_status Guarded(absl::FunctionRef<absl::Status()> body) noexcept {
  const CallGuard guard;
  try {
    const absl::Status status = body();
    return status.ok() ? KP_OK : Fail(CodeOf(status), status.message());
  } catch (const std::bad_alloc&) {
    return Fail(KP_OUT_OF_MEMORY, kNoMemory);
  } catch (const std::exception& error) {
    return Fail(KP_FAILED, error.what());
  } catch (...) {
    return Fail(KP_FAILED, "a function of the caller's threw an exception");
  }
}

kp_status UnderScopes(absl::FunctionRef<absl::Status()> body) noexcept {
  return Guarded([&] {
    if (CallGuard::is_exiting()) return absl::FailedPreconditionError("the process is exiting");
    const config::OverlayGuard scopes(OverlayInForce());
    const ScopeFence fence;
    const algo_cache::Uninterrupted not_from_python;
    return body();
  });
}

absl::Status BadHandle(std::string_view message) {
  absl::Status status = absl::InvalidArgumentError(message);
  status.SetPayload(kBadHandleMark, absl::Cord());
  return status;
}

absl::Status NotNull(std::string_view name, const void* argument) {
  return argument != nullptr ? absl::OkStatus() : Invalid("{} is NULL", name);
}

absl::StatusOr<std::span<const kp_setting>> ReadSettings(std::string_view name,
                                                         const kp_setting* settings, size_t count) {
  if (count > kMostSettings)
    return Invalid("{} {} are over the limit of {}", count, name, kMostSettings);
  if (count != 0) KP_RETURN_IF_ERROR(NotNull(name, settings));
  for (size_t i = 0; i < count; ++i) {
    if (settings[i].name == nullptr || settings[i].value == nullptr)
      return Invalid("the name or the value of {}[{}] is NULL", name, i);
  }
  return std::span(settings, count);
}

}  // namespace kernpick::c

int kp_api_version() { return KP_API_VERSION; }

const char* kp_version() { return KERNPICK_VERSION; }

const char* kp_last_error() {
  using namespace kernpick::c;
  try {
    return has_lost_message ? kNoMemory : ThreadState::Get().error.c_str();
  } catch (const std::bad_alloc&) {
    return kNoMemory;
  }
}

kp_status kp_fail(kp_status status, const char* message) {
  return kernpick::c::Fail(status, message != nullptr ? message : "");
}

void kp_set_warning_handler(kp_warning_handler handler) {
  using namespace kernpick;
  // Python's, if it has been imported.
  static constinit std::atomic<config::WarningHandler> replaced = nullptr;
  c::warning_handler = handler;
  if (handler != nullptr) {
    if (const auto earlier = config::SetWarningHandler(c::PassOn); earlier != c::PassOn)
      replaced = earlier;
  } else if (const config::WarningHandler earlier = replaced.exchange(nullptr)) {
    config::SetWarningHandler(earlier);
  }
}
