// The selector's counters, and lock files.
#include "algo_cache/selector.h"
#include "bindings/c/boundary.h"

kp_status kp_cache_stats(kp_stats* stats, size_t size) {
  using namespace kernpick;
  return c::UnderScopes([&] {
    KP_RETURN_IF_ERROR(c::NotNull("stats", stats));
    if (size != sizeof(kp_stats))
      return c::Invalid("size must be sizeof(kp_stats), {}, not {}", sizeof(kp_stats), size);
    const algo_cache::Stats now = algo_cache::Selector::Global().stats();
    *stats = {now.choices, now.hits, now.misses, now.plans, now.benchmarks, now.tuning_seconds};
    return absl::OkStatus();
  });
}

kp_status kp_cache_clear(int measurements) {
  using namespace kernpick;
  return c::UnderScopes([&] {
    algo_cache::Selector& selector = algo_cache::Selector::Global();
    measurements != 0 ? selector.ClearWithMeasurements() : selector.Clear();
    return absl::OkStatus();
  });
}

kp_status kp_cache_write_lock(const char* path, int nearest) {
  using namespace kernpick;
  return c::UnderScopes([&] {
    KP_RETURN_IF_ERROR(c::NotNull("path", path));
    return algo_cache::Selector::Global().WriteLock(path, nearest != 0);
  });
}
