#include "bindings/python/core/candidate_operands.h"

#include <bit>
#include <set>
#include <vector>

#include "bindings/python/core/export.h"
#include "bindings/shared/dlpack_types.h"
#include "config/errors.h"
#include "fmt/format.h"
#include "nanobind/ndarray.h"
#include "ops/streams.h"
#include "ops/tensors.h"

namespace kernpick::python {
namespace {

using namespace nb::literals;

// The streams of the libraries that a candidate has handed its operands to.
struct Borrowers {
  void* own_stream;
  std::set<void*> streams;
  bool has_ended = false;
};

struct GpuOperand {
  const Array& Live() const {
    if (borrowers->has_ended)
      Raise(PyExc_BufferError, "a candidate's operands last only for its call");
    return array;
  }

  Array array;
  std::shared_ptr<Borrowers> borrowers;
};

nb::object Lend(const GpuOperand& self, nb::handle stream, nb::handle max_version,
                nb::handle device, nb::handle copy) {
  const Array& array = self.Live();
  if (copy.ptr() == Py_True ||
      (!device.is_none() && !nb::tuple(device).equal(DlpackDevice(array.device)))) {
    Raise(PyExc_BufferError, "a candidate's operands are only lent as they are");
  }
  const std::optional<void*> consumer = ConsumersStream(stream);
  if (consumer && *consumer != self.borrowers->own_stream) {
    self.borrowers->streams.insert(*consumer);
    Check(OrderStreams(array.device, self.borrowers->own_stream, *consumer));
  }
  return ToCapsule(OwnedArray::Borrow(array), max_version, /*is_copy=*/false);
}

// The problem, the inputs and the outputs.
nb::tuple ArgumentsOf(const CustomCall& call, const auto& input, const auto& output) {
  nb::list arguments;
  arguments.append(CustomProblem(call.problem));
  for (const Array& array : call.inputs) arguments.append(input(array));
  for (const Array& array : call.outputs) arguments.append(output(array));
  return nb::tuple(arguments);
}

absl::Status RunOnGpu(const CandidateFunction& function, const CustomCall& call) {
  const auto borrowers = std::make_shared<Borrowers>(call.stream);
  absl::Status status = WithGil([&] {
    const auto lend = [&](const Array& array) { return nb::cast(GpuOperand{array, borrowers}); };
    function.call(ArgumentsOf(call, lend, lend));
    return absl::OkStatus();
  });
  borrowers->has_ended = true;
  for (void* stream : borrowers->streams)
    status.Update(OrderStreams(call.out.device, stream, call.stream));
  return status;
}

template <typename... Access>
nb::object AsNumpy(const Array& array, nb::handle owner) {
  const absl::InlinedVector<size_t, 6> shape(array.shape().begin(), array.shape().end());
  const DLDataType type = ToDlpack(array.dtype);
  return nb::cast(nb::ndarray<nb::numpy, Access...>(array.data, shape.size(), shape.data(), owner,
                                                    array.layout.strides.data(),
                                                    {type.code, type.bits, type.lanes}),
                  nb::rv_policy::reference);
}

// The check feeds it infinities, of which NumPy would warn, or raise.
void CallQuietly(const CandidateFunction& function, const nb::tuple& arguments) {
  const nb::object quiet =
      nb::module_::import_("numpy").attr("errstate")(nb::arg("all") = "ignore");
  const auto leave = [&] { quiet.attr("__exit__")(nb::none(), nb::none(), nb::none()); };
  quiet.attr("__enter__")();
  try {
    function.call(arguments);
  } catch (const nb::python_error&) {
    leave();
    throw;
  }
  leave();
}

absl::Status RunOnArrays(const CandidateFunction& function, const CustomCall& call) {
  return WithGil([&] {
    // Every view of the operands keeps this alive, which shows whether one has outlived the call.
    const nb::list token;
    CallQuietly(function, ArgumentsOf(
                              call, [&](const Array& in) { return AsNumpy<nb::ro>(in, token); },
                              [&](const Array& out) { return AsNumpy<>(out, token); }));
    const auto is_kept = [&] { return !*function.has_kept_operands && Py_REFCNT(token.ptr()) > 1; };
    if (is_kept()) PyGC_Collect();
    if (is_kept()) {
      *function.has_kept_operands = true;
      config::Warn(
          fmt::format("the candidate {:?} keeps an operand, whose memory is gone after the call; "
                      "keep a copy instead",
                      function.name));
    }
    return absl::OkStatus();
  });
}

// NumPy has no bfloat16.
absl::Status RunWidened(const CandidateFunction& function, const CustomCall& call) {
  CustomCall wide = call;
  std::vector<OwnedArray> copies;
  // The outputs too, so that what the candidate leaves unwritten stays as it was.
  for (std::vector<Array>* arrays : {&wide.inputs, &wide.outputs}) {
    for (Array& array : *arrays) {
      KP_ASSIGN_OR_RETURN(copies.emplace_back(), CopyAs(array, DType::kFloat32));
      array = copies.back();
    }
  }
  KP_RETURN_IF_ERROR(RunOnArrays(function, wide));
  KP_ASSIGN_OR_RETURN(const auto backend, ops::Open(call.problem.device));
  for (size_t i = 0; i < call.outputs.size(); ++i)
    KP_RETURN_IF_ERROR(backend->Copy(wide.outputs[i], call.outputs[i]));
  return absl::OkStatus();
}

// As the operator's Python function takes it.
nb::object ShowAttribute(ops::Attribute::Kind kind, const Dims& numbers) {
  using enum ops::Attribute::Kind;
  if (kind == kNumber) return nb::int_(numbers[0]);
  if (kind == kReal) return nb::float_(std::bit_cast<double>(numbers[0]));
  if (kind == kList) return ToTuple(numbers);
  nb::list pairs;
  for (size_t half = numbers.size() / 2, i = 0; i < half; ++i) {
    const bool differ = numbers[i] != numbers[half + i];
    pairs.append(differ ? nb::object(nb::make_tuple(numbers[i], numbers[half + i]))
                        : nb::int_(numbers[i]));
  }
  return pairs;
}

}  // namespace

nb::dict ShowAttributes(const ops::Operator& op, absl::Span<const Dims> attributes) {
  nb::dict shown;
  for (size_t i = 0; i < attributes.size(); ++i)
    shown[ToPython(op.attributes[i].name)] = ShowAttribute(op.attributes[i].kind, attributes[i]);
  return shown;
}

nb::tuple ToTuple(const Dims& values) {
  nb::object items = Own(PyTuple_New(std::ssize(values)));
  for (Py_ssize_t i = 0; i < std::ssize(values); ++i)
    NB_TUPLE_SET_ITEM(items.ptr(), i, nb::int_(values[i]).release().ptr());
  return nb::steal<nb::tuple>(items.release());
}

absl::Status RunCandidate(const CandidateFunction& function, const CustomCall& call) {
  if (!ops::HasHostMemory(call.problem.device)) return RunOnGpu(function, call);
  if (call.problem.dtype == DType::kBfloat16) return RunWidened(function, call);
  return RunOnArrays(function, call);
}

void BindCandidateOperands(nb::module_& module) {
  nb::class_<GpuOperand>(module, "GpuOperand", "An operand of a candidate's call on a GPU.")
      .def_prop_ro("shape", [](const GpuOperand& self) { return ToTuple(self.array.shape()); })
      .def_prop_ro("strides",
                   [](const GpuOperand& self) { return ToTuple(self.array.layout.strides); })
      .def_prop_ro("dtype",
                   [](const GpuOperand& self) { return ToPython(DTypeName(self.array.dtype)); })
      .def_prop_ro(
          "address",
          [](const GpuOperand& self) { return std::bit_cast<uintptr_t>(self.Live().data); })
      .def_prop_ro("stream",
                   [](const GpuOperand& self) {
                     return std::bit_cast<uintptr_t>(self.borrowers->own_stream);
                   })
      .def("__dlpack__", Lend, nb::kw_only(), "stream"_a = nb::none(), "max_version"_a = nb::none(),
           "dl_device"_a = nb::none(), "copy"_a = nb::none())
      .def("__dlpack_device__",
           [](const GpuOperand& self) { return DlpackDevice(self.array.device); });
}

}  // namespace kernpick::python
