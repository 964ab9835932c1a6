#include "ops/conv/cpu/sparse_gradient.h"

#include <algorithm>
#include <bit>
#include <functional>
#include <limits>
#include <numeric>

#include "ops/backends/cpu/simd/move.h"
#include "ops/backends/cpu/simd/multiply.h"
#include "ops/backends/cpu/threads.h"

namespace kernpick::cpu {
namespace {

constexpr int64_t kTaskChannels = 64;
// With its halo, a row of a band is one transposed square.
constexpr int64_t kBandSide = 14;
// A chunk's staged dy is about the size of the first-level cache.
constexpr int64_t kChunkPixels = 512;
constexpr int64_t kListSize = kChunkPixels + kMostLanes;
// A running sum drifts with its length, so longer runs of chunks are summed apart.
constexpr int64_t kLongestRun = 1024;
constexpr int64_t kFewestSampled = 4;

// Offsets within one thread's scratch, which starts with the staged dy.
struct Areas {
  Areas(const ops::ConvProblem& p, int64_t task_vectors) {
    const int64_t lanes = CurrentVectorUnit().lanes<float>();
    channels = std::min(kTaskChannels, p.group_in());
    sums_size = std::min(task_vectors, CeilDiv(p.group_out(), lanes)) * channels * 9 * lanes;
    ScratchLayout scratch;
    scratch.Add(kChunkPixels * lanes * kFloat);
    planes = scratch.Add(kBandSide * kBandSide * lanes * kFloat);
    values = scratch.Add(channels * kListSize * kFloat);
    places = scratch.Add(channels * kListSize * kFloat);
    const bool is_long = Bands(p, kBandSide).count() > kLongestRun;
    sums = scratch.Add((is_long ? 2 : 1) * sums_size * kFloat);
    bytes = scratch.bytes();
  }

