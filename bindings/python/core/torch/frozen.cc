#include "bindings/python/core/torch/frozen.h"

#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <bit>
#include <unordered_map>
#include <utility>

#include "absl/base/no_destructor.h"
#include "absl/cleanup/cleanup.h"

namespace kernpick::python::torch {
namespace {

// Other threads' calls can put a watch off for a while, which should not change the algorithm.
constexpr uint64_t kMostCallsWhileChanged = 16;

std::unordered_map<const PyObject*, Frozen*>& ByStorage() {
  static absl::NoDestructor<std::unordered_map<const PyObject*, Frozen*>> all;
  return *all;
}

std::vector<Frozen*>& Due() {
  static absl::NoDestructor<std::vector<Frozen*>> due;
  return *due;
}

int WatchFromMainThread(void* /*unused*/) {
  return Guarded(-1, [] {
    Frozen::WatchThoseDue(nullptr);
    return 0;
  });
}

}  // namespace

nb::object Frozen::Of(nb::handle storage) {
  const auto found = ByStorage().find(storage.ptr());
  if (found == ByStorage().end() || !found->second->storage_().is(storage)) return {};
  return nb::find(found->second);
}

nb::object Frozen::For(const Bridge& bridge, nb::handle storage) {
  if (nb::object known = Of(storage)) return known;
  return nb::cast(new Frozen(bridge, storage), nb::rv_policy::take_ownership);
}

Frozen::Frozen(const Bridge& bridge, nb::handle storage)
    : bridge_(bridge), storage_(storage), key_(storage.ptr()) {
  ByStorage()[key_] = this;
}

Frozen::~Frozen() {
  // A newer storage may have this one's address by now.
  const auto found = ByStorage().find(key_);
  if (found != ByStorage().end() && found->second == this) ByStorage().erase(found);
  std::erase(Due(), this);
}

void Frozen::Add(nb::handle module, nb::handle name, nb::handle weight) {
  if (const std::optional<Array> array = bridge_.Peek(weight)) {
    std::erase_if(weights_, [](const Weight& known) { return !known.module; });
    Weight added = {nb::weakref(module), nb::borrow(name), array->data, array->dtype, nullptr};
    weights_.push_back(std::move(added));
  }
  Become(State::kLive);
}

bool Frozen::Remove(nb::handle module) {
  std::erase_if(weights_, [&](const Weight& weight) {
    return !weight.module || weight.module().is(module) || weight.module().is_none();
  });
  return !weights_.empty();
}

void Frozen::Start(bool at_once) {
  Become(State::kShared);
  Watch(at_once);
}

bool Frozen::Has(const Array& operand) const {
  return std::ranges::any_of(weights_,
                             [&](const Weight& one) { return one.module && one.Starts(operand); });
}

std::shared_ptr<PackedForms> Frozen::FormsOfParameter(nb::handle parameter, const Array& array) {
  const bool is_new = weights_.empty();
  if (is_new) weights_.push_back({.address = array.data, .dtype = array.dtype});
  if (!weights_[0].module) in_call_ = nb::borrow(parameter);
  const absl::Cleanup leave = [this] { in_call_.reset(); };
  if (is_new) Start(/*at_once=*/true);
  std::shared_ptr<PackedForms> forms = FormsOf(parameter, array);
  // This call holds no reference that looks like an alias's, so a watch need not wait.
  if (std::erase(Due(), this) == 0) return forms;
  Watch(/*at_once=*/true);
  return state_ == State::kWatched ? FormsOf(parameter, array) : forms;
}

std::shared_ptr<PackedForms> Frozen::FormsOf(nb::handle tensor, const Array& operand) {
  if (state_ == State::kWatched || state_ == State::kChanged) {
    const int64_t version = Version();
    if (std::exchange(version_, version) != version) {
      // A weight that changes between all its calls is not worth a watch, so none is due yet.
      Become(State::kChanged);
      return std::make_shared<PackedForms>();
    }
  }
  // Whoever has asked for the address may keep it, and write at any time.
  if (state_ == State::kWatched && !bridge_.IsCopyOnWrite(tensor)) Become(State::kLive);
  if (state_ == State::kChanged && unwatched_calls_ == kMostCallsWhileChanged)
    Become(State::kShared);
  switch (state_) {
    case State::kWatched:
      for (const Weight& weight : weights_) {
        if (weight.Starts(operand)) return weight.forms;
      }
      return nullptr;
    case State::kChanged:
      ++unwatched_calls_;
      WatchSoon();
      return std::make_shared<PackedForms>();
    case State::kShared:
      if (std::has_single_bit(++unwatched_calls_)) WatchSoon();
      return nullptr;
    case State::kLive: return nullptr;
  }
  return nullptr;
}

void Frozen::WatchThoseDue(const Frozen* in_use) {
  while (true) {
    const auto next = std::ranges::find_if(Due(), [&](const Frozen* one) { return one != in_use; });
    if (next == Due().end()) return;
    Frozen* const frozen = *next;
    Due().erase(next);
    const nb::object alive = nb::find(frozen);
    frozen->Watch(/*at_once=*/true);
  }
}

void Frozen::Become(State state) {
  state_ = state;
  unwatched_calls_ = 0;
  for (Weight& weight : weights_)
    weight.forms = state == State::kWatched ? std::make_shared<PackedForms>() : nullptr;
}

void Frozen::Watch(bool at_once) {
  const nb::object storage = storage_();
  if (is_starting_ || storage.is_none() || state_ == State::kWatched || state_ == State::kLive)
    return;
  is_starting_ = true;
  const absl::Cleanup done = [this] { is_starting_ = false; };
  version_ = Version();
  const nb::object outcome =
      Call(bridge_.Helper("watch"), nb::make_tuple(storage, Parameters(), at_once));
  if (outcome.is_none()) Become(State::kLive);
  if (outcome.ptr() == Py_True) Become(at_once ? State::kWatched : State::kChanged);
}

void Frozen::WatchSoon() {
  if (std::ranges::find(Due(), this) != Due().end()) return;
  if (Due().empty() && syscall(SYS_gettid) == getpid())
    Py_AddPendingCall(WatchFromMainThread, nullptr);
  Due().push_back(this);
}

nb::list Frozen::Parameters() const {
  nb::list parameters;
  if (in_call_) parameters.append(in_call_);
  // A collection during these calls may run any code, which may change the list.
  for (size_t i = 0; i < weights_.size(); ++i) {  // NOLINT(modernize-loop-convert)
    if (!weights_[i].module) continue;
    const nb::object name = weights_[i].name;
    if (const nb::object parameter = bridge_.Parameter(weights_[i].module(), name))
      parameters.append(parameter);
  }
  return parameters;
}

int64_t Frozen::Version() const {
  int64_t version = 0;
  for (const nb::handle parameter : Parameters()) version += bridge_.VersionOf(parameter);
  return version;
}

}  // namespace kernpick::python::torch
