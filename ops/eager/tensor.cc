#include "ops/runtime/tensor.h"

#include <algorithm>

#include "config/options.h"

namespace kernpick {
namespace {

void ChannelsFirst(Dims& dims) { std::rotate(dims.begin() + 1, dims.end() - 1, dims.end()); }
void ChannelsLast(Dims& dims) { std::rotate(dims.begin() + 1, dims.begin() + 2, dims.end()); }

}  // namespace

Dims Tensor::shape() const { return Order::Shown().See(*this).shape(); }

bool Tensor::is_alone() const {
  return stored_.storage->tensors == 1 && !stored_.storage->is_constant &&
         HasDistinctElements(stored_.layout);
}

Order Order::Shown() { return Order(config::kAutoFormatConvert.Get()); }

View Order::See(const Tensor& tensor) const {
  View view = tensor.stored();
  if (converts_ && tensor.format() == Format::kNhwc) {
    ChannelsFirst(view.layout.shape);
    ChannelsFirst(view.layout.strides);
  }
  return view;
}

Tensor Order::Tag(View seen, Format format) const {
  if (seen.rank() != 4) format = Format::kNchw;
  if (converts_ && format == Format::kNhwc) {
    ChannelsLast(seen.layout.shape);
    ChannelsLast(seen.layout.strides);
  }
  return Tensor(std::move(seen), format);
}

Dims Order::ToLogical(Dims shape, Format format) const {
  if (!converts_ && format == Format::kNhwc && shape.size() == 4) ChannelsFirst(shape);
  return shape;
}

}  // namespace kernpick
