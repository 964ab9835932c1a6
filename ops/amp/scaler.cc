#include "ops/amp/scaler.h"

#include <algorithm>
#include <cmath>

#include "config/errors.h"
#include "fmt/format.h"

namespace kernpick::amp {
namespace {

// Between these, a scale and its inverse are both normal float32 numbers.
constexpr double kLeastScale = 0x1p-126;
constexpr double kMostScale = 0x1p126;

double AsFloat32(double value) { return static_cast<float>(value); }

absl::Status Require(bool holds, std::string_view name, std::string_view wanted, double given) {
  if (holds) return absl::OkStatus();
  return absl::InvalidArgumentError(fmt::format("{} must be {}, not {}", name, wanted, given));
}

absl::Status CheckSettings(const ScalerSettings& s) {
  KP_RETURN_IF_ERROR(Require(s.growth_factor > 1 && std::isfinite(s.growth_factor), "growth_factor",
                             "above 1", s.growth_factor));
  KP_RETURN_IF_ERROR(Require(s.backoff_factor > 0 && s.backoff_factor < 1, "backoff_factor",
                             "between 0 and 1", s.backoff_factor));
  KP_RETURN_IF_ERROR(Require(s.growth_interval >= 1, "growth_interval", "at least 1",
                             static_cast<double>(s.growth_interval)));
  KP_RETURN_IF_ERROR(
      Require(s.min_scale >= kLeastScale, "min_scale", "at least 2**-126", s.min_scale));
  return Require(s.max_scale >= s.min_scale && s.max_scale <= kMostScale, "max_scale",
                 fmt::format("from min_scale ({}) to 2**126", s.min_scale), s.max_scale);
}

absl::Status CheckScale(const ScalerSettings& s, double scale) {
  const bool fits = scale > 0 && scale <= kMostScale &&
                    AsFloat32(scale) >= AsFloat32(s.min_scale) &&
                    AsFloat32(scale) <= AsFloat32(s.max_scale);
  return Require(fits, "the scale",
                 fmt::format("from min_scale ({}) to max_scale ({})", s.min_scale, s.max_scale),
                 scale);
}

}  // namespace

absl::Status GradScaler::Load(const ScalerSettings& settings, const ScalerState& state,
                              const ScalerStats& stats) {
  KP_RETURN_IF_ERROR(CheckSettings(settings));
  KP_RETURN_IF_ERROR(CheckScale(settings, state.scale));
  const auto [least, most] =
      std::minmax({state.growth_tracker, state.overflows_at_floor, stats.updates, stats.overflows,
                   stats.growths, stats.backoffs});
  KP_RETURN_IF_ERROR(Require(least >= 0 && most <= int64_t{1} << 62, "a count", "from 0 to 2**62",
                             static_cast<double>(least < 0 ? least : most)));
  settings_ = settings;
  state_ = state;
  state_.scale = AsFloat32(state.scale);
  stats_ = stats;
  return absl::OkStatus();
}

absl::StatusOr<float> GradScaler::StartUnscale(Optimizer optimizer) const {
  if (!IsUnscaled(optimizer)) return static_cast<float>(1 / state_.scale);
  return absl::FailedPreconditionError(
      stages_.at(optimizer).has_stepped
          ? "unscale_() cannot follow step(); call update() first"
          : "unscale_() has already been called on this optimizer; call step() and update() first");
}

void GradScaler::FinishUnscale(Optimizer optimizer, double squares) {
  stages_[optimizer] = {squares};
}

absl::StatusOr<StepResult> GradScaler::Step(Optimizer optimizer) {
  if (!IsUnscaled(optimizer)) return absl::FailedPreconditionError("step() needs unscale_() first");
  Stage& stage = stages_.at(optimizer);
  if (stage.has_stepped) {
    return absl::FailedPreconditionError(
        "step() has already been called on this optimizer; call update() first");
  }
  stage.has_stepped = true;
  return StepResult{!std::isfinite(stage.squares), state_.scale, std::sqrt(stage.squares)};
}

absl::Status GradScaler::Update() {
  if (stages_.empty()) return absl::FailedPreconditionError("update() needs a step() first");
  const bool has_overflowed = std::ranges::any_of(
      stages_, [](const auto& stage) { return !std::isfinite(stage.second.squares); });
  stages_.clear();
  ++stats_.updates;
  if (has_overflowed) return BackOff();
  state_.overflows_at_floor = 0;
  if (settings_.dynamic && ++state_.growth_tracker >= settings_.growth_interval) Grow();
  return absl::OkStatus();
}

absl::Status GradScaler::UpdateTo(double scale) {
  KP_RETURN_IF_ERROR(CheckScale(settings_, scale));
  stages_.clear();
  state_.scale = AsFloat32(scale);
  return absl::OkStatus();
}

void GradScaler::Grow() {
  const double grown =
      AsFloat32(std::min(state_.scale * settings_.growth_factor, settings_.max_scale));
  stats_.growths += grown > state_.scale ? 1 : 0;
  state_.scale = grown;
  state_.growth_tracker = 0;
}

absl::Status GradScaler::BackOff() {
  ++stats_.overflows;
  state_.growth_tracker = 0;
  const double lowered =
      AsFloat32(std::max(state_.scale * settings_.backoff_factor, settings_.min_scale));
  if (settings_.dynamic && lowered < state_.scale) {
    state_.scale = lowered;
    ++stats_.backoffs;
    return absl::OkStatus();
  }
  if (++state_.overflows_at_floor < kMostOverflowsAtFloor) return absl::OkStatus();
  return absl::FailedPreconditionError(fmt::format(
      "the gradients have not been finite for {} steps in a row with the loss scale {} {}: look "
      "for a NaN or an overflow in the forward pass, or for too high a learning rate",
      state_.overflows_at_floor, settings_.dynamic ? "at its floor of" : "fixed at", state_.scale));
}

}  // namespace kernpick::amp
