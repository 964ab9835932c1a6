// layer_norm and batch_norm.
#include <algorithm>
#include <utility>

#include "ops/eager/autocast.h"
#include "ops/eager/checks.h"
#include "ops/eager/submit.h"

namespace kernpick::eager {
namespace {

using ops::MapFunction;
using ops::Reduction;

// The order of both operators' inputs.
enum Input { kX, kWeight, kBias, kMean, kVariance };

double ValuesPerStatistic(const Array& x, const Array& statistic) {
  return static_cast<double>(x.layout.elements()) /
         static_cast<double>(statistic.layout.elements());
}

// y = (x - mean) / sqrt(variance + epsilon) * weight + bias. If `measures`, the statistics are
// computed, over the dimensions in which they have size 1.
void Normalise(Calculator& c, Arrays in, bool measures, const Array& mean, const Array& variance,
               double epsilon, const Array& y) {
  const Array& x = *in[kX];
  const DType working = WorkingType(y.dtype);
  const Array centred = y.dtype == working ? y : c.Temporary(working, y.layout);
  const double count = ValuesPerStatistic(x, mean);
  if (measures) c.Reduce(Reduction::kSum, x, mean, count);
  c.Map(MapFunction::kSubtract, x, mean, centred);
  if (measures) {
    const Array squares = c.Temporary(working, y.layout);
    c.Map(MapFunction::kMultiply, centred, centred, squares);
    c.Reduce(Reduction::kSum, squares, variance, count);
  }
  const Array deviation = c.Temporary(working, Layout::RowMajor(variance.shape()));
  c.Map(MapFunction::kAdd, variance, epsilon, deviation);
  c.Map(MapFunction::kSqrt, deviation, 0.0, deviation);
  c.Map(MapFunction::kDivide, centred, deviation, centred);
  if (in[kWeight] != nullptr) c.Map(MapFunction::kMultiply, centred, *in[kWeight], centred);
  if (in[kBias] != nullptr) return c.Map(MapFunction::kAdd, centred, *in[kBias], y);
  if (centred.data != y.data) c.Copy(centred, y);
}

void* DenseFloats(Calculator& c, const Array* array) {
  return array != nullptr
             ? c.Conformed(*array, DType::kFloat32, Layout::RowMajor(array->shape())).data
             : nullptr;
}

ops::Norm ForLibrary(Calculator& c, Arrays in, const ops::Extents& extents, double epsilon,
                     const Array& y) {
  return {extents,
          epsilon,
          c.Conformed(*in[kX], DType::kFloat32, y.layout).data,
          DenseFloats(c, in[kWeight]),
          DenseFloats(c, in[kBias]),
          y.data};
}

absl::Status CheckEpsilon(std::string_view op, double epsilon) {
  return epsilon >= 0 ? absl::OkStatus()
                      : Invalid("{}: eps must not be negative, but it is {}", op, epsilon);
}

void RunLayerNorm(Calculator& c, Arrays in, const Array& y, int64_t normalised_rank,
                  double epsilon) {
  if (y.layout.elements() == 0) return;
  Dims reduced = y.shape();
  std::fill(reduced.end() - normalised_rank, reduced.end(), 1);
  const Layout statistics = Layout::RowMajor(reduced);
  if (const ops::Normalisers* const library = c.NormalisersFor(y)) {
    const ops::Extents rows = {statistics.elements(), y.layout.elements() / statistics.elements()};
    const ops::Norm norm = ForLibrary(c, in, rows, epsilon, y);
    if (!c.status().ok() || library->layer_norm(norm, c.threads())) return;
  }
  const DType working = WorkingType(y.dtype);
  Normalise(c, in, /*measures=*/true, c.Temporary(working, statistics),
            c.Temporary(working, statistics), epsilon, y);
}

struct BatchSettings {
  int64_t channel_axis;
  bool training;
  double momentum;
  double epsilon;
};

bool BatchNormInLibrary(Calculator& c, Arrays in, const BatchSettings& settings, const Array& mean,
                        const Array& variance, const Array& y) {
  const ops::Normalisers* const library = c.NormalisersFor(y);
  if (library == nullptr) return false;
  const ops::Norm norm =
      ForLibrary(c, in, ExtentsAround(y.layout, settings.channel_axis), settings.epsilon, y);
  void* const means = DenseFloats(c, &mean);
  void* const variances = DenseFloats(c, &variance);
  return c.status().ok() &&
         library->batch_norm(norm, settings.training, means, variances, c.threads());
}

// In training, the new value of each running statistic that is given follows y among the outputs.
void RunBatchNorm(Calculator& c, Arrays in, Arrays out, const BatchSettings& settings) {
  const Array& y = *out[0];
  if (y.layout.elements() == 0) return;
  Dims shape(y.rank(), 1);
  shape[settings.channel_axis] = y.shape()[settings.channel_axis];
  const auto per_channel = [&] {
    return c.Temporary(WorkingType(y.dtype), Layout::RowMajor(shape));
  };
  const Array mean = settings.training ? per_channel() : *in[kMean];
  const Array variance = settings.training ? per_channel() : *in[kVariance];
  if (!BatchNormInLibrary(c, in, settings, mean, variance, y)) {
    Normalise(c, in, settings.training, mean, variance, settings.epsilon, y);
  }
  size_t next = 1;
  const auto track = [&](const Array* running, const Array& measured, double correction) {
    if (!settings.training || running == nullptr) return;
    const Array kept = c.Temporary(DType::kFloat64, measured.layout);
    const Array added = c.Temporary(DType::kFloat64, measured.layout);
    c.Map(MapFunction::kMultiply, *running, 1 - settings.momentum, kept);
    c.Map(MapFunction::kMultiply, measured, settings.momentum * correction, added);
    c.Map(MapFunction::kAdd, kept, added, *out[next++]);
  };
  const double values = ValuesPerStatistic(y, mean);
  track(in[kMean], mean, 1);
  track(in[kVariance], variance, values / (values - 1));
}

struct Channels {
  int64_t axis;
  Dims shape;            // Of a parameter that broadcasts to x.
  std::string_view why;  // For messages.
  bool follows_tag;

