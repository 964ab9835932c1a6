// The one argument of each kernel. NVRTC compiles this too, so it includes nothing.
#pragma once

namespace kernpick::cuda::kernels {

using Address = unsigned long long;
using Index = long long;

// As DType.
enum class Element : int { kFloat32, kFloat16, kBfloat16, kFloat64, kInt32, kInt64, kBool };

constexpr int kMostAxes = 8;
// A thread of the copy moves this many elements, which spreads the cost of finding them.
constexpr int kRun = 8;

struct CopyAxis {
  Index size;
  Index from_stride;  // In bytes.
  Index to_stride;
};

struct CopyArguments {
  Address from;
  Address to;
  Element from_type;
  Element to_type;
  int add;  // `to += from`, for one type.
  int rank;
  Index runs;
  CopyAxis axes[kMostAxes];  // Innermost first. One step along `run_axis` is a whole run.
  CopyAxis run;              // That axis, element by element.
  int run_axis;              // -1 for runs of one element.
};

// As ops::MapFunction.
enum class Function : int { kAdd, kSubtract, kMultiply, kDivide, kRelu, kExp, kLog, kSqrt };

struct MapOperand {
  Address data;  // Or 0, for the scalar.
  double scalar;
  Element type;
};

struct MapAxis {
  Index size;
  Index a_stride;  // In bytes.
  Index b_stride;
  Index out_stride;
};

struct MapArguments {
  MapOperand a;
  MapOperand b;
  Address out;
  Element out_type;
  Function function;
  int in_float64;
  int rank;
  Index count;
  MapAxis axes[kMostAxes];  // Innermost first.
};

// From [outer, length, inner] to [outer, lanes, inner]: a lane takes every lanes-th element.
struct ReduceArguments {
  Address from;
  Address to;
  Index outer;
  Index length;
  Index inner;
  Index lanes;
  double divisor;
  Element from_type;
  Element to_type;
  int is_max;
};

// As ops::Gather.
struct TakeArguments {
  Address from;
  Address indices;
  Address to;
  Index elements;
  Index length;
  Index count;
  Index inner;
  Element type;
  int per_element;
};

// As Activation::Kind.
enum class Activation : int {
  kNone,
  kRelu,
  kRelu6,
  kGelu,
  kGeluTanh,
  kSilu,
  kHardswish,
  kHardsigmoid,
  kSigmoid,
  kTanh,
  kLeakyRelu
};

inline constexpr Index kPacketBytes = 16;

// As ops::Finish. An absent part's address is 0.
struct FinishArguments {
  Address from;
  Address to;
  Address scale;
  Address shift;
  Address residual;
  Index elements;
  // So many come first. Each has one channel, or neighbouring ones. The rest go one by one.
  Index packets;
  Index length;
  Index inner;
  double slope;
  Activation activation;
  Element type;
};

// Uniform in [-1, 1). Element i depends on `seed + i` alone.
struct FillArguments {
  Address data;
  Index count;
  Index seed;
  Element type;
};

// Each element adds to `sum`, in any order: a hash of its bits and its place, or else 1 if it is
// not finite.
struct ScanArguments {
  Address data;
  Index count;
  Address sum;
  Element type;
  int counts_non_finite;
};

// As ops::Terms.
struct Terms {
  struct Loop {
    Index count;
    Index input_step;
    Index weights_step;
  };
  Index output;
  Index input;
  Index weights;
  Index bias;
  Loop loops[4];
};

struct PartialSum {
  double value;
  double squared_terms;
};

// Sums each sample's terms in float64, shared out among `lanes` PartialSums.
struct SumArguments {
  Address terms;
  Index samples;
  Index lanes;
  Address input;
  Address weights;
  Address bias;  // Or 0.
  Address sums;
  Element type;
};

}  // namespace kernpick::cuda::kernels
