#include "algo_cache/explanation.h"

#include <algorithm>

#include "absl/strings/ascii.h"
#include "fmt/format.h"

namespace kernpick::algo_cache {
namespace {

std::string ShowTime(std::optional<double> seconds) {
  if (!seconds) return "-";
  if (*seconds < 1e-3) return fmt::format("{:.1f} us", *seconds * 1e6);
  return fmt::format("{:.2f} ms", *seconds * 1e3);
}

std::string ShowBytes(int64_t bytes) {
  if (bytes < 1024) return fmt::format("{} B", bytes);
  const double kibibytes = static_cast<double>(bytes) / 1024;
  if (kibibytes < 1024) return fmt::format("{:.0f} KiB", kibibytes);
  return fmt::format("{:.1f} MiB", kibibytes / 1024);
}

}  // namespace

std::string_view ChoiceSourceName(ChoiceSource source) {
  switch (source) {
    case ChoiceSource::kHeuristic: return "heuristic";
    case ChoiceSource::kBenchmark: return "benchmark";
    case ChoiceSource::kStore: return "store";
    case ChoiceSource::kLock: return "lock";
    case ChoiceSource::kNeighbour: return "neighbour";
  }
  return "";
}

std::string Explanation::ToTable() const {
  std::string table =
      fmt::format("{}\n{} (source: {})", problem, algorithm, ChoiceSourceName(source));
  if (trials.empty()) return table;
  size_t width = std::string_view("algorithm").size();
  for (const Trial& trial : trials) width = std::max(width, trial.algorithm.size());
  const auto add_row = [&](char mark, const auto& name, const auto&... cells) {
    table += fmt::format("\n{} {:{}}", mark, name, width);
    table += fmt::format("  {:>10}  {:>10}  {:13}  {:11}  {}", cells...);
    absl::StripTrailingAsciiWhitespace(&table);
  };
  add_row(' ', "algorithm", "time", "workspace", "deterministic", "status", "reason");
  for (const Trial& trial : trials) {
    add_row(trial.algorithm == algorithm ? '*' : ' ', trial.algorithm, ShowTime(trial.seconds),
            ShowBytes(trial.workspace_bytes), trial.deterministic ? "yes" : "no",
            TrialStatusName(trial.status), trial.reason);
  }
  return table;
}

}  // namespace kernpick::algo_cache
