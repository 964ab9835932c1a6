#include "ops/backends/cuda/library.h"

#include <dlfcn.h>
#include <link.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <climits>
#include <cstdlib>
#include <mutex>
#include <utility>

#include "absl/base/no_destructor.h"
#include "config/fork.h"
#include "fmt/format.h"
#include "fmt/ranges.h"

namespace kernpick::cuda {
namespace {

constexpr int kFlags = RTLD_LAZY | RTLD_LOCAL;

constinit std::mutex folders_mutex;
std::vector<std::string>& Folders() {
  static absl::NoDestructor<std::vector<std::string>> folders;
  return *folders;
}

constinit std::mutex opened_mutex;
std::vector<std::string>& Opened() {
  static absl::NoDestructor<std::vector<std::string>> paths;
  return *paths;
}

absl::Status LoadFailure() {
  const char* const cause = dlerror();
  return absl::FailedPreconditionError(cause != nullptr ? cause : "dlopen failed");
}

}  // namespace

void SetLibraryFolders(std::vector<std::string> folders) {
  const config::ForkSafeLock lock(folders_mutex);
  Folders() = std::move(folders);
}

std::vector<std::string> OpenedLibraries() {
  const config::ForkSafeLock lock(opened_mutex);
  return Opened();
}

absl::Status AdoptLibraries(std::span<const std::string> paths) {
  for (const std::string& path : paths) {
    if (dlopen(path.c_str(), kFlags) == nullptr) return LoadFailure();
  }
  return absl::OkStatus();
}

absl::StatusOr<Library> Library::Open(std::span<const std::string> sonames) {
  for (const std::string& soname : sonames) {
    if (void* handle = dlopen(soname.c_str(), kFlags | RTLD_NOLOAD)) return Library(handle);
  }
  const config::ForkSafeLock lock(folders_mutex);
  for (const std::string& soname : sonames) {
    for (const std::string& folder : Folders()) {
      const std::string path = fmt::format("{}/{}", folder, soname);
      if (access(path.c_str(), F_OK) != 0) continue;
      // Passing over a broken copy would hide it, and mix two installations.
      if (void* handle = dlopen(path.c_str(), kFlags)) return Library(handle);
      return LoadFailure();
    }
  }
  std::vector<std::string> causes;
  for (const std::string& soname : sonames) {
    if (void* handle = dlopen(soname.c_str(), kFlags)) return Library(handle);
    causes.emplace_back(LoadFailure().message());
  }
  return absl::NotFoundError(fmt::to_string(fmt::join(causes, "; ")));
}

Library::Library(void* handle) : handle_(handle) {
  const link_map* loaded = nullptr;
  if (dlinfo(handle, RTLD_DI_LINKMAP, static_cast<void*>(&loaded)) != 0) return;
  path_ = loaded->l_name;
  folder_ = path_.substr(0, path_.rfind('/'));
  {
    const config::ForkSafeLock lock(opened_mutex);
    if (std::ranges::count(Opened(), path_) == 0) Opened().push_back(path_);
  }
  std::array<char, PATH_MAX> resolved;
  if (realpath(path_.c_str(), resolved.data()) != nullptr) path_ = resolved.data();
}

absl::Status Library::OpenPart(const std::string& soname) const {
  if (dlopen(soname.c_str(), kFlags | RTLD_NOLOAD) != nullptr) return absl::OkStatus();
  const std::string name = LiesBeside(soname) ? fmt::format("{}/{}", folder_, soname) : soname;
  return dlopen(name.c_str(), kFlags) != nullptr ? absl::OkStatus() : LoadFailure();
}

bool Library::LiesBeside(const std::string& soname) const {
  return access(fmt::format("{}/{}", folder_, soname).c_str(), F_OK) == 0;
}

void* Library::Find(const char* symbol) const { return dlsym(handle_, symbol); }

absl::Status Library::CheckComplete() const {
  if (missing_.empty()) return absl::OkStatus();
  return absl::FailedPreconditionError(fmt::format(
      "{} lacks the symbol {}{}", path_, missing_.front(),
      missing_.size() > 1 ? fmt::format(" and {} more", missing_.size() - 1) : std::string()));
}

}  // namespace kernpick::cuda
