#include "ops/check/bench.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <utility>
#include <vector>

#include "absl/cleanup/cleanup.h"
#include "ops/check/checksums.h"
#include "ops/check/elements.h"
#include "ops/check/guarded_buffer.h"
#include "ops/check/hard_inputs.h"
#include "ops/check/sampling.h"
#include "ops/core/operator.h"
#include "ops/runtime/packed_forms.h"

namespace kernpick::ops {
namespace {

using algo_cache::ReferenceSum;
using algo_cache::Sample;
using Samples = absl::StatusOr<std::vector<Sample>>;

// How many terms the reference takes for every candidate, and for a user's.
constexpr int64_t kSampledTerms = int64_t{1} << 20;
constexpr int64_t kThoroughTerms = int64_t{1} << 26;
constexpr int64_t kMostThoroughSamples = int64_t{1} << 18;
constexpr int64_t kHardSamples = 64;
// Past this, a kernel packs the weights anew before each of its turns.
constexpr int64_t kMostPackedBytes = int64_t{96} << 20;

// Some elements of one output.
struct Expected {
  size_t output = 0;
  std::vector<int64_t> offsets;
  std::vector<ReferenceSum> sums;
};

class Bench final : public algo_cache::Testbed {
 public:
  Bench(const Description& description, Backend& backend, Fallback fallback)
      : description_(description.Unfinished()),
        epilogue_(description.epilogue),
        op_(*description.op),
        dtype_(description.dtype),
        backend_(backend),
        fallback_(std::move(fallback)) {}

  absl::Status SetUp(int64_t samples) {
    KP_RETURN_IF_ERROR(backend_.RefuseUnderCapture("measure"));
    const auto add = [&](std::vector<GuardedBuffer>& buffers, auto& address,
                         const TensorSpec& tensor) {
      GuardedBuffer& buffer =
          buffers.emplace_back(backend_, *instruments_, description_.TypeOf(tensor));
      KP_RETURN_IF_ERROR(buffer.Resize(tensor.span() * ElementBytes(buffer.dtype())));
      address = buffer.data();
      return absl::OkStatus();
    };
    for (const TensorSpec& input : description_.inputs)
      KP_RETURN_IF_ERROR(add(inputs_, operands_.inputs.emplace_back(), input));
    if (description_.epilogue.bias)
      KP_RETURN_IF_ERROR(
          add(inputs_, operands_.bias, TensorSpec::Dense({description_.bias_size()})));
    if (epilogue_.scale) {
      auto per_channel = TensorSpec::Dense({channel_extents().length});
      per_channel.is_wide = true;
      KP_RETURN_IF_ERROR(add(inputs_, finishing_.scale, per_channel));
      KP_RETURN_IF_ERROR(add(inputs_, finishing_.shift, per_channel));
    }
    if (epilogue_.residual)
      KP_RETURN_IF_ERROR(add(inputs_, finishing_.residual, description_.output()));
    // A steep one could overflow.
    finishing_.activation = {epilogue_.activation.kind,
                             std::clamp(epilogue_.activation.slope, -1.0, 1.0)};
    for (const TensorSpec& output : description_.outputs)
      KP_RETURN_IF_ERROR(add(outputs_, operands_.outputs.emplace_back(), output));
    KP_RETURN_IF_ERROR(FillInputs());
    KP_ASSIGN_OR_RETURN(inputs_hash_, Hash(inputs_, /*with_guards=*/true));
    if (samples == 0) samples = std::clamp<int64_t>(kSampledTerms / terms_per_output(), 32, 512);
    KP_ASSIGN_OR_RETURN(expected_, SampleReference(samples));
    return absl::OkStatus();
  }

  absl::StatusOr<algo_cache::Observation> Observe(const algo_cache::Plan& plan) override {
    const auto& kernel = static_cast<const Kernel&>(plan);
    packed_.erase(&kernel);  // An earlier kernel may have had this address.
    algo_cache::Observation seen;
    KP_RETURN_IF_ERROR(kernel.is_fused ? WatchNans(kernel, seen)
                                       : Watch(kernel, {}, expected_, seen));
    if (!epilogue_.finishes()) return seen;
    observed_ = &kernel;
    KP_ASSIGN_OR_RETURN(const Expected finished, Finished(expected_[0]));
    KP_RETURN_IF_ERROR(Watch(kernel, finishing_, {finished}, seen));
    return seen;
  }

