// Turns oneDNN's primitives into algorithms, with the reorders that each needs around it.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "absl/functional/function_ref.h"
#include "oneapi/dnnl/dnnl.hpp"
#include "ops/backends/cpu/algorithm.h"
#include "ops/backends/cpu/onednn/post_ops.h"

namespace kernpick::cpu::onednn {

const dnnl::engine& Engine();
// Has the caller supply scratch memory, which also makes a primitive safe to share.
dnnl::primitive_attr Attributes(const PostOps& post_ops = {});

dnnl::memory::desc Describe(const Layout& layout, DType dtype);
// Leaves the layout to the implementation.
dnnl::memory::desc DescribeAny(const Dims& shape, DType dtype);

// The types that oneDNN may multiply this data in; none if it has no such kernels, or if an operand
// is too large for the 32-bit offsets that some of its kernels use. Float32 is left out for sums
// too long for its accuracy.
std::vector<DType> ComputeTypes(const ops::Description& description, int64_t reduction_length);

// On equal terms a float32 running sum drifts by up to 3e-8 a step, and 5e-5 is allowed.
inline constexpr int64_t kLongestRunningSum = 1600;
// For such a result, its BLAS code keeps one running sum where it otherwise adds blocks.
inline bool IsThinForBlas(int64_t rows, int64_t columns) { return rows <= 4 || columns <= 4; }

struct Argument {
  int id = 0;                // DNNL_ARG_*
  dnnl::memory::desc given;  // As the caller has it.
  int64_t span = 0;          // In elements; the input and the weights need it.
};

struct Signature {
  Argument input;
  Argument weights;
  Argument output;
  dnnl::memory::desc bias;  // Zero if there is none.
  DType data = DType::kFloat32;
  DType compute = DType::kFloat32;
  bool constant_weights = false;
  int threads = 1;
  // A gradient's descriptors point to their forward hint without owning it.
  dnnl::primitive_desc hint;
  PostOps post_ops;
};

// What one implementation is called after its own name, and its work apart from reorders.
struct Appraisal {
  std::string layout;
  Work work;
  bool known_faulty = false;
  // How many neighbouring terms its innermost sum has, if 16-bit data is taken in pairs there.
  int64_t paired_terms = 0;
  bool drifts = false;
};
using Appraise = std::function<Appraisal(const dnnl::primitive_desc& implementation)>;

// Lists `first` and those after it, except for reference code, older instruction sets, faulty
// ones, and names that `algorithms` already has.
void ListImplementations(dnnl::primitive_desc first, const Signature& signature,
                         const Appraise& appraise, Algorithms& algorithms);

// oneDNN throws on what it cannot describe or has no implementation for.
void SkipIfRefused(absl::FunctionRef<void()> list);

}  // namespace kernpick::cpu::onednn
