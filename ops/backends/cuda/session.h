// The backend for a GPU, as one call uses it: its context, its stream, and the memory that it
// touches.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"
#include "ops/backends/cuda/gpu.h"
#include "ops/backends/cuda/lazy.h"
#include "ops/backends/cuda/memory.h"
#include "ops/core/backend.h"
#include "ops/core/framework_call.h"

namespace kernpick::cuda {

// An operand that is less aligned is copied, which costs less than the kernels that could read it
// in place.
inline constexpr int64_t kOperandAlignment = 16;

// Needs a current context. Fails for the legacy stream while a blocking one is being captured.
absl::StatusOr<bool> IsCapturing(Stream stream);

// For work that goes to the legacy stream because none is named. Fails if this thread is capturing
// a graph, which would lack that work; the capture is then spoilt. Needs the GPU's context.
absl::Status RefuseIfMissingFromGraph(const Gpu& gpu);

class Session final : public ops::Backend {
 public:
  // On the stream of the innermost StreamScope; on the default one if that is another GPU's.
  static absl::StatusOr<std::unique_ptr<Session>> Open(Device device);
  // Also applies multi_device_safe_mode, in which the operands may be anywhere.
  static absl::StatusOr<std::unique_ptr<ops::Backend>> Open(Device device,
                                                            const ops::OpenOptions& options);
  static absl::StatusOr<std::unique_ptr<ops::Backend>> Reopen(const algo_cache::Parcel& parcel);
  // A kernel for a GPU is given no other backend.
  static Session& Of(ops::Backend& backend) { return static_cast<Session&>(backend); }
  explicit Session(const Gpu& gpu);
  ~Session() override;

  const Gpu& gpu() const { return gpu_; }
  Stream stream() const { return stream_; }

  std::string Environment() const override;
  algo_cache::Parcel Serialize() const override;
  absl::Status Activate() override;
  void* stream_handle() const override { return stream_.handle(); }
  bool capturing() const override { return capturing_; }
  absl::Status RefuseUnderCapture(std::string_view what) const override;
  absl::Status WillRead(const Array& array) override;
  absl::Status WillWrite(const Array& array) override;
  absl::Status Synchronise() const override;
  absl::StatusOr<OwnedArray> NewArray(DType dtype, Layout layout) override;
  absl::StatusOr<OwnedArray> NewTemporary(DType dtype, Layout layout) override;
  absl::Status Copy(const Array& from, const Array& to) override;
  absl::Status AddTo(const Array& from, const Array& to) override;
  absl::Status FillBytes(void* data, uint8_t value, int64_t bytes) override;
  absl::Status Upload(const void* host, void* data, int64_t bytes) override;
  absl::Status Download(const void* data, void* host, int64_t bytes) override;
  absl::Status Run(const ops::Map& map) override;
  absl::Status Run(const ops::Reduce& reduce) override;
  absl::Status Run(const ops::Gather& gather) override;
  absl::Status Run(const ops::Finish& finish) override;
  absl::Status Launch(const ops::SharedKernel& kernel, const ops::Operands& operands,
                      PackedForms* constant, SelectKernel select_lean) override;
  std::unique_ptr<ops::Instruments> MakeInstruments(int64_t operand_bytes) override;

  // The caller frees it before the session ends. It is the framework's memory, if there is one.
  absl::StatusOr<Allocation> Allocate(int64_t bytes) const;
  // Freed when the session ends.
  absl::StatusOr<std::byte*> Scratch(int64_t bytes);

  // For a library's failure that a fault on the device may have caused: that fault, if so.
  absl::Status Diagnose(absl::Status failure) const;
  template <typename T>
  absl::StatusOr<T> Diagnose(absl::StatusOr<T> result) const {
    if (result.ok()) return result;
    return Diagnose(result.status());
  }

 private:
  absl::Status BeforeFirstWrite();

  const Gpu& gpu_;
  std::optional<ContextGuard> current_;
  Stream stream_;
  std::optional<Device> misplaced_stream_;  // The GPU of the scope's stream, if it is another.
  bool capturing_ = false;
  bool may_miss_a_graph_ = false;  // Until that has been looked into.
  bool is_in_worker_ = false;
  const ops::FrameworkCall* framework_ = nullptr;
  std::vector<Allocation> scratch_;
  std::vector<std::shared_ptr<Block>> written_;
};

// Something that each GPU needs once, such as a library's handle.
template <typename T>
class PerGpu {
 public:
  // `make` returns StatusOr<unique_ptr<T>>. `making` says what it does.
  template <typename Make>
  absl::StatusOr<T*> Get(const Session& session, std::string_view making, Make make) {
    return values_[session.gpu().ordinal].Get([&]() -> absl::StatusOr<std::unique_ptr<T>> {
      KP_RETURN_IF_ERROR(session.RefuseUnderCapture(making));
      return make();
    });
  }

 private:
  std::array<Lazy<T>, kMostGpus> values_;
};

}  // namespace kernpick::cuda
