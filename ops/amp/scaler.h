// The loss scale of mixed-precision training. It moves exactly as PyTorch's does, between a floor
// and a ceiling. It is not thread-safe.
#pragma once

#include <cstdint>
#include <map>

#include "absl/status/statusor.h"

namespace kernpick::amp {

struct ScalerSettings {
  double growth_factor = 2;
  double backoff_factor = 0.5;
  int64_t growth_interval = 2000;
  double min_scale = 0x1p-24;
  double max_scale = 0x1p64;
  bool dynamic = true;
};

struct ScalerState {
  double scale = 65536;  // It is kept rounded to float32.
  int64_t growth_tracker = 0;
  int64_t overflows_at_floor = 0;  // In a row.
};

struct ScalerStats {
  int64_t updates = 0;
  int64_t overflows = 0;
  int64_t growths = 0;
  int64_t backoffs = 0;
};

struct StepResult {
  bool skipped = false;
  double scale = 1;
  double grad_norm = 0;  // Unscaled. It is not finite if the step is skipped.
};

// An iteration is, for each optimizer, StartUnscale, FinishUnscale and Step; and then one Update.
class GradScaler {
 public:
  using Optimizer = uint64_t;  // Any number that tells it from the others.
  static constexpr int64_t kMostOverflowsAtFloor = 50;

  // Changes nothing if it fails.
  absl::Status Load(const ScalerSettings& settings, const ScalerState& state,
                    const ScalerStats& stats = {});
  const ScalerSettings& settings() const { return settings_; }
  const ScalerState& state() const { return state_; }
  const ScalerStats& stats() const { return stats_; }

  bool IsUnscaled(Optimizer optimizer) const { return stages_.contains(optimizer); }
  // The factor to give Unscale.
  absl::StatusOr<float> StartUnscale(Optimizer optimizer) const;
  // `squares` is the sum of what Unscale returned.
  void FinishUnscale(Optimizer optimizer, double squares);
  absl::StatusOr<StepResult> Step(Optimizer optimizer);
  // Also fails, with the iteration ended, after a run of overflows that no backing off can cure.
  absl::Status Update();
  absl::Status UpdateTo(double scale);

 private:
  struct Stage {
    double squares = 0;
    bool has_stepped = false;
  };

  void Grow();
  absl::Status BackOff();

  ScalerSettings settings_;
  ScalerState state_;
  ScalerStats stats_;
  std::map<Optimizer, Stage> stages_;
};

}  // namespace kernpick::amp
