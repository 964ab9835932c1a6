// Finds NVIDIA's libraries at run time, so that one binary serves machines with and without them.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "absl/status/statusor.h"

// Expands its argument first, as NVIDIA's headers turn many names into versioned ones.
#define KP_SYMBOL_NAME(function) KP_SYMBOL_NAME_INNER(function)
#define KP_SYMBOL_NAME_INNER(function) #function
// NOLINTBEGIN(bugprone-macro-parentheses): `function` is a name to declare.
#define KP_DECLARE_FUNCTION(function) decltype(&::function) function = nullptr;
#define KP_BIND_FUNCTION(function) library.Bind(KP_SYMBOL_NAME(function), api.function);
// NOLINTEND(bugprone-macro-parentheses)

namespace kernpick::cuda {

void SetLibraryFolders(std::vector<std::string> folders);

// The copies that this process has opened, and how another makes them its own choice too.
std::vector<std::string> OpenedLibraries();
absl::Status AdoptLibraries(std::span<const std::string> paths);

// It stays loaded for good.
class Library {
 public:
  // Takes a copy that is loaded already, else one in the library folders, else the system's.
  // `sonames` are in order of preference.
  static absl::StatusOr<Library> Open(std::span<const std::string> sonames);

  // With links resolved.
  const std::string& path() const { return path_; }
  // Loads a library that this one needs, unless it is loaded: from beside it, else from the system.
  absl::Status OpenPart(const std::string& soname) const;

  bool LiesBeside(const std::string& soname) const;

  bool Has(const char* symbol) const { return Find(symbol) != nullptr; }
  template <typename Function>
  void Bind(const char* symbol, Function*& function) {
    function = reinterpret_cast<Function*>(Find(symbol));
    if (function == nullptr) missing_.emplace_back(symbol);
  }
  // Names the symbols that Bind did not find.
  absl::Status CheckComplete() const;

 private:
  explicit Library(void* handle);
  void* Find(const char* symbol) const;

  void* handle_;
  std::string folder_;
  std::string path_;
  std::vector<std::string_view> missing_;
};

}  // namespace kernpick::cuda