  Samples SampleOnHardInputs(const algo_cache::Plan& plan) override {
    if ((op_.sum_of_products == nullptr && op_.plant == nullptr) ||
        !backend_.kind().has_host_memory)
      return std::vector<Sample>();
    const auto& kernel = static_cast<const Kernel&>(plan);
    const HardInputs hard(description_, operands_);
    if (hard_expected_.empty()) {
      KP_ASSIGN_OR_RETURN(hard_expected_, op_.plant != nullptr ? SampleReference(kHardSamples)
                                                               : SumProducts(hard.Watched()));
    }
    // The weights differ meanwhile.
    packed_.erase(&kernel);
    const absl::Cleanup unpack = [&] { packed_.erase(&kernel); };
    KP_ASSIGN_OR_RETURN(Operands operands, MakeReady(kernel));
    if (kernel.is_fused) operands.finishing = finishing_;
    const absl::Status ran = kernel.Run(backend_, operands, workspace_.data());
    if (IsDeclined(ran)) return std::vector<Sample>();
    KP_RETURN_IF_ERROR(ran);
    if (!kernel.is_fused) return Compare(hard_expected_);
    KP_ASSIGN_OR_RETURN(const Expected finished, Finished(hard_expected_[0]));
    return Compare({finished});
  }

  absl::StatusOr<double> Time(const algo_cache::Plan& plan, int runs) override {
    const auto& kernel = static_cast<const Kernel&>(plan);
    KP_ASSIGN_OR_RETURN(Operands operands, MakeReady(kernel));
    operands.finishing = finishing_;
    const int64_t packed_bytes = kernel.memory.packed_bytes;
    std::vector<Instruments::Bytes> cold = {
        {static_cast<const std::byte*>(operands.packed), static_cast<size_t>(packed_bytes)}};
    // A packed form that is smaller than the weights is only a note on them.
    if (description_.inputs.size() > 1 && packed_bytes < inputs_[1].bytes())
      cold.emplace_back(inputs_[1].data(), inputs_[1].bytes());
    for (const GuardedBuffer* activation : {&inputs_[0], &outputs_[0]})
      cold.emplace_back(activation->data(), activation->bytes());
    return instruments_->Time([&] { return Run(kernel, operands); }, runs, cold);
  }

  bool WasDisturbed() const override { return instruments_->WasDisturbed(); }

  absl::StatusOr<uint64_t> HashOutput() override { return Hash(outputs_, /*with_guards=*/false); }

  Samples ChecksumOutput() override {
    if (!epilogue_.finishes()) return ChecksumUnfinished();
    KP_ASSIGN_OR_RETURN(Operands operands, MakeReady(*observed_));
    KP_RETURN_IF_ERROR(Run(*observed_, operands));
    Samples checksums = ChecksumUnfinished();
    operands.finishing = finishing_;
    KP_RETURN_IF_ERROR(Run(*observed_, operands));
    return checksums;
  }

 private:
  struct Packed {
    std::shared_ptr<std::byte> data;
    int64_t bytes = 0;
  };

  int64_t terms_per_output() const { return op_.reduction_length(description_); }

  Samples ChecksumUnfinished() {
    if (op_.sum_of_products == nullptr) {
      if (thorough_.empty()) {
        KP_ASSIGN_OR_RETURN(
            thorough_, SampleReference(std::clamp<int64_t>(kThoroughTerms / terms_per_output(), 1,
                                                           kMostThoroughSamples)));
      }
      return CompareEvenly(thorough_);
    }
    std::vector<Buffer> copies;
    KP_ASSIGN_OR_RETURN(const Operands host, OnHost(copies));
    if (checksums_.empty()) checksums_ = ExpectedChecksums(description_, host);
    std::vector<Sample> samples;
    for (const double actual : ActualChecksums(description_, host))
      samples.push_back({actual, checksums_[samples.size()]});
    return samples;
  }

  Extents channel_extents() const {
    return Extents::Around(description_.output(), description_.channel_axis());
  }

