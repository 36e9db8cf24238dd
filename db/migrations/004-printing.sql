create table devices (
  id text primary key,
  tenant_id text not null references tenants,
  pub text not null,
  name text not null,
  os text not null,
  approved_by text not null,
  paused boolean not null default false,
  revoked boolean not null default false,
  -- What the latest device.online or device.offline event said.
  online boolean not null default false,
  last_seen timestamptz(3),
  -- Each request moves these on, but only a confirmation moves a stale_at that has passed.
  offline_at timestamptz(3) not null default now(),
  stale_at timestamptz(3) not null,
  created_at timestamptz(3) not null default clock_timestamp(),
  unique (tenant_id, pub)
);

create table device_nonces (
  device_id text not null,
  nonce text not null,
  expires_at timestamptz(3) not null,
  primary key (device_id, nonce)
);

create table pairings (
  tenant_id text not null references tenants,
  code text not null,
  token_hash bytea not null unique,
  pub text not null,
  name text not null,
  os text not null,
  ip text not null,
  decision text check (decision in ('approved', 'denied')),
  device_id text references devices,
  expires_at timestamptz(3) not null,
  created_at timestamptz(3) not null default clock_timestamp(),
  primary key (tenant_id, code)
);

create table printers (
  tenant_id text not null references tenants,
  device_id text not null references devices,
  ref text not null,
  name text not null,
  kind text not null check (kind in ('document', 'label', 'fax')),
  state text not null,
  reasons text[] not null,
  profiles jsonb not null,
  primary key (tenant_id, device_id, ref)
);

create table destinations (
  tenant_id text not null references tenants,
  name text not null,
  kind text not null check (kind in ('document', 'label', 'fax')),
  device_id text not null references devices,
  printer_ref text not null,
  profile text not null,
  allow_auto boolean not null,
  max_pages_per_job integer not null,
  paused boolean not null default false,
  auto_stop text check (auto_stop in ('budget_destination', 'fax_hour_limit')),
  -- A deleted row stays, so that making it again does not lift its automatic stop.
  deleted boolean not null default false,
  primary key (tenant_id, name)
);

create table budgets (
  tenant_id text not null references tenants,
  scope text not null check (scope in ('tenant', 'destination', 'user', 'auto')),
  key text not null,
  per_minute bigint not null,
  per_hour bigint not null,
  per_day bigint not null,
  primary key (tenant_id, scope, key)
);

-- A job copies its printer from its destination, so it outlives any change to the destination.
create table jobs (
  id text primary key,
  seq bigint generated always as identity,
  tenant_id text not null references tenants,
  destination text not null,
  device_id text not null references devices,
  printer_ref text not null,
  profile text not null,
  user_name text not null,
  origin text not null check (origin in ('manual', 'batch', 'auto')),
  request_id text not null,
  batch_id text not null,
  label text not null,
  -- Cut to its last four digits when the job ends.
  fax_to text not null,
  pages integer not null,
  copies integer not null,
  size bigint not null,
  sha256 text not null,
  state text not null default 'queued' check (state in (
    'queued', 'delivered', 'accepted', 'printing', 'done', 'refused', 'failed', 'expired', 'cancelled'
  )),
  open boolean generated always as (state in ('queued', 'delivered', 'accepted', 'printing')) stored,
  detail text not null default '',
  -- The token of the one claim that got the job.
  claim text,
  -- The final states that the PC has reported, in time or late.
  outcomes text[] not null default '{}',
  -- When an open job expires or fails.
  due_at timestamptz(3) not null,
  created_at timestamptz(3) not null default clock_timestamp(),
  updated_at timestamptz(3) not null default clock_timestamp()
);
create unique index jobs_by_request on jobs (tenant_id, request_id) where request_id <> '';
create index jobs_by_time on jobs (tenant_id, created_at, seq);
create index jobs_by_state on jobs (tenant_id, state, created_at, seq);
create index jobs_by_destination on jobs (tenant_id, destination, created_at, seq);
create index jobs_by_batch on jobs (tenant_id, batch_id, created_at, seq) where batch_id <> '';
create index jobs_open on jobs (device_id, seq) where open;

create table calls (
  id text primary key,
  seq bigint generated always as identity,
  tenant_id text not null references tenants,
  device_id text not null references devices,
  key text not null,
  line text not null,
  number text not null,
  name text not null,
  reason text not null check (reason in ('', 'withheld', 'unavailable')),
  -- When the phone rang.
  created_at timestamptz(3) not null,
  unique (device_id, key)
);
create index calls_by_time on calls (tenant_id, created_at, seq);
