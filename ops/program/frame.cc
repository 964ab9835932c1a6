#include "ops/program/frame.h"

#include <algorithm>
#include <chrono>
#include <utility>

#include "algo_cache/errors.h"
#include "config/errors.h"
#include "ops/backends/table.h"
#include "ops/dispatch/choice_log.h"
#include "ops/program/steps.h"
#include "ops/runtime/packed_forms.h"

namespace kernpick::program {

absl::Status Frame::RunAll() {
  threads = host_.threads;
  KP_ASSIGN_OR_RETURN(backend_, ops::Open(Device(), {.threads = threads}));
  KP_RETURN_IF_ERROR(arena_.Reserve(program_.arena_bytes_));
  values_.reserve(program_.result_of_.size());
  for (const Input& given : host_.inputs) values_.push_back({given});
  values_.resize(program_.result_of_.size());
  for (Steps rest = program_.steps_; !rest.empty();) {
    const size_t count = std::ranges::find(rest, false, &Step::by_image) - rest.begin();
    const Steps next = rest.first(std::max<size_t>(count, 1));
    KP_RETURN_IF_ERROR(count != 0 ? RunByImage(next) : Run(next[0]));
    for (const Program::Planned& done : next) {
      for (const Slot slot : done.outputs) KP_RETURN_IF_ERROR(Deliver(slot));
      for (const Slot slot : done.freed) values_[slot].memory.reset();
    }
    rest = rest.subspan(next.size());
  }
  program_.arena_bytes_ = arena_.needed_bytes();
  return absl::OkStatus();
}

absl::Status Frame::Run(const Program::Planned& step) {
  step_ = &step;
  absl::Status status = step.run(*this);
  if (const auto floats = std::exchange(unrounded_, {}); floats && status.ok())
    status = backend_->Copy(*floats, output());
  scratch_.clear();
  return status;
}

absl::Status Frame::RunByImage(Steps steps) {
  const auto is_in = [&](std::vector<Slot> Program::Planned::* list, Slot slot) {
    return std::ranges::any_of(
        steps, [&](const auto& step) { return std::ranges::count(step.*list, slot) != 0; });
  };
  batch_ = values_[steps[0].inputs[0]].array.shape()[0];
  for (const Program::Planned& step : steps) {
    for (const Slot slot : {step.inputs[0], step.inputs[kResidual]}) {
      if (slot != kAbsent && !is_in(&Step::outputs, slot)) batches_[slot] = values_[slot];
    }
    const Slot made = step.outputs[0];
    if (program_.result_of_[made] || !is_in(&Program::Planned::freed, made)) batches_[made] = {};
  }
  for (image_ = 0; image_ < batch_; ++image_) {
    for (const auto& [slot, whole] : batches_) {
      if (whole.array.data != nullptr) values_[slot].array = ImageOf(whole.array);
    }
    for (const Program::Planned& step : steps) {
      KP_RETURN_IF_ERROR(Run(step));
      for (const Slot slot : step.freed) {
        if (is_in(&Step::outputs, slot)) values_[slot].memory.reset();
      }
    }
  }
  for (auto& [slot, whole] : std::exchange(batches_, {})) values_[slot] = std::move(whole);
  return absl::OkStatus();
}

Array Frame::ImageOf(const Array& batch) const {
  Array image = batch.Viewed(batch.layout);
  image.layout.shape[0] = 1;
  image.data = static_cast<std::byte*>(batch.data) +
               image_ * batch.layout.strides[0] * ElementBytes(batch.dtype);
  return image;
}

const Array* Frame::input(size_t i) const {
  const bool is_given = i < step_->inputs.size() && step_->inputs[i] != kAbsent;
  return is_given ? &values_[step_->inputs[i]].array : nullptr;
}

absl::StatusOr<const void*> Frame::DenseOf(size_t i, DType dtype, const Layout& layout) {
  const Array* const given = input(i);
  if (given == nullptr) return nullptr;
  if (given->dtype == dtype && given->aligned() && given->shape() == layout.shape &&
      given->layout.SameOffsets(layout)) {
    return given->data;
  }
  KP_ASSIGN_OR_RETURN(void* const copy, Scratch(layout.elements() * ElementBytes(dtype)));
  KP_RETURN_IF_ERROR(backend_->Copy(given->Viewed(given->layout.BroadcastTo(layout.shape)),
                                    {copy, dtype, layout}));
  return copy;
}

absl::StatusOr<const float*> Frame::FloatsOf(size_t i, const Layout& layout) {
  KP_ASSIGN_OR_RETURN(const void* const dense, DenseOf(i, DType::kFloat32, layout));
  return static_cast<const float*>(dense);
}

absl::StatusOr<void*> Frame::Scratch(int64_t bytes) {
  KP_ASSIGN_OR_RETURN(scratch_.emplace_back(), arena_.Allocate(bytes));
  return scratch_.back().get();
}

Layout Frame::WantedLayout(size_t result, Layout made) const {
  if (const auto& strides = program_.results_[result].strides)
    made.strides = strides->With(host_.sizes);
  return made;
}

absl::StatusOr<Array> Frame::NewOutput(size_t i, DType dtype, const Layout& layout) {
  const Slot slot = step_->outputs[i];
  const auto batch = batches_.find(slot);
  if (batch == batches_.end()) return Allocate(slot, dtype, layout, values_[slot]);
  if (image_ == 0) {
    Layout whole = layout;
    whole.shape[0] = batch_;
    KP_RETURN_IF_ERROR(Allocate(slot, dtype, whole, batch->second).status());
  }
  return values_[slot].array = ImageOf(batch->second.array);
}

absl::StatusOr<Array> Frame::Allocate(Slot slot, DType dtype, const Layout& layout, Value& value) {
  KP_RETURN_IF_ERROR(CheckShape("a result", layout.shape));
  if (const std::optional<size_t>& result = program_.result_of_[slot]) {
    if (const Layout wanted = WantedLayout(*result, layout); wanted.SameOffsets(layout)) {
      KP_ASSIGN_OR_RETURN(value.array, host_.NewResult(*result, dtype, wanted));
      value.array.layout = layout;
      value.is_delivered = true;
      return value.array;
    }
  }
  KP_ASSIGN_OR_RETURN(value.memory, arena_.Allocate(layout.elements() * ElementBytes(dtype)));
  return value.array = {value.memory.get(), dtype, layout};
}

absl::StatusOr<float*> Frame::NewFloats(size_t i, const Layout& layout) {
  KP_ASSIGN_OR_RETURN(const Array made, NewOutput(i, input(0)->dtype, layout));
  if (made.dtype == DType::kFloat32) return static_cast<float*>(made.data);
  KP_ASSIGN_OR_RETURN(void* const floats, Scratch(layout.elements() * int64_t{sizeof(float)}));
  unrounded_ = {floats, DType::kFloat32, layout};
  return static_cast<float*>(floats);
}

void Frame::Show(Layout layout, int64_t offset) {
  const Value& base = values_[step_->inputs[0]];
  Value& view = values_[step_->outputs[0]];
  view.memory = base.memory;
  view.array = base.array.Viewed(std::move(layout));
  view.array.data =
      static_cast<std::byte*>(base.array.data) + offset * ElementBytes(base.array.dtype);
  // Packed forms are told apart by their layouts alone.
  if (offset != 0) return;
  view.array.packed_forms = base.array.packed_forms;
  view.is_weight = base.is_weight;
}

absl::Status Frame::Deliver(Slot slot) {
  const std::optional<size_t>& result = program_.result_of_[slot];
  if (!result || values_[slot].is_delivered) return absl::OkStatus();
  const Array& made = values_[slot].array;
  KP_ASSIGN_OR_RETURN(
      const Array copy,
      host_.NewResult(*result, made.dtype, WantedLayout(*result, Layout::DenseLike(made.layout))));
  return backend_->Copy(made, copy);
}

// Constant weights make another problem, with its own algorithm. Where the bits must repeat, it
// must not matter whether a weight can be watched just now: if not, it is packed for this call.
absl::Status Frame::RunTuned(CallOptions options, Tuned run) {
  const auto start = std::chrono::steady_clock::now();
  options.framework = this;
  channels_last = step_->channels_last;
  why = nullptr;
  was_cached_ = true;
  const Value& weights = values_[step_->inputs[1]];
  const auto run_as = [&](bool is_constant) {
    if (is_constant == (weights.array.packed_forms != nullptr))
      return run(weights.array, options).status();
    PackedForms for_this_call;
    Array other = weights.array;
    other.packed_forms = is_constant ? &for_this_call : nullptr;
    return run(other, options).status();
  };
  const bool must_repeat = config::internal::MustRepeat() || ops::ChoiceLog::IsAnyOpen();
  absl::Status status =
      run_as(weights.array.packed_forms != nullptr || (weights.is_weight && must_repeat));
  // The lock file may be of a run that read this weight live.
  if (weights.is_weight && algo_cache::IsLockError(status)) {
    if (absl::Status live = run_as(false); !algo_cache::IsLockError(live)) status = live;
  }
  if (status.ok() && why != nullptr) {
    host_.Served(std::move(why), config::Duration(std::chrono::steady_clock::now() - start).count(),
                 was_cached_);
  }
  return status;
}

}  // namespace kernpick::program