  // Runs the kernel once, and adds to what has been seen.
  absl::Status Watch(const Kernel& kernel, const Finishing& finishing,
                     const std::vector<Expected>& expected, algo_cache::Observation& seen) {
    KP_ASSIGN_OR_RETURN(Operands operands, MakeReady(kernel));
    operands.finishing = finishing;
    KP_RETURN_IF_ERROR(workspace_.Poison());
    for (const GuardedBuffer& output : outputs_) KP_RETURN_IF_ERROR(output.Poison());
    const absl::Status ran = Run(kernel, operands);

    KP_ASSIGN_OR_RETURN(const bool is_workspace_intact, workspace_.HasIntactGuards());
    seen.guards_intact &= is_workspace_intact;
    for (const GuardedBuffer& output : outputs_) {
      KP_ASSIGN_OR_RETURN(const bool is_intact, output.HasIntactGuards());
      KP_ASSIGN_OR_RETURN(const int64_t count, instruments_->CountNonFinite(output.elements()));
      seen.guards_intact &= is_intact;
      seen.non_finite_outputs += count;
    }
    KP_ASSIGN_OR_RETURN(const uint64_t inputs_hash, Hash(inputs_, /*with_guards=*/true));
    if (inputs_hash != inputs_hash_) {
      seen.inputs_unchanged = false;
      KP_RETURN_IF_ERROR(FillInputs());
    }
    KP_RETURN_IF_ERROR(ran);
    KP_ASSIGN_OR_RETURN(const std::vector<Sample> samples, CompareEvenly(expected));
    seen.samples.insert(seen.samples.end(), samples.begin(), samples.end());
    return absl::OkStatus();
  }

  // A library's activation may turn a NaN into a number. That would also hide a read of a guard.
  absl::Status WatchNans(const Kernel& kernel, algo_cache::Observation& seen) {
    if (!finishing_.activation) return absl::OkStatus();
    KP_ASSIGN_OR_RETURN(Operands operands, MakeReady(kernel));
    operands.finishing = finishing_;
    KP_RETURN_IF_ERROR(
        backend_.FillBytes(inputs_[0].data(), GuardedBuffer::kPoison, inputs_[0].bytes()));
    const auto sample = [&]() -> Samples {
      KP_RETURN_IF_ERROR(Run(kernel, operands));
      KP_ASSIGN_OR_RETURN(const auto expected, SampleReference(kHardSamples));
      return Compare(expected);
    };
    const Samples samples = sample();
    KP_RETURN_IF_ERROR(FillInputs());
    KP_RETURN_IF_ERROR(samples.status());
    seen.keeps_nans = std::ranges::all_of(*samples, [](const Sample& one) {
      return std::isnan(one.actual) || !std::isnan(one.expected.value);
    });
    return absl::OkStatus();
  }

  // No activation magnifies an error by much, so the terms stay the measure of it.
  absl::StatusOr<Expected> Finished(Expected expected) {
    const Extents extents = channel_extents();
    std::vector<int64_t> channels = expected.offsets;
    for (int64_t& channel : channels) channel = channel / extents.inner % extents.length;
    const auto read = [&](const void* data, DType dtype, const std::vector<int64_t>& offsets,
                          double absent) {
      return data != nullptr ? Take(data, dtype, offsets)
                             : std::vector<double>(offsets.size(), absent);
    };
    const DType wide = Finishing::ScaleType(dtype_);
    KP_ASSIGN_OR_RETURN(const auto scales, read(finishing_.scale, wide, channels, 1));
    KP_ASSIGN_OR_RETURN(const auto shifts, read(finishing_.shift, wide, channels, 0));
    KP_ASSIGN_OR_RETURN(const auto residuals,
                        read(finishing_.residual, dtype_, expected.offsets, 0));
    for (size_t i = 0; i < channels.size(); ++i) {
      ReferenceSum& sum = expected.sums[i];
      sum.value *= scales[i];
      sum.squared_terms *= scales[i] * scales[i];
      sum.magnitudes *= std::abs(scales[i]);
      sum.has_fractions |= finishing_.activation && !finishing_.activation.clamps();
      sum.Add(shifts[i]);
      sum.Add(residuals[i]);
      sum.value = finishing_.activation(sum.value);
    }
    return expected;
  }

