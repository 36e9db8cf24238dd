alter table recognitions
  -- What people have typed, cleared or confirmed so far, including what the revision's type cannot
  -- show. Null in a first revision and in those of schema 006, whose edits are found by comparison.
  add retained_edits json,
  add restored_from integer;

-- Lets a query select types by size without reading their definitions.
alter table document_types
  add byte_count integer not null generated always as (octet_length(definition::text)) stored;
