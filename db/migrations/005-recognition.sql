create table document_types (
  tenant_id text not null references tenants,
  name text not null,
  definition json not null,
  primary key (tenant_id, name)
);

-- Revision 1 is the machine's reading, and each correction adds one.
create table recognitions (
  item_id text not null references items on delete cascade,
  revision integer not null,
  tenant_id text not null references tenants,
  document_type text not null,
  -- A tenant's own type as it was then, since the tenant may change or delete it.
  custom_type json,
  result json not null,
  confirmed boolean not null,
  actor text not null,
  created_at timestamptz(3) not null default clock_timestamp(),
  primary key (item_id, revision)
);

-- One row for each item that is not deleted: what search and the feed select by.
create table catalogue (
  item_id text primary key references items on delete cascade,
  tenant_id text not null references tenants,
  inbox text not null,
  seq bigint not null,
  created_at timestamptz(3) not null,
  -- Its place in the feed, from when it is ready. A correction moves it to the end.
  position bigint,
  document_type text,
  needs_review boolean not null,
  date date,
  amount float8,
  -- These two are folded, as queries are.
  counterparties text not null,
  text text not null,
  -- A hash of each character and each pair in `text`. Japanese has no spaces to find words by.
  grams integer[] not null
);
alter table catalogue alter counterparties set storage main;
create index catalogue_by_time on catalogue (tenant_id, created_at, seq);
create index catalogue_to_review on catalogue (tenant_id, created_at, seq) where needs_review;
create index catalogue_by_date on catalogue (tenant_id, date) where date is not null;
create index catalogue_by_amount on catalogue (tenant_id, amount) where amount is not null;
create unique index catalogue_feed on catalogue (tenant_id, position) where position is not null;
create index catalogue_by_grams on catalogue using gin (grams) with (gin_pending_list_limit = 1024);
-- Estimates for so many hashes would cost more to make than they save.
alter table catalogue alter grams set statistics 0;