  // Sizes the workspace, and packs the weights if the kernel wants that.
  absl::StatusOr<Operands> MakeReady(const Kernel& kernel) {
    KP_RETURN_IF_ERROR(workspace_.Resize(kernel.memory.scratch_bytes));
    const int64_t bytes = kernel.memory.packed_bytes;
    if (bytes == 0) return operands_;
    if (!packed_.contains(&kernel)) {
      int64_t held = bytes;
      for (const auto& [owner, packed] : packed_) held += packed.bytes;
      if (held > kMostPackedBytes) packed_.clear();
      KP_ASSIGN_OR_RETURN(const std::shared_ptr<std::byte> data, instruments_->Allocate(bytes));
      KP_RETURN_IF_ERROR(kernel.Pack(operands_.weights(), data.get(), workspace_.data()));
      packed_[&kernel] = {data, bytes};
    }
    Operands operands = operands_;
    operands.packed = packed_[&kernel].data.get();
    return operands;
  }

  absl::Status Run(const Kernel& kernel, const Operands& operands) {
    absl::Status status = kernel.Run(backend_, operands, workspace_.data());
    if (!IsDeclined(status)) return status;
    Operands unpacked = operands;
    unpacked.packed = nullptr;
    return fallback_(unpacked, &fallback_forms_);
  }

  // NaNs lie around each input, so that reading past one shows in the output.
  absl::Status FillInputs() const {
    int64_t seed = 0;
    for (const GuardedBuffer& input : inputs_) {
      KP_RETURN_IF_ERROR(input.SetGuards(GuardedBuffer::kPoison));
      KP_RETURN_IF_ERROR(instruments_->FillRandom(input.elements(), seed));
      seed += input.elements().count;
    }
    return op_.temper != nullptr ? op_.temper(description_, operands_, backend_) : absl::OkStatus();
  }

  absl::StatusOr<uint64_t> Hash(const std::vector<GuardedBuffer>& buffers, bool with_guards) const {
    uint64_t all = 0;
    for (const GuardedBuffer& buffer : buffers) {
      KP_ASSIGN_OR_RETURN(const uint64_t one, instruments_->Hash(buffer.elements(with_guards)));
      all = Random(all) ^ one;
    }
    return all;
  }

  // The operands themselves if the host can read them; else they lie in `copies`.
  absl::StatusOr<Operands> OnHost(std::vector<Buffer>& copies) const {
    Operands host = operands_;
    if (backend_.kind().has_host_memory) return host;
    const auto fetch = [&](const GuardedBuffer& from, auto& address) {
      KP_ASSIGN_OR_RETURN(copies.emplace_back(), Buffer::AllocateUnpooled(from.bytes()));
      address = copies.back().data();
      return backend_.Download(from.data(), copies.back().data(), from.bytes());
    };
    for (size_t i = 0; i < host.inputs.size() + (host.bias != nullptr ? 1 : 0); ++i)
      KP_RETURN_IF_ERROR(fetch(inputs_[i], i < host.inputs.size() ? host.inputs[i] : host.bias));
    for (size_t i = 0; i < outputs_.size(); ++i)
      KP_RETURN_IF_ERROR(fetch(outputs_[i], host.outputs[i]));
    return host;
  }

  absl::StatusOr<std::vector<Expected>> SumProducts(const std::vector<int64_t>& elements) const {
    Expected expected;
    std::vector<Terms> terms;
    for (const int64_t flat : elements)
      expected.offsets.push_back(terms.emplace_back(TermsOf(description_, flat)).output);
    KP_ASSIGN_OR_RETURN(expected.sums, instruments_->Sum(terms, dtype_, operands_));
    return std::vector{std::move(expected)};
  }

  absl::StatusOr<std::vector<Expected>> SampleReference(int64_t samples) const {
    if (op_.sum_of_products != nullptr)
      return SumProducts(SampleIndices(samples, description_.output().elements()));
    std::vector<Buffer> copies;
    KP_ASSIGN_OR_RETURN(const Operands host, OnHost(copies));
    const Layout bias = description_.SpreadBias();
    std::vector<Expected> all;
    while (all.size() < outputs_.size()) all.emplace_back(all.size());
    for (auto [output, flat, sum] : op_.reference(description_, host, samples)) {
      if (output == 0 && host.bias != nullptr)
        sum.Add(LoadElement(dtype_, host.bias, bias.OffsetOf(flat)));
      all[output].offsets.push_back(description_.outputs[output].OffsetOf(flat));
      all[output].sums.push_back(sum);
    }
    return all;
  }

