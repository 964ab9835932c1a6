// Tests on the stand-in GPUs. They also call its driver themselves, as a host framework would.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "cuda.h"
#include "ops/call.h"
#include "ops/runtime/owned_array.h"
#include "tests/ops/cuda/standin/control.h"
#include "tests/ops/cuda/standin/engines.h"
#include "tests/support/fixture.h"

namespace kernpick::testing {

inline constexpr Device kGpu = {0};
inline constexpr Device kOtherGpu = {1};

class GpuTest : public Fixture {
 protected:
  using Operation = std::function<absl::StatusOr<OwnedArray>(const CallOptions&)>;

  GpuTest();
  // Fails the test if a stand-in was misused, or if device memory or an event is left.
  ~GpuTest() override;

  static OwnedArray On(Device device, const Array& array);
  static OwnedArray GpuRandom(const Dims& shape, DType dtype = DType::kFloat32);
  static CUstream NewStream(Device device = kGpu, unsigned flags = CU_STREAM_NON_BLOCKING);

  // On fixed operands.
  static Operation GpuConv(DType dtype = DType::kFloat32);
  static Operation GpuFilterGradient(DType dtype = DType::kFloat32);
  static Operation GpuMatmul(DType dtype = DType::kFloat32);

  static algo_cache::Explanation Explain(const Operation& operation);
  static std::string Chosen(const Operation& operation) { return Explain(operation).algorithm; }
  static algo_cache::Trial TrialOf(const Operation& operation, std::string_view algorithm);
  // How many times a counter of the stand-ins goes up.
  static int64_t Counted(const char* counter, const std::function<void()>& work);

  // Runs the body in a process of its own, for what cannot be undone.
  static void InNewProcess(const std::function<void()>& body);
};

// Makes a device current, as a host framework does.
class CurrentDevice {
 public:
  explicit CurrentDevice(Device device);
  ~CurrentDevice();
};

}  // namespace kernpick::testing
