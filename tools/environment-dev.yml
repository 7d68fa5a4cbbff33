# What `./plyground test` adds to the environment.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - shellcheck >=0.10,<1
  - ruff >=0.12,<1
  - mypy >=1.15,<3
  - pytest >=8,<10
  - pytest-xdist >=3.8,<4
  - pypdf >=5,<7
  - nodejs >=22,<27
