# PyTorch, for benchmarks and package tests. It is separate because it brings LLVM's OpenMP runtime.
# `./dev relock torch` solves this into torch.lock.
channels: [conda-forge]
dependencies:
  - python=3.12
  - pytorch-cpu
  - torchvision
  - numpy
  - rich
  - argcomplete
  - charset-normalizer
  - pytest
  - pytest-xdist
  - scikit-learn  # Its digits are the training example's data.
