#include <set>

#include "gtest/gtest.h"
#include "ops/conv/problem.h"

namespace kernpick::ops {
namespace {

TEST(Key, TellsSizesApartOnBothSidesOfWhatPacks) {
  const std::vector<int64_t> sizes = {0, 1, 2, 32767, 32768, 32769, 65537, (int64_t{1} << 30) + 1};
  std::set<config::Key> keys;
  for (const int64_t first : sizes) {
    for (const int64_t second : sizes) {
      const Dims pair = {first, second};
      const TensorSpec tensor = {{pair}, TensorSpec::Form::kRowMajor};
      const TensorSpec other = TensorSpec::Dense({3, 3});
      for (const Description& call : std::vector<Description>{
               {.inputs = {tensor}, .outputs = {other}, .attributes = {other.shape}},
               {.inputs = {other}, .outputs = {tensor}, .attributes = {other.shape}},
               {.inputs = {other}, .outputs = {other}, .attributes = {pair}}}) {
        config::Key key;
        call.AppendKey(key);
        EXPECT_TRUE(keys.insert(key).second) << ShowShape(pair);
      }
    }
  }
}

TEST(Key, TellsLayoutsApartWhoseStridesAgree) {
  std::set<config::Key> keys;
  for (const bool channels_last : {false, true}) {
    config::Key key;
    ConvProblem{.channels_last = channels_last}.description().AppendKey(key);
    EXPECT_TRUE(keys.insert(key).second);
  }
}

TEST(Key, TellsStridesAndLongShapesApart) {
  std::set<config::Key> keys;
  for (const int64_t last : {2, 3}) {
    for (const Dims& shape : {Dims{2, last}, Dims{1, 1, 1, 1, last}}) {
      for (const int64_t stride : {5, 6, 40000}) {
        const Description call = {.inputs = {{{shape, Dims(shape.size(), stride)}}}};
        config::Key key;
        call.AppendKey(key);
        EXPECT_TRUE(keys.insert(key).second) << ShowShape(shape) << " " << stride;
      }
    }
  }
}

}  // namespace
}  // namespace kernpick::ops
