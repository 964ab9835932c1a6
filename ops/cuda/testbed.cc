#include "ops/cuda/testbed.h"

#include <algorithm>
#include <array>
#include <bit>
#include <utility>
#include <vector>

#include "ops/cuda/copy.h"
#include "ops/cuda/launcher.h"
#include "ops/cuda/plan.h"
#include "ops/runtime/buffer.h"

namespace kernpick::cuda {
namespace {

using kernels::kGuardBytes;
using kernels::Mismatches;

// Writing twice the cache's size evicts all of it. It also keeps the GPU busy while the host
// enqueues the timed work, so the events do not measure the host.
constexpr int64_t kEvictedCaches = 2;
constexpr int64_t kTermsPerLane = 256;
constexpr int64_t kMostLanes = 1024;

class GuardedBuffer {
 public:
  explicit GuardedBuffer(const Session& session) : session_(session) {}
  ~GuardedBuffer() { allocation_.Free(session_.stream()); }
  GuardedBuffer(const GuardedBuffer&) = delete;
  GuardedBuffer& operator=(const GuardedBuffer&) = delete;

  absl::Status Allocate(int64_t bytes) {
    KP_ASSIGN_OR_RETURN(allocation_, session_.Allocate(bytes + 2 * kGuardBytes));
    return absl::OkStatus();
  }

  absl::Status Poison() const {
    return FillBytes(session_, allocation_.data(), kernels::kPoison, allocation_.bytes());
  }

  std::byte* data() const { return allocation_.data() + kGuardBytes; }
  kernels::Address address() const { return AddressOf(data()); }
  int64_t bytes() const { return allocation_.bytes() - 2 * kGuardBytes; }

 private:
  const Session& session_;
  Allocation allocation_;
};

class DeviceTestbed : public algo_cache::Testbed {
 public:
  DeviceTestbed(const Session& session, const ops::TestbedSpec& spec)
      : session_(session), dtype_(spec.layouts.dtype), checksums_(spec.checksums) {}

  absl::Status SetUp(const ops::TestbedSpec& spec) {
    const ops::OperandLayouts& layouts = spec.layouts;
    const std::array<int64_t, 3> counts = {layouts.input.span(), layouts.weights.span(),
                                           layouts.bias_size};
    for (size_t i = 0; i < inputs_.size(); ++i) {
      KP_RETURN_IF_ERROR(inputs_[i].Allocate(counts[i] * ElementBytes(dtype_)));
    }
    KP_RETURN_IF_ERROR(output_.Allocate(layouts.output.span() * ElementBytes(dtype_)));
    operands_ = {inputs_[0].data(), inputs_[1].data(),
                 layouts.bias_size != 0 ? inputs_[2].data() : nullptr, output_.data()};
    KP_RETURN_IF_ERROR(FillInputs());
    KP_RETURN_IF_ERROR(ComputeReference(spec.SampleTerms()));
    return findings_.Allocate(static_cast<int64_t>(sizeof(Counts)) + 8 * std::ssize(expected_));
  }

  absl::StatusOr<algo_cache::Observation> Observe(const algo_cache::Plan& any_plan) override {
    const auto& plan = static_cast<const Plan&>(any_plan);
    KP_RETURN_IF_ERROR(CheckHealth());
    GuardedBuffer workspace(session_);
    KP_RETURN_IF_ERROR(workspace.Allocate(plan.workspace_bytes()));
    KP_RETURN_IF_ERROR(workspace.Poison());
    KP_RETURN_IF_ERROR(output_.Poison());
    const absl::Status ran = plan.Run(session_, operands_, workspace.data());
    KP_ASSIGN_OR_RETURN(algo_cache::Observation observation, Inspect(workspace));
    if (!observation.inputs_unchanged) KP_RETURN_IF_ERROR(FillInputs());
    KP_RETURN_IF_ERROR(ran);
    return observation;
  }

