# The newest Python, on which the stable-ABI wheel is tested, and the tools that C users build with.
# `./dev relock newest` solves this into newest.lock.
channels: [conda-forge]
dependencies:
  - python>=3.14
  - python-gil  # not the free-threaded build
  - numpy
  - rich
  - argcomplete
  - charset-normalizer
  - pytest
  - hypothesis
  - cmake
  - make
  - pkg-config
