channels:
  - conda-forge
  - nodefaults
dependencies:
  - pip