  absl::StatusOr<double> Time(const algo_cache::Plan& any_plan, int runs) override {
    const auto& plan = static_cast<const Plan&>(any_plan);
    KP_RETURN_IF_ERROR(CheckHealth());
    GuardedBuffer workspace(session_);
    GuardedBuffer evictor(session_);
    KP_RETURN_IF_ERROR(workspace.Allocate(plan.workspace_bytes()));
    KP_RETURN_IF_ERROR(evictor.Allocate(kEvictedCaches * session_.gpu().properties.l2_bytes));
    while (std::ssize(laps_) < runs) {
      Lap lap;
      KP_ASSIGN_OR_RETURN(lap.start, Event::Create(session_.gpu(), Event::Kind::kTiming));
      KP_ASSIGN_OR_RETURN(lap.stop, Event::Create(session_.gpu(), Event::Kind::kTiming));
      laps_.push_back(std::move(lap));
    }
    const std::span<const Lap> laps = std::span(laps_).first(runs);
    for (const Lap& lap : laps) {
      KP_RETURN_IF_ERROR(evictor.Poison());
      KP_RETURN_IF_ERROR(KP_CU(cuEventRecord, lap.start->handle(), session_.stream().handle()));
      KP_RETURN_IF_ERROR(plan.Run(session_, operands_, workspace.data()));
      KP_RETURN_IF_ERROR(KP_CU(cuEventRecord, lap.stop->handle(), session_.stream().handle()));
    }
    KP_RETURN_IF_ERROR(laps.back().stop->Wait());
    double seconds = 0;
    for (const Lap& lap : laps) {
      float milliseconds = 0;
      KP_RETURN_IF_ERROR(
          KP_CU(cuEventElapsedTime, &milliseconds, lap.start->handle(), lap.stop->handle()));
      seconds += milliseconds / 1e3;
    }
    return seconds / runs;
  }

  absl::StatusOr<uint64_t> HashOutput() override {
    uint64_t hash = 0;
    KP_RETURN_IF_ERROR(FillBytes(session_, findings_.data(), 0, sizeof(hash)));
    KP_RETURN_IF_ERROR(
        Launch(session_, kernels::HashArguments{output_.address(), ElementsOf(output_).count,
                                                findings_.address(), ElementOf(dtype_)}));
    KP_RETURN_IF_ERROR(Download(session_, findings_.data(), &hash, sizeof(hash)));
    return hash;
  }

  absl::StatusOr<std::vector<algo_cache::Sample>> ChecksumOutput() override {
    std::array<Buffer, 4> copies;
    for (size_t i = 0; i < copies.size(); ++i) {
      const GuardedBuffer& operand = i < inputs_.size() ? inputs_[i] : output_;
      if (operand.bytes() == 0) continue;
      KP_ASSIGN_OR_RETURN(copies[i], Buffer::AllocateUnpooled(operand.bytes()));
      KP_RETURN_IF_ERROR(Download(session_, operand.data(), copies[i].data(), operand.bytes()));
    }
    return checksums_.Of({copies[0].data(), copies[1].data(), copies[2].data(), copies[3].data()});
  }

 private:
  struct Lap {
    std::unique_ptr<Event> start;
    std::unique_ptr<Event> stop;
  };
  // The start of `findings_`. Each sample's output follows, as a double.
  struct Counts {
    Mismatches inputs;
    Mismatches outputs;
  };

  kernels::FillArguments ElementsOf(const GuardedBuffer& buffer, int64_t seed = 0) const {
    return {buffer.address(), buffer.bytes() / ElementBytes(dtype_), seed * kMostElements,
            ElementOf(dtype_)};
  }

  // NaNs lie around each input, so that reading past one shows in the output.
  absl::Status FillInputs() const {
    for (int64_t i = 0; i < std::ssize(inputs_); ++i) {
      KP_RETURN_IF_ERROR(inputs_[i].Poison());
      KP_RETURN_IF_ERROR(Launch(session_, ElementsOf(inputs_[i], i)));
    }
    return absl::OkStatus();
  }

