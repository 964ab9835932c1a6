#include "ops/devices.h"

#include <algorithm>
#include <charconv>
#include <utility>

#include "absl/strings/str_split.h"
#include "ops/backends/table.h"
#include "ops/core/invalid.h"

namespace kernpick {

std::vector<Device> Devices() {
  std::vector<Device> devices;
  for (const ops::DeviceKind* kind : ops::kDeviceKinds)
    std::ranges::copy(kind->list(), std::back_inserter(devices));
  return devices;
}

absl::StatusOr<Device> FindDevice(std::string_view name) {
  const std::pair<std::string_view, std::string_view> parts = absl::StrSplit(name, ':');
  int ordinal = 0;
  std::from_chars(parts.second.begin(), parts.second.end(), ordinal);
  for (const ops::DeviceKind* kind : ops::kDeviceKinds) {
    if (name == kind->name) return kind->find(std::nullopt);
    if (parts.first == kind->name && name == kind->device(ordinal).Name())
      return kind->find(ordinal);
  }
  return ops::Invalid(R"(device must be "cpu", "cuda" or like "cuda:0", not {:?})", name);
}

}  // namespace kernpick
