// One run of a program, as the step whose turn it is sees it.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "absl/functional/function_ref.h"
#include "ops/call.h"
#include "ops/core/backend.h"
#include "ops/core/framework_call.h"
#include "ops/program/arena.h"
#include "ops/program/program.h"

namespace kernpick::program {

class Frame final : private ops::FrameworkCall {
 public:
  Frame(const Program& program, Host& host) : program_(program), host_(host) {}
  absl::Status RunAll();

  const Step& step() const { return *step_; }
  ops::Backend& backend() const { return *backend_; }
  Dims numbers(size_t i) const { return step_->numbers[i].With(host_.sizes); }
  // Null if it is absent.
  const Array* input(size_t i) const;
  // The input's own memory if it is aligned and has that form, else a copy's. Null if it is
  // absent. The input broadcasts to the layout's shape.
  absl::StatusOr<const void*> DenseOf(size_t i, DType dtype, const Layout& layout);
  absl::StatusOr<const float*> FloatsOf(size_t i, const Layout& layout);
  // It lasts until the step ends.
  absl::StatusOr<void*> Scratch(int64_t bytes);

  // `layout` is dense.
  absl::StatusOr<Array> NewOutput(size_t i, DType dtype, const Layout& layout);
  // The output has the first input's dtype. One of 16 bits must be the step's only output, and is
  // rounded from these floats when the step ends.
  absl::StatusOr<float*> NewFloats(size_t i, const Layout& layout);
  // Makes the output a view of the first input.
  void Show(Layout layout, int64_t offset = 0);

  // Has a tuned operator make the output. It is given the second input.
  using Tuned = absl::FunctionRef<absl::StatusOr<OwnedArray>(const Array&, const CallOptions&)>;
  absl::Status RunTuned(CallOptions options, Tuned run);
  // The first output, once it is made.
  const Array& output() const { return values_[step_->outputs[0]].array; }

 private:
  struct Value : Input {
    std::shared_ptr<std::byte> memory;
    bool is_delivered = false;
  };

  using Steps = std::span<const Program::Planned>;

  absl::Status Run(const Program::Planned& step);
  absl::Status RunByImage(Steps steps);
  Array ImageOf(const Array& batch) const;
  absl::StatusOr<Array> Allocate(Slot slot, DType dtype, const Layout& layout, Value& value);
  // Copies an output that is a result, unless it was made in the host's memory.
  absl::Status Deliver(Slot slot);
  Layout WantedLayout(size_t result, Layout made) const;

  absl::Status Race(std::string_view, const CustomCall&, const Array*, bool) override {
    return absl::InternalError("a program has no kernels of its framework's");
  }
  absl::StatusOr<Array> NewResult(DType dtype, const Layout& layout) override {
    return NewOutput(0, dtype, layout);
  }
  void WillSelect() override { was_cached_ = false; }
  void WillRun() override {}
  std::string DescribeFlags() const override { return ""; }

  const Program& program_;
  Host& host_;
  std::unique_ptr<ops::Backend> backend_;
  Arena arena_;
  std::vector<Value> values_;
  std::vector<std::shared_ptr<std::byte>> scratch_;
  std::optional<Array> unrounded_;
  // While steps run by image: the values that come from before them, or outlast them.
  std::map<Slot, Value> batches_;
  int64_t batch_ = 0;
  int64_t image_ = 0;
  const Step* step_ = nullptr;
  bool was_cached_ = true;
};

}  // namespace kernpick::program
