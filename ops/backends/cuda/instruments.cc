#include "ops/check/instruments.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "ops/backends/cuda/launcher.h"

namespace kernpick::cuda {
namespace {

// Writing twice the cache's size evicts all of it. It also keeps the GPU busy while the host
// enqueues the timed work, so the events do not measure the host.
constexpr int64_t kEvictedCaches = 2;
constexpr int64_t kTermsPerLane = 256;
constexpr int64_t kMostLanes = 1024;

class CudaInstruments final : public ops::Instruments {
 public:
  explicit CudaInstruments(Session& session) : session_(session) {}

  absl::StatusOr<std::shared_ptr<std::byte>> Allocate(int64_t bytes) override {
    KP_RETURN_IF_ERROR(CheckHealth());
    KP_ASSIGN_OR_RETURN(Allocation allocation, session_.Allocate(bytes));
    return std::shared_ptr<std::byte>(
        allocation.data(),
        [allocation, stream = session_.stream()](std::byte*) mutable { allocation.Free(stream); });
  }

  absl::Status FillRandom(const Elements& elements, int64_t seed) override {
    return LaunchKernel(session_, kernels::FillArguments{AddressOf(elements.data), elements.count,
                                                         seed, ElementOf(elements.dtype)});
  }

  absl::StatusOr<uint64_t> Hash(const Elements& elements) override { return Scan(elements, false); }
  absl::StatusOr<int64_t> CountNonFinite(const Elements& elements) override {
    return Scan(elements, true);
  }

  // On the device, as a filter gradient has millions of terms per output.
  absl::StatusOr<std::vector<algo_cache::ReferenceSum>> Sum(
      std::span<const ops::Terms> outputs, DType dtype, const ops::Operands& operands) override {
    static_assert(sizeof(ops::Terms) == sizeof(kernels::Terms));
    int64_t longest = 0;
    for (const ops::Terms& terms : outputs) longest = std::max(longest, terms.count());
    const int64_t lanes = std::clamp<int64_t>(longest / kTermsPerLane, 1, kMostLanes);
    std::vector<kernels::PartialSum> partials(outputs.size() * lanes);
    const int64_t sum_bytes = std::ssize(std::as_bytes(std::span(partials)));
    const int64_t term_bytes = std::ssize(std::as_bytes(outputs));
    KP_ASSIGN_OR_RETURN(const auto sums, Allocate(sum_bytes));
    KP_ASSIGN_OR_RETURN(const auto terms, Allocate(term_bytes));
    KP_RETURN_IF_ERROR(session_.Upload(outputs.data(), terms.get(), term_bytes));
    KP_RETURN_IF_ERROR(
        LaunchKernel(session_, kernels::SumArguments{.terms = AddressOf(terms.get()),
                                                     .samples = std::ssize(outputs),
                                                     .lanes = lanes,
                                                     .input = AddressOf(operands.input()),
                                                     .weights = AddressOf(operands.weights()),
                                                     .bias = AddressOf(operands.bias),
                                                     .sums = AddressOf(sums.get()),
                                                     .type = ElementOf(dtype)}));
    KP_RETURN_IF_ERROR(session_.Download(sums.get(), partials.data(), sum_bytes));
    std::vector<algo_cache::ReferenceSum> expected(outputs.size());
    for (size_t i = 0; i < partials.size(); ++i) {
      expected[i / lanes].value += partials[i].value;
      expected[i / lanes].squared_terms += partials[i].squared_terms;
    }
    return expected;
  }

  absl::StatusOr<double> Time(absl::FunctionRef<absl::Status()> run, int runs,
                              std::span<const Bytes> /*weights*/) override {
    const int64_t evicted_bytes = kEvictedCaches * session_.gpu().properties.l2_bytes;
    KP_ASSIGN_OR_RETURN(const auto evictor, Allocate(evicted_bytes));
    while (std::ssize(laps_) < runs) {
      Lap lap;
      KP_ASSIGN_OR_RETURN(lap.start, Event::Create(session_.gpu(), Event::Kind::kTiming));
      KP_ASSIGN_OR_RETURN(lap.stop, Event::Create(session_.gpu(), Event::Kind::kTiming));
      laps_.push_back(std::move(lap));
    }
    const std::span<const Lap> laps = std::span(laps_).first(runs);
    for (const Lap& lap : laps) {
      KP_RETURN_IF_ERROR(session_.FillBytes(evictor.get(), 0xFF, evicted_bytes));
      KP_RETURN_IF_ERROR(KP_CU(cuEventRecord, lap.start->handle(), session_.stream().handle()));
      KP_RETURN_IF_ERROR(run());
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

 private:
  struct Lap {
    std::unique_ptr<Event> start;
    std::unique_ptr<Event> stop;
  };

  absl::StatusOr<uint64_t> Scan(const Elements& elements, bool counts_non_finite) {
    uint64_t sum = 0;
    if (total_ == nullptr) {
      KP_ASSIGN_OR_RETURN(total_, Allocate(sizeof(sum)));
    }
    KP_RETURN_IF_ERROR(session_.FillBytes(total_.get(), 0, sizeof(sum)));
    KP_RETURN_IF_ERROR(LaunchKernel(
        session_,
        kernels::ScanArguments{AddressOf(elements.data), elements.count, AddressOf(total_.get()),
                               ElementOf(elements.dtype), counts_non_finite ? 1 : 0}));
    KP_RETURN_IF_ERROR(session_.Download(total_.get(), &sum, sizeof(sum)));
    return sum;
  }

  Session& session_;
  std::shared_ptr<std::byte> total_;
  std::vector<Lap> laps_;
};

}  // namespace

std::unique_ptr<ops::Instruments> Session::MakeInstruments(int64_t /*operand_bytes*/) {
  return std::make_unique<CudaInstruments>(*this);
}

}  // namespace kernpick::cuda