  // One value per channel: flat, or shaped as the format says.
  absl::StatusOr<View> Fit(std::string_view name, const Tensor* parameter) const {
    if (parameter == nullptr) return View();
    View view = parameter->stored();
    KP_RETURN_IF_ERROR(CheckFloating("batch_norm", name, view));
    const int64_t count = shape[axis];
    const bool is_tagged = follows_tag || parameter->format() == Format::kNhwc;
    if (view.shape() != Dims{count} && view.shape() != shape &&
        !(is_tagged && view.shape() == Dims{1, 1, 1, count})) {
      return Invalid("batch_norm: {} must have shape ({},) or {}, {}, not {}", name, count,
                     ShowShape(shape), why, ShowShape(view.shape()));
    }
    const int64_t stride =
        view.layout.strides[std::ranges::max_element(view.shape()) - view.shape().begin()];
    view.layout = {shape, Dims(shape.size(), 0)};
    view.layout.strides[axis] = stride;
    return view;
  }
};

Channels ChannelsOf(const Tensor& x, const View& logical) {
  Channels channels = {1, Dims(logical.rank(), 1), "as x is tagged NHWC",
                       x.format() == Format::kNhwc};
  if (logical.storage->owner == Storage::Owner::kLender) {
    channels.why = "as another library's array is NCHW";
  } else if (!channels.follows_tag) {
    const bool is_last = config::kBnFormat.Get() == config::BnFormat::kDim111c;
    channels.axis = is_last ? logical.rank() - 1 : 1;
    channels.why = is_last ? R"(as bn_format is "dim_111c")" : R"(as bn_format is "dim_1c11")";
  }
  channels.shape[channels.axis] = logical.shape()[channels.axis];
  return channels;
}

// This never waits, so no interruption comes between the two statistics: if either is another
// library's, the operator has run already.
absl::Status Replace(Tensor& running, View value, const Where& where) {
  value.layout = Layout::RowMajor(running.stored().shape());
  Tensor replacement(std::move(value), running.format());
  if (running.stored().is_foreign()) return Assign(running, {}, replacement, where);
  running = std::move(replacement);
  return absl::OkStatus();
}

absl::Status CheckStatistics(const Statistics& statistics, int64_t values_per_channel,
                             Device device) {
  if (!statistics.training) {
    if (statistics.running_mean != nullptr && statistics.running_variance != nullptr)
      return absl::OkStatus();
    return Invalid("batch_norm: running_mean and running_var are needed unless training");
  }
  for (const Tensor* running : {statistics.running_mean, statistics.running_variance}) {
    if (running == nullptr) continue;
    if (running->is_constant())
      return Invalid("batch_norm: training updates the running statistics, but one is a constant");
    if (running->device() != device) {
      return Invalid("batch_norm: training updates the running statistics, so they must be on {}",
                     device.Name());
    }
  }
  if (values_per_channel > 1) return absl::OkStatus();
  return Invalid("batch_norm: training needs more than one value per channel, not {}",
                 values_per_channel);
}

}  // namespace

absl::StatusOr<Tensor> LayerNorm(const Tensor& x, const Dims& normalized_shape,
                                 const NormParams& params, Where where) {
  constexpr std::string_view kOp = "layer_norm";
  const Order order = Order::Shown();
  const int64_t rank = std::ssize(normalized_shape);
  Operation operation = {
      .name = kOp,
      .inputs = {order.See(x), SeeIfGiven(order, params.weight), SeeIfGiven(order, params.bias)},
      .run = [rank, epsilon = params.epsilon](Calculator& c, Arrays in, Arrays out) {
        RunLayerNorm(c, in, *out[0], rank, epsilon);
      }};
  const Dims shape = operation.inputs[kX].shape();
  KP_RETURN_IF_ERROR(CheckEpsilon(kOp, params.epsilon));
  KP_RETURN_IF_ERROR(CheckFloating(kOp, "input", operation.inputs[kX]));
  if (rank == 0 || rank > std::ssize(shape) ||
      Dims(shape.end() - rank, shape.end()) != normalized_shape) {
    return Invalid(
        "layer_norm: normalized_shape {} must be the last dimensions of the input's shape {}",
        ShowShape(normalized_shape), ShowShape(shape));
  }
  for (const auto& [input, name] : {std::pair(kWeight, "weight"), {kBias, "bias"}}) {
    const View& parameter = operation.inputs[input];
    KP_RETURN_IF_ERROR(CheckFloating(kOp, name, parameter));
    if (parameter && parameter.shape() != normalized_shape) {
      return Invalid("layer_norm: {} must have shape {}, not {}", name, ShowShape(normalized_shape),
                     ShowShape(parameter.shape()));
    }
  }
  KP_ASSIGN_OR_RETURN(
      View result, Submit(std::move(operation), Raised(x.dtype()), Layout::RowMajor(shape), where));
  return order.Tag(std::move(result), x.format());
}

absl::StatusOr<Tensor> BatchNorm(const Tensor& x, const Statistics& statistics,
                                 const NormParams& params, Where where) {
  constexpr std::string_view kOp = "batch_norm";
  const View input = Order::Logical().See(x);
  KP_RETURN_IF_ERROR(CheckEpsilon(kOp, params.epsilon));
  KP_RETURN_IF_ERROR(CheckFloating(kOp, "input", input));
  if (input.rank() < 2)
    return Invalid("batch_norm: input needs a batch and channels, but has shape {}",
                   ShowShape(input.shape()));
  const Channels channels = ChannelsOf(x, input);
  Operation operation = {
      .name = kOp,
      .inputs = {input},
      .run = [settings = BatchSettings{channels.axis, statistics.training, statistics.momentum,
                                       params.epsilon}](Calculator& c, Arrays in, Arrays out) {
        RunBatchNorm(c, in, out, settings);
      }};
  for (const auto& [name, parameter] : {std::pair("weight", params.weight),
                                        {"bias", params.bias},
                                        {"running_mean", statistics.running_mean},
                                        {"running_var", statistics.running_variance}}) {
    KP_ASSIGN_OR_RETURN(operation.inputs.emplace_back(), channels.Fit(name, parameter));
  }
  const Device device = DeviceOf(operation.inputs);
  const int64_t values =
      input.layout.elements() / std::max<int64_t>(channels.shape[channels.axis], 1);
  KP_RETURN_IF_ERROR(CheckStatistics(statistics, values, device));
  operation.outputs.push_back(
      View::Fresh(Raised(input.dtype), Layout::DenseLike(input.layout), device));
  absl::InlinedVector<Tensor*, 2> tracked;
  for (Tensor* running : {statistics.running_mean, statistics.running_variance}) {
    if (!statistics.training || running == nullptr) continue;
    tracked.push_back(running);
    operation.outputs.push_back(
        View::Fresh(running->dtype(), Layout::RowMajor(channels.shape), device));
  }
  KP_RETURN_IF_ERROR(Submit(operation, where));
  for (size_t i = 0; i < tracked.size(); ++i)
    KP_RETURN_IF_ERROR(Replace(*tracked[i], operation.outputs[i + 1], where));
  return Order::Logical().Tag(operation.outputs[0], x.format());
}

}  // namespace kernpick::eager
