// Where one call runs: the CPU, or a stream of one GPU. It hides the difference from the operators.
#ifndef OPS_PLACE_H_
#define OPS_PLACE_H_

#include <memory>
#include <string_view>

#include "absl/status/statusor.h"
#include "absl/types/span.h"
#include "ops/call.h"
#include "ops/custom/select.h"
#include "ops/problems/operands.h"
#include "ops/problems/primitives.h"
#include "ops/runtime/owned_array.h"

namespace kernpick::cuda {
class Session;
}

namespace kernpick::ops {

struct Input {
  std::string_view name;
  const Array* array;  // Null if it is optional and absent.
};

class Place {
 public:
  // Where the first operand on a GPU is, else the CPU. Applies multi_device_safe_mode.
  static absl::StatusOr<Place> ForOperator(absl::Span<const Input> inputs, const Array* out);
  static absl::StatusOr<Place> On(Device device);

  Place();
  Place(Place&&) noexcept;
  Place& operator=(Place&&) noexcept;
  ~Place();

  Device device() const { return device_; }
  // Whether a plan can use the array's memory as it is, given a fitting layout.
  bool Holds(const Array& array) const;
  // These order the call among other streams' use of an OwnedArray. Copy and AddTo do it
  // themselves.
  absl::Status WillRead(const Array& array);
  absl::Status WillWrite(const Array& array);

  // `layout` is dense. A temporary must not outlive the Place.
  absl::StatusOr<OwnedArray> NewArray(DType dtype, Layout layout);
  absl::StatusOr<OwnedArray> NewTemporary(DType dtype, Layout layout);

  // Either array may be elsewhere; then it waits for the copy.
  absl::Status Copy(const Array& from, const Array& to);
  // `to` is here and dense.
  absl::Status AddTo(const Array& from, const Array& to);
  absl::Status Zero(const Array& to);

  // Their arrays are here.
  absl::Status Run(const Map& map);
  absl::Status Run(const Reduce& reduce);
  absl::Status Run(const Gather& gather);

  // Description is ConvProblem or MatmulProblem. Null means that the call has nothing to run.
  template <typename Description>
  absl::StatusOr<custom::SharedPlan> Select(const Description& description,
                                            const CallOptions& call);
  template <typename Description>
  absl::Status Launch(const Description& description, custom::SharedPlan plan,
                      const Operands& operands, PackedForms* constant, const CallOptions& call);

 private:
  template <typename Primitive>
  absl::Status RunPrimitive(const Primitive& primitive, const Array* a, const Array* b,
                            const Array& out);
  static absl::Status Transfer(const Array& from, const Array& to);
  absl::Status Download(const Array& from, const Array& host);
  absl::Status Upload(const Array& host, const Array& to);

  Device device_;
  std::unique_ptr<cuda::Session> session_;  // Null on the CPU.
};

}  // namespace kernpick::ops

#endif  // OPS_PLACE_H_
