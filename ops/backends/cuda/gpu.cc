#include "ops/backends/cuda/gpu.h"

#include <array>
#include <cstdlib>
#include <utility>

#include "fmt/format.h"
#include "ops/backends/cuda/lazy.h"

namespace kernpick::cuda {
namespace {

// The pool keeps this share of the device's memory over a synchronisation. By default it would keep
// none, and mapping memory again takes longer than most operators.
constexpr int64_t kKeptMemoryDivisor = 8;

constinit std::array<Lazy<const Gpu>, kMostGpus> gpus;

absl::StatusOr<CUdevice> FindDevice(int ordinal) {
  KP_ASSIGN_OR_RETURN(const Driver* driver, LoadDriver());
  if (ordinal < 0 || ordinal >= driver->gpus) {
    return absl::InvalidArgumentError(
        fmt::format("there is no cuda:{}; the last GPU is cuda:{}", ordinal, driver->gpus - 1));
  }
  CUdevice device = 0;
  KP_RETURN_IF_ERROR(KP_CU(cuDeviceGet, &device, ordinal));
  return device;
}

absl::Status CreatePool(Gpu& gpu) {
  const ContextGuard current(gpu.context);
  KP_RETURN_IF_ERROR(current.status());
  CUmemPoolProps pool = {};
  pool.allocType = CU_MEM_ALLOCATION_TYPE_PINNED;
  pool.location.type = CU_MEM_LOCATION_TYPE_DEVICE;
  pool.location.id = gpu.ordinal;
  KP_RETURN_IF_ERROR(KP_CU(cuMemPoolCreate, &gpu.pool, &pool));
  cuuint64_t kept = gpu.properties.memory_bytes / kKeptMemoryDivisor;
  return KP_CU(cuMemPoolSetAttribute, gpu.pool, CU_MEMPOOL_ATTR_RELEASE_THRESHOLD, &kept);
}

// Drivers before CUDA 12.3 do not tell, so the variable that limits a client counts too.
bool IsMpsClient(CUdevice device) {
  int is_enabled = 0;
  LoadedDriver().cuDeviceGetAttribute(&is_enabled, CU_DEVICE_ATTRIBUTE_MPS_ENABLED, device);
  return is_enabled != 0 || std::getenv("CUDA_MPS_ACTIVE_THREAD_PERCENTAGE") != nullptr;
}

}  // namespace

absl::StatusOr<Properties> QueryProperties(int ordinal) {
  KP_ASSIGN_OR_RETURN(const CUdevice device, FindDevice(ordinal));
  std::array<char, 256> name = {};
  size_t memory = 0;
  absl::Status status = KP_CU(cuDeviceGetName, name.data(), name.size() - 1, device);
  status.Update(KP_CU(cuDeviceTotalMem, &memory, device));
  const auto attribute = [&](CUdevice_attribute which) {
    int value = 0;
    status.Update(KP_CU(cuDeviceGetAttribute, &value, which, device));
    return value;
  };
  Properties properties = {
      .name = name.data(),
      .capability = 10 * attribute(CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MAJOR) +
                    attribute(CU_DEVICE_ATTRIBUTE_COMPUTE_CAPABILITY_MINOR),
      .multiprocessors = attribute(CU_DEVICE_ATTRIBUTE_MULTIPROCESSOR_COUNT),
      .memory_bytes = static_cast<int64_t>(memory),
      .l2_bytes = attribute(CU_DEVICE_ATTRIBUTE_L2_CACHE_SIZE),
      .has_memory_pools = attribute(CU_DEVICE_ATTRIBUTE_MEMORY_POOLS_SUPPORTED) != 0,
      .is_mps_client = IsMpsClient(device)};
  KP_RETURN_IF_ERROR(status);
  return properties;
}

absl::StatusOr<const Gpu*> Gpu::Open(int ordinal) {
  KP_RETURN_IF_ERROR(CheckHealth());
  if (ordinal < 0 || ordinal >= kMostGpus) return FindDevice(ordinal).status();
  return gpus[ordinal].Get([&]() -> absl::StatusOr<std::unique_ptr<const Gpu>> {
    constexpr int kOldestCapability = 75;  // That of our PTX.
    Gpu gpu = {.ordinal = ordinal};
    KP_ASSIGN_OR_RETURN(const CUdevice device, FindDevice(ordinal));
    KP_ASSIGN_OR_RETURN(gpu.properties, QueryProperties(ordinal));
    if (gpu.properties.capability < kOldestCapability) {
      return absl::FailedPreconditionError(
          fmt::format("cuda:{} ({}) is sm_{}, but kernpick needs sm_{} or later", ordinal,
                      gpu.properties.name, gpu.properties.capability, kOldestCapability));
    }
    KP_RETURN_IF_ERROR(KP_CU(cuDevicePrimaryCtxRetain, &gpu.context, device));
    if (gpu.properties.has_memory_pools) KP_RETURN_IF_ERROR(CreatePool(gpu));
    return std::make_unique<const Gpu>(std::move(gpu));
  });
}

std::vector<const Gpu*> Gpu::Opened() {
  std::vector<const Gpu*> opened;
  for (const Lazy<const Gpu>& gpu : gpus) {
    if (gpu.IfMade() != nullptr) opened.push_back(gpu.IfMade());
  }
  return opened;
}

// A peer that is refused is no worse off than before, so failures are ignored.
void SharePoolWithPeers(const Gpu& gpu) {
  static constinit std::array<Lazy<const bool>, kMostGpus> shared;
  if (gpu.pool == nullptr) return;
  const auto share = [&]() -> absl::StatusOr<std::unique_ptr<const bool>> {
    const Driver& driver = LoadedDriver();
    for (int peer = 0; peer < driver.gpus; ++peer) {
      int can = 0;
      if (peer != gpu.ordinal) driver.cuDeviceCanAccessPeer(&can, peer, gpu.ordinal);
      const CUmemAccessDesc access = {{CU_MEM_LOCATION_TYPE_DEVICE, peer},
                                      CU_MEM_ACCESS_FLAGS_PROT_READWRITE};
      if (can != 0) driver.cuMemPoolSetAccess(gpu.pool, &access, 1);
    }
    return std::make_unique<const bool>(true);
  };
  shared[gpu.ordinal].Get(share).IgnoreError();
}

std::optional<int> CurrentOrdinal() {
  CUdevice device = 0;
  if (!LoadDriver().ok() || LoadedDriver().cuCtxGetDevice(&device) != CUDA_SUCCESS) {
    return std::nullopt;
  }
  return device;
}

ContextGuard::ContextGuard(CUcontext context) : status_(CheckHealth()) {
  if (status_.ok()) status_ = KP_CU(cuCtxPushCurrent, context);
  if (!status_.ok()) return;
  CUstreamCaptureMode mode = CU_STREAM_CAPTURE_MODE_RELAXED;
  if (KP_CU(cuThreadExchangeStreamCaptureMode, &mode).ok()) callers_mode_ = mode;
}

ContextGuard::~ContextGuard() {
  if (!status_.ok()) return;
  RestoreCaptureMode();
  CUcontext popped = nullptr;
  LoadedDriver().cuCtxPopCurrent(&popped);
}

void ContextGuard::RestoreCaptureMode() {
  if (callers_mode_) LoadedDriver().cuThreadExchangeStreamCaptureMode(&*callers_mode_);
  callers_mode_.reset();
}

absl::StatusOr<std::unique_ptr<Event>> Event::Create(const Gpu& gpu, Kind kind) {
  CUevent handle = nullptr;
  KP_RETURN_IF_ERROR(KP_CU(cuEventCreate, &handle,
                           kind == Kind::kTiming ? CU_EVENT_DEFAULT : CU_EVENT_DISABLE_TIMING));
  return std::make_unique<Event>(gpu, handle);
}

absl::StatusOr<std::unique_ptr<Event>> Event::Record(const Gpu& gpu, CUstream stream) {
  KP_ASSIGN_OR_RETURN(std::unique_ptr<Event> event, Create(gpu, Kind::kOrdering));
  KP_RETURN_IF_ERROR(KP_CU(cuEventRecord, event->handle(), stream));
  return event;
}

Event::~Event() {
  const ContextGuard current(gpu_.context);
  if (current.status().ok()) LoadedDriver().cuEventDestroy(handle_);
}

bool Event::Passed() const {
  const ContextGuard current(gpu_.context);
  return !current.status().ok() || LoadedDriver().cuEventQuery(handle_) != CUDA_ERROR_NOT_READY;
}

absl::Status Event::Wait() const {
  const ContextGuard current(gpu_.context);
  KP_RETURN_IF_ERROR(current.status());
  return KP_CU(cuEventSynchronize, handle_);
}

}  // namespace kernpick::cuda