  // On the device, as a filter gradient has millions of terms per output.
  absl::Status ComputeReference(const std::vector<ops::Terms>& samples) {
    static_assert(sizeof(ops::Terms) == sizeof(kernels::Terms));
    int64_t longest = 0;
    for (const ops::Terms& terms : samples) longest = std::max(longest, terms.count());
    const int64_t lanes = std::clamp<int64_t>(longest / kTermsPerLane, 1, kMostLanes);
    std::vector<kernels::PartialSum> partials(samples.size() * lanes);
    GuardedBuffer sums(session_);
    KP_RETURN_IF_ERROR(sums.Allocate(std::ssize(std::as_bytes(std::span(partials)))));
    KP_RETURN_IF_ERROR(terms_.Allocate(std::ssize(std::as_bytes(std::span(samples)))));
    KP_RETURN_IF_ERROR(Upload(session_, samples.data(), terms_.data(), terms_.bytes()));
    KP_RETURN_IF_ERROR(
        Launch(session_, kernels::SumArguments{.terms = terms_.address(),
                                               .samples = std::ssize(samples),
                                               .lanes = lanes,
                                               .input = AddressOf(operands_.input),
                                               .weights = AddressOf(operands_.weights),
                                               .bias = AddressOf(operands_.bias),
                                               .sums = sums.address(),
                                               .type = ElementOf(dtype_)}));
    KP_RETURN_IF_ERROR(Download(session_, sums.data(), partials.data(), sums.bytes()));
    expected_.resize(samples.size());
    for (size_t i = 0; i < partials.size(); ++i) {
      expected_[i / lanes].value += partials[i].value;
      expected_[i / lanes].squared_terms += partials[i].squared_terms;
    }
    return absl::OkStatus();
  }

  absl::StatusOr<algo_cache::Observation> Inspect(const GuardedBuffer& workspace) const {
    const auto compare = [&](kernels::FillArguments elements, int64_t bytes, bool is_input) {
      const size_t counts = is_input ? offsetof(Counts, inputs) : offsetof(Counts, outputs);
      return Launch(session_, kernels::CompareArguments{elements, is_input ? 0 : 1, bytes,
                                                        findings_.address() + counts});
    };
    KP_RETURN_IF_ERROR(FillBytes(session_, findings_.data(), 0, sizeof(Counts)));
    for (int64_t i = 0; i < std::ssize(inputs_); ++i) {
      KP_RETURN_IF_ERROR(compare(ElementsOf(inputs_[i], i), inputs_[i].bytes(), true));
    }
    KP_RETURN_IF_ERROR(compare(ElementsOf(output_), output_.bytes(), false));
    KP_RETURN_IF_ERROR(compare({workspace.address()}, workspace.bytes(), false));
    KP_RETURN_IF_ERROR(
        Launch(session_,
               kernels::GatherArguments{terms_.address(), std::ssize(expected_), output_.address(),
                                        findings_.address() + sizeof(Counts), ElementOf(dtype_)}));
    constexpr size_t kCountWords = sizeof(Counts) / sizeof(double);
    std::vector<double> findings(kCountWords + expected_.size());
    KP_RETURN_IF_ERROR(Download(session_, findings_.data(), findings.data(), findings_.bytes()));
    std::array<double, kCountWords> words;
    std::copy_n(findings.begin(), kCountWords, words.begin());
    const auto counts = std::bit_cast<Counts>(words);
    algo_cache::Observation observation = {
        .non_finite_outputs = static_cast<int64_t>(counts.outputs.elements),
        .guards_intact = counts.outputs.guard_bytes == 0,
        .inputs_unchanged = counts.inputs.elements + counts.inputs.guard_bytes == 0};
    for (size_t i = 0; i < expected_.size(); ++i) {
      observation.samples.push_back({findings[kCountWords + i], expected_[i]});
    }
    return observation;
  }

  const Session& session_;
  DType dtype_;
  ops::Checksums checksums_;
  std::array<GuardedBuffer, 3> inputs_ = {GuardedBuffer(session_), GuardedBuffer(session_),
                                          GuardedBuffer(session_)};
  GuardedBuffer output_{session_};
  GuardedBuffer terms_{session_};
  GuardedBuffer findings_{session_};
  ops::Operands operands_;
  std::vector<algo_cache::ReferenceSum> expected_;
  std::vector<Lap> laps_;
};

}  // namespace

absl::StatusOr<std::unique_ptr<algo_cache::Testbed>> MakeTestbed(const Session& session,
                                                                 const ops::TestbedSpec& spec) {
  KP_RETURN_IF_ERROR(session.RefuseUnderCapture("measure"));
  auto testbed = std::make_unique<DeviceTestbed>(session, spec);
  KP_RETURN_IF_ERROR(testbed->SetUp(spec));
  return testbed;
}

}  // namespace kernpick::cuda
