channels:
  - conda-forge
  - nodefaults
dependencies:
  - seaweedfs
