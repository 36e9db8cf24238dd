# Creates Temporal's tables, or brings them up to date. Safe to repeat.
set -eu

prepare() {
  temporal-sql-tool --database "$1" setup-schema --version 0.0
  temporal-sql-tool --database "$1" update-schema --schema-dir "$SCHEMA_FOLDER/$2/versioned"
}

prepare temporal temporal
prepare temporal_visibility visibility
