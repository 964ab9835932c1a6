# The oldest versions that pyproject.toml allows, for the tests of the wheel.
# `./dev relock oldest` solves this into oldest.lock.
channels: [conda-forge]
dependencies:
  - python=3.11
  - numpy=1.24
  - rich=13.1  # conda-forge has no 13.0
  - argcomplete
  - charset-normalizer
  - pip
  - pytest
  - hypothesis
