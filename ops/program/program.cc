#include "ops/program/program.h"

#include <algorithm>
#include <array>
#include <ranges>

#include "ops/core/invalid.h"
#include "ops/program/steps.h"

namespace kernpick::program {
namespace {

struct Kind {
  std::string_view name;
  absl::Status (*run)(Frame&);
};

constexpr auto kKinds = std::to_array<Kind>({
    {"convolution", Convolution},
    {"data_gradient", DataGradient},
    {"filter_gradient", FilterGradient},
    {"product", Product},
    {"scaled_dot_product", ScaledDotProduct},
    {"reshape", Reshape},
    {"permute", Permute},
    {"expand", Expand},
    {"narrow", Narrow},
    {"concatenate", Concatenate},
    {"epilogue", Epilogue},
    {"arithmetic", Arithmetic},
    {"clamp_gradient", ClampGradient},
    {"pool", Pool},
    {"image_mean", ImageMean},
    {"channel_sum", ChannelSum},
    {"batch_norm", BatchNorm},
    {"batch_norm_gradient", BatchNormGradient},
    {"layer_norm", LayerNorm},
});

}  // namespace

absl::StatusOr<std::unique_ptr<Program>> Program::Make(size_t inputs, std::vector<Step> steps,
                                                       std::vector<Result> results) {
  auto program = std::make_unique<Program>();
  size_t slots = inputs;
  for (Step& step : steps) {
    const auto* const kind = std::ranges::find(kKinds, step.kind, &Kind::name);
    if (kind == kKinds.end()) return ops::Invalid("there is no step {:?}", step.kind);
    slots += step.outputs.size();
    program->steps_.push_back({std::move(step), kind->run});
  }
  std::vector<bool> is_read_later(slots);
  for (Planned& step : std::views::reverse(program->steps_)) {
    for (const std::vector<Slot>* list : {&step.outputs, &step.inputs}) {
      for (const Slot slot : *list) {
        if (slot == kAbsent || is_read_later.at(slot)) continue;
        is_read_later[slot] = true;
        step.freed.push_back(slot);
      }
    }
  }
  program->result_of_.resize(slots);
  for (size_t i = 0; i < results.size(); ++i) program->result_of_.at(results[i].slot) = i;
  program->results_ = std::move(results);
  return program;
}

absl::Status Program::Run(Host& host) const { return Frame(*this, host).RunAll(); }

}  // namespace kernpick::program
