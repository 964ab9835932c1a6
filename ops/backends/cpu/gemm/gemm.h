// A blocked, threaded matrix product. Only b is packed: a's elements are broadcast from where they
// lie, so channels-first weights are never copied.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "ops/backends/cpu/algorithm.h"
#include "ops/backends/cpu/gemm/source.h"

namespace kernpick::cpu {

// For each i below `batch`: c[i] is the sum over s of a[i * segments + s] b[i * segments + s].
struct GemmShape {
  int64_t m = 1;
  int64_t n = 1;
  int64_t k = 1;
  int64_t batch = 1;
  int64_t segments = 1;
  bool a_in_place = true;  // Whether a's source has InPlace.
  // If not 0, b comes from PackB, and has this many matrices: 1 or `batch`.
  int64_t packed_b_items = 0;

  double flops() const;
};

// What the threads divide between them.
enum class Split {
  kColumns,
  kRows,
  kDepth,  // Into fixed parts, whose sums are added in order.
};

std::string_view SplitName(Split split);
// Those that differ for this shape.
std::vector<Split> UsefulSplits(const GemmShape& shape, int threads);

template <typename T>
struct GemmOperands {
  const MatrixSource<T>& a;
  const MatrixSource<T>& b;
  const T* packed_b;
  T* c;
  const MatrixStack& c_stack;  // Its rows are contiguous.
  // c[i] takes the (i % bias_items)-th vector of one of these.
  const T* row_bias = nullptr;
  const T* column_bias = nullptr;
  int64_t bias_items = 1;
  BlockFinish finish;  // Of the whole of c. Its channels go as the biases do.
};

template <typename T>
class Gemm {
 public:
  Gemm(const GemmShape& shape, Split split, int threads);

  // Its name is the split's.
  Algorithm Describe() const;

  void PackB(const MatrixSource<T>& b, T* packed) const;
  void Run(const GemmOperands<T>& operands, std::byte* scratch) const;

 private:
  struct Block {
    int64_t batch_index;
    Range rows;
    Range columns;
    Range steps;  // A step is one depth block of one segment.
  };

  void ChooseBlocks();
  Work EstimateWork() const;
  Range ColumnBlock(int64_t index) const;
  int64_t packed_item_size() const;
  BlockProduct<T> Start(const GemmOperands<T>& operands, int64_t batch_index) const;
  Range DepthOf(int64_t step) const;
  int64_t ItemOf(const Block& block, int64_t step) const;
  // Where b's part for one step lies.
  Region<T> LocateB(const GemmOperands<T>& operands, const Block& block, int64_t step) const;
  // Copies b's block, or finds it in the packed form.
  void LoadB(const GemmOperands<T>& operands, const Block& block, int64_t step, std::byte* scratch,
             BlockProduct<T>& product) const;
  // `whole` gives the whole of c[batch_index], and how its first step starts. `next`, if it has any
  // steps, is what this thread is likely to take after `block`.
  void RunBlock(const GemmOperands<T>& operands, const Block& block, const Block& next,
                const BlockProduct<T>& whole, std::byte* scratch) const;
  // `product` gives the block's own corner of c.
  void RunSteps(const GemmOperands<T>& operands, const Block& block, const Block& next,
                BlockProduct<T> product, std::byte* scratch) const;
  void RunSplitByDepth(const GemmOperands<T>& operands, std::byte* scratch) const;

  GemmShape shape_;
  Split split_;
  int allowed_threads_;
  int threads_;
  int64_t lanes_;
  int64_t panel_width_ = 0;
  int64_t dot_columns_ = 0;
  int64_t depth_blocks_ = 1;
  int64_t column_blocks_ = 1;
  int64_t row_blocks_ = 1;
  int64_t a_stride_ = 0;
  // Offsets within one thread's scratch, which starts with b's block.
  int64_t dots_at_ = 0;
  int64_t a_at_ = 0;
  int64_t partial_c_at_ = 0;
  int64_t run_sums_at_ = 0;
  int64_t thread_bytes_ = 0;
};

}  // namespace kernpick::cpu
