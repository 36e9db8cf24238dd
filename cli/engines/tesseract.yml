# The second OCR engine, installed on first need. The package holds every language's data.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - tesseract=5.5
