// One call of any operator, without its data or its device. Making one seldom allocates.
#pragma once

#include <cstdint>
#include <string>

#include "absl/container/inlined_vector.h"
#include "config/registry.h"
#include "ops/runtime/activation.h"
#include "ops/runtime/dtype.h"
#include "ops/runtime/layout.h"

namespace kernpick::ops {

struct Operator;

// No stride is negative.
struct TensorSpec : Layout {
  // Where sizes are 1, the two dense forms have the same strides, yet they are two problems.
  enum class Form { kRowMajor, kChannelsLast, kStrided };

  static TensorSpec Dense(const Dims& shape, bool channels_last = false) {
    if (channels_last) return {ChannelsLast(shape), Form::kChannelsLast};
    return {RowMajor(shape), Form::kRowMajor};
  }
  bool is_channels_last() const { return form == Form::kChannelsLast; }

  Form form = Form::kStrided;
  bool is_wide = false;  // It is float32 where the call is of 16 bits.
};

// What follows the operator, on its first output: activation(sum + bias + residual).
struct Epilogue {
  // Whether it is more than a bias. That much is a Finishing.
  bool finishes() const { return scale || residual || activation; }
  // Each word starts with a space.
  std::string Text() const;

  bool bias = false;   // Along the operator's `bias_axis`.
  bool scale = false;  // A scale and a shift along that axis, in place of a bias.
  bool residual = false;
  Activation activation;
};

struct Description {
  const TensorSpec& input() const { return inputs[0]; }
  // The second input: the one that a kernel may pack, and that may be constant.
  const TensorSpec& weights() const { return inputs[1]; }
  const TensorSpec& output() const { return outputs[0]; }
  DType TypeOf(const TensorSpec& tensor) const {
    return tensor.is_wide && ElementBytes(dtype) == 2 ? DType::kFloat32 : dtype;
  }

  // What a provider is asked for: the same call without its Finishing.
  Description Unfinished() const;
  int64_t channel_axis() const;
  // 0 without a bias.
  int64_t bias_size() const;
  int64_t OperandBytes() const;
  // The dense bias, repeated to the output's shape.
  Layout SpreadBias() const;

  // Words that differ whenever ToText would.
  void AppendKey(config::Key& key) const;

  // The three lists are in the order in which the operator names them, but for optional inputs that
  // are absent. The outputs are dense.
  const Operator* op = nullptr;
  DType dtype = DType::kFloat32;
  absl::InlinedVector<TensorSpec, 4> inputs;
  absl::InlinedVector<TensorSpec, 1> outputs;
  absl::InlinedVector<Dims, 4> attributes;
  Epilogue epilogue;
  bool constant_weights = false;
  // They are not at a multiple of their element size, as in a mapped file. Host memory only.
  bool unaligned_weights = false;
};

}  // namespace kernpick::ops
