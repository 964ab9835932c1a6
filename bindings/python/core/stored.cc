// Lock files, and the upkeep of a store.
#include <string>
#include <vector>

#include "algo_cache/selector.h"
#include "algo_cache/store/lock_file.h"
#include "algo_cache/store/maintenance.h"
#include "bindings/python/core/bind.h"
#include "bindings/python/core/caller.h"
#include "config/options.h"
#include "config/redis_url.h"
#include "config/text.h"
#include "fmt/format.h"

namespace kernpick::python {
namespace {

namespace store = algo_cache::store;

template <typename Function>
auto OnPath(const nb::str& path, Function function) {
  return RunUnlocked([&, text = FromPython(path)] { return function(text); });
}

nb::list ReadLock(const nb::str& path) {
  nb::list rows;
  const store::LockContents contents = Unwrap(OnPath(path, store::ReadLockFile));
  // As an entry of no environment, so that `diff` shows it.
  if (contents.nearest) rows.append(nb::make_tuple("", "nearest", "", "true", ""));
  for (const auto& [environment, section] : contents.sections) {
    for (const auto& [problem, entries] : section) {
      for (const auto& [under, algorithm] : entries) {
        rows.append(nb::make_tuple(ToPython(environment), ToPython(problem), ToPython(under),
                                   ToPython(algorithm.name), ToPython(algorithm.recipe)));
      }
    }
  }
  return rows;
}

nb::list ToRows(const std::vector<store::FileReport>& reports) {
  nb::list rows;
  for (const store::FileReport& report : reports) {
    nb::dict row;
    row["path"] = ToPython(report.path);
    row["state"] = ToPython(FileStateName(report.state));
    row["bytes"] = report.bytes;
    row["modified"] = report.modified;
    row["kind"] = ToPython(report.kind);
    row["environment"] = ToPython(report.environment);
    row["problem"] = ToPython(report.problem);
    row["strategy"] = ToPython(report.strategy);
    row["algorithm"] = ToPython(report.algorithm);
    rows.append(row);
  }
  return rows;
}

nb::list Prune(const nb::str& folder, double most_seconds_old, int64_t most_bytes,
               bool decisions_too, bool dry_run) {
  return ToRows(Unwrap(OnPath(folder, [&](const std::string& path) {
    return store::Prune(path, {most_seconds_old, most_bytes, decisions_too, dry_run});
  })));
}

nb::dict Merge(const nb::str& source, const nb::str& target) {
  const store::MergeCounts counts =
      Unwrap(OnPath(source, [to = FromPython(target)](const std::string& from) {
        return store::MergeStores(from, to);
      }));
  nb::dict named;
  named["added"] = counts.added;
  named["extended"] = counts.extended;
  named["unchanged"] = counts.unchanged;
  named["conflicts"] = counts.conflicts;
  named["skipped"] = counts.skipped;
  return named;
}

// The `cache` option in force, fit to print: a RedisUrl, or a folder's name.
nb::object DescribeCache() {
  const CallerScopes scopes;
  const std::string& cache = config::kCache.Get();
  absl::StatusOr<config::RedisUrl> url = config::RedisUrl::Parse(cache);
  if (url.ok()) return nb::cast(*std::move(url));
  return ToPython(config::HidePasswords(cache));
}

}  // namespace

void BindStored(nb::module_& module) {
  using config::RedisUrl;
  nb::class_<RedisUrl>(module, "RedisUrl", "A server's address. It prints without its password.")
      .def("__repr__", [](const RedisUrl& self) { return ToPython(fmt::format("{}", self)); })
      .def("check", [](const RedisUrl& self) {
        Check(RunUnlocked([&] { return store::CheckServer(self); }));
      });
  module.def("describe_cache", DescribeCache);
  module.def("write_lock", [](const nb::str& path, bool nearest) {
    WaitForQueue();
    Check(OnPath(path, [&](const std::string& file) {
      return algo_cache::Selector::Global().WriteLock(file, nearest);
    }));
  });
  module.def("read_lock", ReadLock);
  module.def("survey_store",
             [](const nb::str& folder) { return ToRows(Unwrap(OnPath(folder, store::Survey))); });
  module.def("prune_store", Prune);
  module.def("merge_stores", Merge);
}

}  // namespace kernpick::python
