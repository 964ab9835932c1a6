#include "algo_cache/locks.h"

#include <sys/stat.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <filesystem>
#include <utility>

#include "absl/strings/str_split.h"
#include "algo_cache/errors.h"
#include "algo_cache/neighbours.h"
#include "config/errors.h"
#include "config/options.h"
#include "config/registry.h"
#include "config/scope.h"
#include "fmt/format.h"
#include "fmt/ranges.h"

namespace kernpick::algo_cache {
namespace {

constexpr size_t kMostFilesHeld = 8;

// The strategy, without how it chooses and without what the environment says already.
std::string FilterInForce() {
  config::Settings defaults;
  for (const config::OptionBase* option : std::initializer_list<const config::OptionBase*>{
           &config::kBenchmarkKernel, &config::kLockFile, &config::kNumThreads}) {
    defaults.push_back({option, option->default_word()});
  }
  const config::ScopedOverride scope({defaults.data(), defaults.size()});
  return config::DescribeStrategy();
}

std::vector<std::string_view> PartsOnlyIn(std::string_view text, std::string_view other,
                                          std::string_view separator) {
  std::vector<std::string_view> parts = absl::StrSplit(text, separator);
  const std::vector<std::string_view> others = absl::StrSplit(other, separator);
  std::erase_if(parts,
                [&](std::string_view part) { return std::ranges::count(others, part) != 0; });
  return parts;
}

// "; the nearest has threads=4 where this has threads=2"
std::string Contrast(std::string_view nearest, std::string_view wanted,
                     std::string_view separator) {
  const auto show = [&](std::string_view text, std::string_view other) {
    const std::vector<std::string_view> parts = PartsOnlyIn(text, other, separator);
    return parts.empty() ? "nothing" : fmt::to_string(fmt::join(parts, separator));
  };
  return fmt::format("; the nearest has {} where this has {}", show(nearest, wanted),
                     show(wanted, nearest));
}

// With the key that has the most parts in common.
template <typename Map>
std::string Difference(const Map& held, std::string_view wanted, std::string_view separator) {
  const auto nearest = std::ranges::min_element(held, {}, [&](const auto& entry) {
    return PartsOnlyIn(wanted, entry.first, separator).size() +
           PartsOnlyIn(entry.first, wanted, separator).size();
  });
  return nearest == held.end() ? "; it is empty" : Contrast(nearest->first, wanted, separator);
}

std::string StampOf(const std::string& path) {
  struct stat info = {};
  if (stat(path.c_str(), &info) != 0) return "";
  // A pipe can be read only once.
  if (!S_ISREG(info.st_mode)) return "stream";
  return fmt::format("{} {} {}.{}", info.st_ino, info.st_size, info.st_ctim.tv_sec,
                     info.st_ctim.tv_nsec);
}

// Algorithms keep their names from release to release, so an earlier one's choices still apply.
void AdoptEarlierSection(std::map<std::string, store::LockSection>& contents,
                         const std::string& environment) {
  constexpr std::string_view kField = "kernels=";
  const size_t field = environment.rfind(kField);
  if (field == std::string::npos) return;
  const size_t digits = field + kField.size();
  int version = 0;
  const char* const rest =
      std::from_chars(&environment[digits], &environment[environment.size()], version).ptr;
  while (--version > 0) {
    const auto section =
        contents.find(fmt::format("{}{}{}", environment.substr(0, digits), version, rest));
    if (section == contents.end()) continue;
    config::Warn(fmt::format(
        "{} is from an earlier release: its algorithms are used, but their last bits may differ",
        config::kLockFile.Get()));
    contents[environment] = section->second;
    return;
  }
}

// Which of a problem's groupings holds another problem, and how far off. Less is closer.
using Kinship = std::pair<size_t, double>;

std::optional<Kinship> KinshipOf(const Family& own, const Family& theirs) {
  // Rounded, so that no library's last bit decides a tie.
  const auto distance = [](const Family& a, const Family& b) {
    return std::round(Distance(a.sizes, b.sizes) * 1e9);
  };
  if (own.name == theirs.name) return Kinship(0, distance(theirs, own));
  for (size_t i = 0; i < own.others.size(); ++i) {
    const auto same = std::ranges::find(theirs.others, own.others[i].name, &Family::name);
    if (same != theirs.others.end()) return Kinship(i + 1, distance(*same, own.others[i]));
  }
  return std::nullopt;
}

}  // namespace

void UsedChoices::Note(const Explanation& why, const Candidate& chosen) {
  Entry entry = {FilterInForce(),
                 {chosen.name, chosen.recipe},
                 why.source == ChoiceSource::kHeuristic || why.source == ChoiceSource::kNeighbour};
  const std::scoped_lock lock(mutex_);
  if (overflowed_) return;
  Entries& entries = sections_[why.environment][why.problem];
  auto* held = std::ranges::find(entries, entry.under, &Entry::under);
  if (held == entries.end()) {
    overflowed_ = ++choices_ > most_choices_;
    held = &entries.emplace_back();
  } else if (entry.is_guess && !(*held)->is_guess) {
    return;
  }
  *held = &*distinct_.insert(std::move(entry)).first;
}

absl::StatusOr<store::LockContents> UsedChoices::Contents() {
  const std::scoped_lock lock(mutex_);
  if (overflowed_) {
    return LockError(fmt::format(
        "more than {} choices have been made since the last clear, so a lock file would lack some",
        most_choices_));
  }
  store::LockContents contents;
  for (const auto& [environment, section] : sections_) {
    for (const auto& [problem, entries] : section) {
      for (const Entry* entry : entries)
        contents.sections[environment][problem][entry->under] = entry->algorithm;
    }
  }
  return contents;
}

void UsedChoices::Clear() {
  const std::scoped_lock lock(mutex_);
  sections_.clear();
  distinct_.clear();
  choices_ = 0;
  overflowed_ = false;
}

absl::StatusOr<LockReader::File*> LockReader::Load() {
  const std::string& name = config::kLockFile.Get();
  if (files_.size() == kMostFilesHeld && !files_.contains(name)) files_.clear();
  File& file = files_[name];
  std::error_code error;
  // Once read, it stays the same file wherever the program moves.
  if (file.stamp.empty()) file.path = std::filesystem::absolute(name, error);
  const std::string stamp = StampOf(file.path);
  if (stamp.empty() || stamp != file.stamp) {
    absl::StatusOr<store::LockContents> contents =
        store::ReadLockFile(file.stamp.empty() ? name : file.path);
    if (!contents.ok()) {
      file = File();
      return LockError(contents.status().message());
    }
    file.contents = *std::move(contents);
    file.families.clear();
    file.stamp = stamp;
  }
  return &file;
}

store::LockSection::const_iterator LockReader::Nearest(File& file,
                                                       const store::LockSection& section,
                                                       const Problem& problem) {
  auto nearest = section.end();
  const std::optional<Family> own = problem.FamilyOf(problem.Describe());
  std::optional<Kinship> closest;
  for (auto entry = section.begin(); own && entry != section.end(); ++entry) {
    auto known = file.families.find(&entry->second);
    if (known == file.families.end()) {
      std::optional<Family> family = problem.FamilyOf(entry->first);
      if (!family) continue;
      known = file.families.emplace(&entry->second, *std::move(family)).first;
    }
    const std::optional<Kinship> kinship = KinshipOf(*own, known->second);
    if (!kinship || (closest && *kinship >= *closest)) continue;
    closest = kinship;
    nearest = entry;
  }
  return nearest;
}

absl::StatusOr<LockReader::Entry> LockReader::Find(const Problem& problem) {
  const std::string filter = FilterInForce();
  const std::string environment = problem.Environment();
  const std::string text = problem.Describe();
  const std::scoped_lock lock(mutex_);
  KP_ASSIGN_OR_RETURN(File* const file, Load());
  auto& sections = file->contents.sections;
  if (!sections.contains(environment)) AdoptEarlierSection(sections, environment);
  if (!sections.contains(environment)) {
    return LockError(fmt::format("{} has no section for the environment {:?}{}",
                                 config::kLockFile.Get(), environment,
                                 Difference(sections, environment, "; ")));
  }
  const store::LockSection& section = sections.at(environment);
  const std::string op = text.substr(0, text.find_first_of(" _"));
  if (const auto first = section.lower_bound(op);
      first == section.end() || !first->first.starts_with(op)) {
    return UnlistedOperatorError(fmt::format("{} has no entry for {:?}, nor for any other {}",
                                             config::kLockFile.Get(), text, op));
  }
  auto entries = section.find(text);
  if (entries == section.end()) entries = section.find(problem.DescribeTwin());
  Entry found = {.is_neighbours = entries == section.end()};
  if (found.is_neighbours) entries = Nearest(*file, section, problem);
  if (entries == section.end() || (found.is_neighbours && !file->contents.nearest)) {
    return LockError(fmt::format("{} has no entry for {:?}{}", config::kLockFile.Get(), text,
                                 entries != section.end() ? Contrast(entries->first, text, " ")
                                                          : Difference(section, text, " ")));
  }
  const bool has_own = entries->second.contains(filter);
  for (const auto& [under, algorithm] : entries->second) {
    if (!has_own || under == filter) found.algorithms.push_back(algorithm);
  }
  return found;
}

}  // namespace kernpick::algo_cache