  int64_t channels;
  int64_t sums_size;  // In floats.
  int64_t planes;
  int64_t values;
  int64_t places;
  int64_t sums;
  int64_t bytes;
};

float* Floats(std::byte* area, int64_t offset) { return reinterpret_cast<float*>(area + offset); }

}  // namespace

int64_t SparseGradient::ThreadBytes(const ops::ConvProblem& p) {
  return Areas(p, kTaskVectors).bytes;
}

SparseGradient::SparseGradient(const ops::ConvProblem& problem, const Operands& operands,
                               int threads, std::byte* scratch)
    : p_(problem),
      operands_(operands),
      bands_(problem, kBandSide),
      threads_(threads),
      scratch_(scratch),
      lanes_(CurrentVectorUnit().lanes<float>()),
      chunk_bands_(kChunkPixels / bands_.size()),
      budget_(std::numeric_limits<int64_t>::max()) {}

bool SparseGradient::WriteAll() { return Run(); }

bool SparseGradient::RewriteDoubtful(const float* doubts) {
  doubts_ = doubts;
  // A dense kernel takes about as long as Winograd's algorithm and half of all the factors.
  budget_ =
      p_.in_channels * CeilDiv(p_.group_out(), lanes_) * (p_.batch * p_.in_positions() / 2 + 64);
  return Run();
}

bool SparseGradient::Run() {
  const int64_t vectors = CeilDiv(p_.group_out(), lanes_);
  const int64_t blocks = CeilDiv(p_.group_in(), kTaskChannels);
  const int64_t share = threads_ / std::gcd<int64_t>(p_.groups * blocks, threads_);
  const int64_t parts = std::min(vectors, RoundUp(CeilDiv(vectors, kTaskVectors), share));
  const int64_t thread_bytes = ThreadBytes(p_);
  ParallelFor(threads_, p_.groups * parts * blocks, [&](int64_t index, int worker) {
    Task task = {.group = index / (parts * blocks),
                 .channels = Piece(p_.group_in(), kTaskChannels, index % blocks),
                 .vectors = Part(vectors, parts, index / blocks % parts),
                 .wanted = {},
                 .mine = scratch_ + worker * thread_bytes};
    for (int64_t vector = 0; vector < task.vectors.size; ++vector) {
      task.wanted.at(vector) = doubts_ != nullptr
                                   ? FindDoubtful(DoubtsOf(task, vector, 0), task.channels.size)
                                   : ~uint64_t{0} >> (kTaskChannels - task.channels.size);
    }
    if (doubts_ != nullptr) Sum(task, /*settles=*/true);
    Sum(task, /*settles=*/false);
    if (budget_ >= 0) Write(task);
  });
  // Whether it runs out does not depend on the order in which the threads spend it.
  return budget_ >= 0;
}

Range SparseGradient::FiltersOf(const Task& task, int64_t vector) const {
  const Range filters = Piece(p_.group_out(), lanes_, task.vectors.begin + vector);
  return {task.group * p_.group_out() + filters.begin, filters.size};
}

const float* SparseGradient::DoubtsOf(const Task& task, int64_t vector, int64_t channel) const {
  const int64_t row = task.group * CeilDiv(p_.group_out(), lanes_) + task.vectors.begin + vector;
  return doubts_ + (row * p_.group_in() + task.channels.begin + channel) * lanes_;
}

void SparseGradient::Sum(Task& task, bool settles) {
  const Areas areas(p_, kTaskVectors);
  float* const totals = Floats(task.mine, areas.sums);
  const auto for_each_wanted = [&](auto visit) {
    for (int64_t vector = 0; vector < task.vectors.size; ++vector) {
      for (uint64_t left = task.wanted.at(vector); left != 0; left &= left - 1)
        visit((vector * areas.channels + std::countr_zero(left)) * 9 * lanes_);
    }
  };
  const auto goes_on = [&] { return budget_ >= 0 && std::ranges::max(task.wanted) != 0; };
  const int64_t chunks = CeilDiv(bands_.count(), chunk_bands_);
  const int64_t turns =
      settles ? std::min({chunks, std::max(kFewestSampled, chunks / 8), kLongestRun}) : chunks;
  const auto chunk_of = [&](int64_t turn) { return settles ? Scattered(turn, chunks) : turn; };
  for (int64_t first = 0; first < turns; first += kLongestRun) {
    float* const sums = first == 0 ? totals : totals + areas.sums_size;
    for_each_wanted([&](int64_t at) { std::fill_n(sums + at, 9 * lanes_, 0.0F); });
    for (int64_t turn = first; turn < std::min(turns, first + kLongestRun) && goes_on(); ++turn) {
      SumChunk(task, Piece(bands_.count(), chunk_bands_, chunk_of(turn)),
               chunk_of(turn + 1) * chunk_bands_, settles, sums);
    }
    if (first == 0) continue;
    for_each_wanted([&](int64_t at) {
      std::transform(sums + at, sums + at + 9 * lanes_, totals + at, totals + at, std::plus());
    });
  }
}

void SparseGradient::SumChunk(Task& task, Range chunk, int64_t next, bool settles, float* sums) {
  std::array<FactorList, kTaskChannels> lists;
  ListFactors(task, chunk, next, lists);
  uint64_t nonzero = 0;
  for (int64_t channel = 0; channel < task.channels.size; ++channel) {
    const FactorList& factors = lists.at(channel);
    if (factors.count == 0) continue;
    nonzero |= uint64_t{1} << channel;
    if (settles) DropSigns(std::span(factors.values, RoundUp(factors.count, lanes_)));
  }
  const std::span<float> staged(Floats(task.mine, 0), chunk.size * bands_.size() * lanes_);
  const int64_t dy_row = bands_.row() * lanes_;
  const int64_t stride = std::min(kTaskChannels, p_.group_in());
  // Doubts come from finite results. Else one block of channels looks at dy for all.
  const bool checks_dy = doubts_ == nullptr && task.channels.begin == 0;
  int64_t spent = 0;
  for (int64_t vector = 0; vector < task.vectors.size; ++vector) {
    uint64_t& wanted = task.wanted.at(vector);
    if ((wanted & nonzero) == 0 && !checks_dy) continue;
    for (int64_t i = 0; i < chunk.size; ++i) {
      bands_.StagePartners(operands_.weights(), chunk.begin + i, FiltersOf(task, vector), next + i,
                           &staged[i * bands_.size() * lanes_]);
    }
    if (settles) DropSigns(staged);
    if (checks_dy && !AreFinite(staged)) budget_ = -1;
    for (uint64_t left = wanted & nonzero; left != 0; left &= left - 1) {
      const int channel = std::countr_zero(left);
      const FactorList& factors = lists.at(channel);
      const float* const doubts = settles ? DoubtsOf(task, vector, channel) : nullptr;
      if (AddTerms(factors, staged.data(), dy_row, doubts,
                   sums + (vector * stride + channel) * 9 * lanes_)) {
        wanted &= ~(uint64_t{1} << channel);
      } else {
        spent += factors.count;
      }
    }
  }
  budget_ -= spent;
}

void SparseGradient::ListFactors(const Task& task, Range chunk, int64_t next,
                                 std::span<FactorList> lists) {
  const Areas areas(p_, kTaskVectors);
  const uint64_t wanted =
      std::reduce(task.wanted.begin(), task.wanted.end(), uint64_t{0}, std::bit_or());
  for (int64_t channel = 0; channel < task.channels.size; ++channel) {
    lists[channel] = {Floats(task.mine, areas.values) + channel * kListSize,
                      reinterpret_cast<int32_t*>(task.mine + areas.places) + channel * kListSize};
  }
  for (int64_t i = 0; i < chunk.size; ++i) {
    const Window pixels = bands_.PixelsOf(chunk.begin + i);
    const auto [rows, columns] = pixels;
    for (int64_t first = 0; first < task.channels.size; first += lanes_) {
      uint64_t left = wanted >> first & ((uint64_t{1} << lanes_) - 1);
      if (left == 0) continue;
      const Range channels = {task.group * p_.group_in() + task.channels.begin + first,
                              std::min(lanes_, task.channels.size - first)};
      Slice<const float> x = bands_.SliceOf(operands_.input(), chunk.begin + i, channels, next + i);
      if (p_.channels_last) {
        const int64_t size = rows.size * columns.size;
        float* const planes = Floats(task.mine, areas.planes);
        Stage(x, pixels, Floats(task.mine, 0));
        Transpose({Floats(task.mine, 0), lanes_}, {planes, size}, size, channels.size);
        x = {planes, channels.size, size, 1, rows.size, columns.size};
      } else {
        x.data += rows.begin * x.width + columns.begin;
      }
      for (; left != 0; left &= left - 1) {
        const int lane = std::countr_zero(left);
        if (!AppendNonzeros({x.data + lane * x.channel_stride, x.width, rows.size, columns.size,
                             x.ahead, i * bands_.size() * lanes_, bands_.row() * lanes_},
                            lists[first + lane])) {
          budget_ = -1;
        }
      }
    }
  }
}

void SparseGradient::Write(const Task& task) const {
  const Areas areas(p_, kTaskVectors);
  const int64_t filter_size = 9 * p_.group_in();
  for (int64_t vector = 0; vector < task.vectors.size; ++vector) {
    const Range filters = FiltersOf(task, vector);
    float* const dw = static_cast<float*>(operands_.output()) + filters.begin * filter_size;
    for (uint64_t left = task.wanted.at(vector); left != 0; left &= left + (left & -left)) {
      const int first = std::countr_zero(left);
      const int64_t count = std::countr_one(left >> first);
      const float* const sums =
          Floats(task.mine, areas.sums) + (vector * areas.channels + first) * 9 * lanes_;
      const int64_t channel = task.channels.begin + first;
      if (!p_.filter_channels_last) {
        Transpose({sums, lanes_}, {dw + 9 * channel, filter_size}, 9 * count, filters.size);
        continue;
      }
      for (int64_t tap = 0; tap < 9; ++tap) {
        Transpose({sums + tap * lanes_, 9 * lanes_},
                  {dw + tap * p_.group_in() + channel, filter_size}, count, filters.size);
      }
    }
  }
}

}  // namespace kernpick::cpu
