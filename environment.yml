# The programs that Cloud Paper runs on. The launcher installs them once, in the cache folder.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - postgresql=18
  - temporalio-cli=1.7
  - qpdf=12