  // Scaled so that an output of large numbers cannot hide the errors in one of small numbers.
  Samples CompareEvenly(const std::vector<Expected>& all) {
    KP_ASSIGN_OR_RETURN(std::vector<Sample> samples, Compare(all));
    if (all.size() == 1) return samples;
    std::span<Sample> rest = samples;
    for (const Expected& expected : all) {
      double squares = 0;
      for (const ReferenceSum& sum : expected.sums)
        squares += std::max(sum.value * sum.value, sum.squared_terms);
      const double factor = squares > 0 ? 1 / std::sqrt(squares) : 1;
      for (Sample& sample : rest.first(expected.sums.size())) {
        sample.actual *= factor;
        sample.expected.value *= factor;
        sample.expected.squared_terms *= factor * factor;
      }
      rest = rest.subspan(expected.sums.size());
    }
    return samples;
  }

  Samples Compare(const std::vector<Expected>& all) {
    std::vector<Sample> samples;
    for (const auto& [output, offsets, sums] : all) {
      KP_ASSIGN_OR_RETURN(const std::vector<double> values,
                          Take(outputs_[output].data(), outputs_[output].dtype(), offsets));
      for (size_t i = 0; i < sums.size(); ++i) samples.push_back({values[i], sums[i]});
    }
    return samples;
  }

  // Gathers the elements on the device, so that only they travel.
  absl::StatusOr<std::vector<double>> Take(const void* data, DType dtype,
                                           const std::vector<int64_t>& offsets) {
    const int64_t count = std::ssize(offsets);
    const int64_t index_bytes = count * ElementBytes(DType::kInt64);
    KP_RETURN_IF_ERROR(gathered_.Resize(2 * index_bytes));
    const Layout line = Layout::RowMajor({count});
    const int64_t span = offsets.empty() ? 0 : std::ranges::max(offsets) + 1;
    const Array from = {const_cast<void*>(data), dtype, Layout::RowMajor({span})};
    const Array indices = {gathered_.data(), DType::kInt64, line};
    const Array to = {gathered_.data() + index_bytes, dtype, line};
    std::vector<double> stored(count);  // Room for any dtype.
    KP_RETURN_IF_ERROR(backend_.Upload(offsets.data(), indices.data, index_bytes));
    KP_RETURN_IF_ERROR(
        backend_.Run(Gather{{.length = span}, count, /*per_element=*/false, from, indices, to}));
    KP_RETURN_IF_ERROR(backend_.Download(to.data, stored.data(), count * ElementBytes(dtype)));
    std::vector<double> values(count);
    for (int64_t i = 0; i < count; ++i) values[i] = LoadElement(dtype, stored.data(), i);
    return values;
  }

  Description description_;  // Without the finishing, which could hide a fault.
  Epilogue epilogue_;
  const Operator& op_;
  DType dtype_;
  Backend& backend_;
  Fallback fallback_;
  std::unique_ptr<Instruments> instruments_ = backend_.MakeInstruments(description_.OperandBytes());
  std::vector<GuardedBuffer> inputs_;  // Then the bias, and the finishing's.
  std::vector<GuardedBuffer> outputs_;
  GuardedBuffer workspace_{backend_, *instruments_};
  GuardedBuffer gathered_{backend_, *instruments_};
  Operands operands_;
  Finishing finishing_;
  const Kernel* observed_ = nullptr;  // The last one.
  uint64_t inputs_hash_ = 0;
  std::vector<Expected> expected_;
  std::vector<Expected> hard_expected_;
  std::vector<Expected> thorough_;
  std::vector<ReferenceSum> checksums_;
  std::map<const Kernel*, Packed> packed_;
  PackedForms fallback_forms_;
};

}  // namespace

algo_cache::Numerics NumericsOf(const Description& description, const DeviceKind& kind) {
  using enum algo_cache::FloatFormat;
  constexpr std::array kFormats = {kFloat32, kFloat16, kBfloat16, kFloat64};  // As DType.
  return {kFormats.at(static_cast<size_t>(description.dtype)),
          description.op->reduction_length(description), kind.has_running_sums};
}

absl::StatusOr<std::unique_ptr<algo_cache::Testbed>> MakeBench(const Description& description,
                                                               Backend& backend, Fallback fallback,
                                                               int64_t samples) {
  auto bench = std::make_unique<Bench>(description, backend, std::move(fallback));
  KP_RETURN_IF_ERROR(bench->SetUp(samples));
  return bench;
}

}  // namespace kernpick::ops
