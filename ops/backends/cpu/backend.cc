#include "ops/backends/cpu/backend.h"

#include <algorithm>
#include <optional>
#include <utility>

#include "config/errors.h"
#include "ops/backends/cpu/copy.h"
#include "ops/backends/cpu/machine.h"
#include "ops/backends/cpu/threads.h"
#include "ops/backends/table.h"
#include "ops/devices.h"
#include "ops/runtime/packed_forms.h"
#include "ops/runtime/workspace.h"

namespace kernpick::cpu {
namespace {

using Opened = absl::StatusOr<std::unique_ptr<ops::Backend>>;

class CpuBackend final : public ops::Backend {
 public:
  explicit CpuBackend(int threads) : Backend(kCpu, Device(), threads) {}

  std::string Environment() const override { return cpu::Environment(threads()); }
  algo_cache::Parcel Serialize() const override { return {.numbers = {threads()}}; }

  absl::StatusOr<OwnedArray> NewArray(DType dtype, Layout layout) override {
    return OwnedArray::Allocate(dtype, std::move(layout));
  }
  absl::StatusOr<OwnedArray> NewTemporary(DType dtype, Layout layout) override {
    return NewArray(dtype, std::move(layout));
  }

  absl::Status Copy(const Array& from, const Array& to) override {
    cpu::Copy(from, to, threads());
    return {};
  }
  absl::Status AddTo(const Array& from, const Array& to) override {
    cpu::AddTo(from, to, threads());
    return {};
  }
  absl::Status FillBytes(void* data, uint8_t value, int64_t bytes) override {
    std::fill_n(static_cast<uint8_t*>(data), bytes, value);
    return {};
  }
  absl::Status Upload(const void* host, void* data, int64_t bytes) override {
    std::copy_n(static_cast<const std::byte*>(host), bytes, static_cast<std::byte*>(data));
    return {};
  }
  absl::Status Download(const void* data, void* host, int64_t bytes) override {
    return Upload(data, host, bytes);  // NOLINT(*-suspicious-call-argument): both are the host's.
  }

  absl::Status Run(const ops::Map& map) override { return RunHere(map); }
  absl::Status Run(const ops::Reduce& reduce) override { return RunHere(reduce); }
  absl::Status Run(const ops::Gather& gather) override { return RunHere(gather); }
  absl::Status Run(const ops::Finish& finish) override { return RunHere(finish); }
  const ops::Normalisers* normalisers() const override { return &onednn::kNormalisers; }

  absl::Status Launch(const ops::SharedKernel& kernel, const ops::Operands& operands,
                      PackedForms* constant, SelectKernel /*select_lean*/) override {
    const ops::MemoryNeeds& memory = kernel->memory;
    Workspace workspace;
    KP_RETURN_IF_ERROR(workspace.Reserve(memory.scratch_bytes));
    if (memory.packed_bytes == 0) return kernel->Run(*this, operands, workspace.data());
    const auto pack = [&]() -> absl::StatusOr<Buffer> {
      if (!kernel->Accepts(operands)) return ops::Declined();
      KP_ASSIGN_OR_RETURN(Buffer buffer, Buffer::Allocate(memory.packed_bytes));
      KP_RETURN_IF_ERROR(kernel->Pack(operands.weights(), buffer.data(), workspace.data()));
      return buffer;
    };
    KP_ASSIGN_OR_RETURN(const auto packed, constant->Get(memory.packed_format, pack));
    ops::Operands with_packed = operands;
    with_packed.packed = packed->data();
    return kernel->Run(*this, with_packed, workspace.data());
  }

  absl::Status CallOut(absl::FunctionRef<absl::Status()> run) override {
    const OpenMpThreads limit(threads());
    return run();
  }

  std::unique_ptr<ops::Instruments> MakeInstruments(int64_t operand_bytes) override {
    return cpu::MakeInstruments(threads(), operand_bytes);
  }

 private:
  absl::Status RunHere(const auto& primitive) const {
    Compute(primitive, threads());
    return {};
  }
};

Opened Open(Device /*device*/, const ops::OpenOptions& options) {
  return OpenWith(AllowedThreads(options.threads));
}

Opened Reopen(const algo_cache::Parcel& parcel) {
  return OpenWith(static_cast<int>(parcel.numbers.at(0)));
}

absl::StatusOr<bool> IsNative(Device /*device*/, DType dtype) {
  return dtype == DType::kFloat16 ? MultipliesFloat16() : MultipliesBfloat16();
}

}  // namespace

constinit const ops::DeviceKind kCpu = {
    .name = "cpu",
    .dlpack_type = 1,
    .has_host_memory = true,
    .device = [](int /*ordinal*/) { return Device(); },
    .list = [] { return std::vector{Device()}; },
    .find = [](std::optional<int> /*ordinal*/) { return absl::StatusOr<Device>(Device()); },
    .is_native = IsNative,
    .open = Open,
    .reopen = Reopen};

std::unique_ptr<ops::Backend> OpenWith(int threads) {
  return std::make_unique<CpuBackend>(threads);
}

}  // namespace kernpick::cpu

kernpick::CpuReport kernpick::ReportCpu() {
  const int threads = cpu::AllowedThreads();
  return {.model = cpu::CpuModel(),
          .vectors = cpu::VectorTarget(),
          .onednn = cpu::OneDnnVersion(),
          .threads = threads,
          .native_bfloat16 = cpu::HalfSpeedUp() > 1,
          .environment = cpu::Environment(threads)};
}
