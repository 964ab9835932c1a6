// The weights in one storage that kpt.freeze has declared constant, or a compiled graph takes so.
//
// Their packed copies are kept only while the storage is watched: it is then copy-on-write, which
// PyTorch ends whenever anybody asks it for an address to write to. See kernpick/torch/_watch.py.
#pragma once

#include <cstdint>
#include <memory>
#include <vector>

#include "bindings/python/core/torch/bridge.h"
#include "ops/runtime/packed_forms.h"

namespace kernpick::python::torch {

class Frozen {
 public:
  // Neither keeps the storage alive. `Of` may give null.
  static nb::object Of(nb::handle storage);
  static nb::object For(const Bridge& bridge, nb::handle storage);

  Frozen(const Bridge& bridge, nb::handle storage);
  ~Frozen();
  Frozen(const Frozen&) = delete;
  Frozen& operator=(const Frozen&) = delete;

  // A weak reference to the weight itself would make torch.utils.swap_tensors refuse it.
  void Add(nb::handle module, nb::handle name, nb::handle weight);
  // Whether any weight is left.
  bool Remove(nb::handle module);
  // Drops the copies. Unless `at_once`, the watch begins when a call has used one of the weights.
  void Start(bool at_once);

  // Whether a view of the storage starts where a weight does.
  bool Has(const Array& operand) const;
  // For one call with such a view. Null if it is to be read live.
  std::shared_ptr<PackedForms> FormsOf(nb::handle tensor, const Array& operand);

  // The same for a compiled graph, which is given the parameter itself. If no module's weight is in
  // the storage, it freezes this one, for compiled graphs alone.
  std::shared_ptr<PackedForms> FormsOfParameter(nb::handle parameter, const Array& array);

  // A running call holds references to its own weight, which look like an alias's. So a watch
  // begins afterwards: here, in a call of other weights, or as soon as the main thread is free.
  static void WatchThoseDue(const Frozen* in_use);

  // Whether the lock file was last found to list these weights' problems as not constant.
  bool is_locked_as_live = false;

 private:
  enum class State {
    kWatched,
    kChanged,  // By an operator. It is packed for each call until the watch begins again.
    kShared,   // An alias may hold its address. It is read live until that has gone.
    kLive,     // Until it is frozen again.
  };
  struct Weight {
    nb::object module;  // A weak reference. Null for a compiled graph's weight.
    nb::object name;
    const void* address;
    DType dtype;
    std::shared_ptr<PackedForms> forms;

    bool Starts(const Array& view) const { return address == view.data && dtype == view.dtype; }
  };

  void Become(State state);
  void Watch(bool at_once);
  void WatchSoon();
  nb::list Parameters() const;
  int64_t Version() const;

  const Bridge& bridge_;
  nb::weakref storage_;
  const PyObject* key_;
  std::vector<Weight> weights_;
  nb::object in_call_;  // A compiled graph's weight, while FormsOfParameter runs.
  State state_ = State::kLive;
  int64_t version_ = 0;
  uint64_t unwatched_calls_ = 0;
  bool is_starting_ = false;
};

}  // namespace kernpick::python::torch
