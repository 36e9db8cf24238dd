-- Lists are ordered by (created_at, seq). Times keep milliseconds only, so that a cursor holds them exactly.

create table instance (
  one boolean primary key default true check (one),
  sealing_key_fingerprint text not null
);

-- `limits` holds what differs from the defaults in core/tenants/plans.ts.
create table plans (
  name text primary key,
  limits jsonb not null
);

insert into plans (name, limits) values
  ('standard', '{}'),
  ('bulk', '{
    "intake_items": [20000, 200000, 1000000],
    "intake_bytes_per_day": 2147483648000,
    "link_fetches_per_minute": 120000,
    "budget_ceiling": [300000, 3000000, 20000000],
    "budget_tenant": [60000, 400000, 2000000],
    "budget_destination": [60000, 300000, 1500000],
    "budget_user": [60000, 200000, 1000000],
    "budget_auto": [20000, 100000, 500000]
  }');

create table tenants (
  id text primary key,
  ref text not null unique,
  name text not null,
  language text not null check (language in ('ja', 'en')),
  plan text not null references plans,
  access text not null default 'full' check (access in ('full', 'read_only', 'suspended', 'maintenance')),
  paused boolean not null default false,
  pause_reason text not null default '',
  -- Kept by a trigger on items.
  waiting_bytes bigint not null default 0,
  history_bytes bigint not null default 0,
  history_items bigint not null default 0,
  created_at timestamptz(3) not null default now()
);

create table api_keys (
  id text primary key,
  tenant_id text not null references tenants,
  hash bytea not null unique,
  mark text not null,
  name text not null,
  scope text not null check (scope in ('full', 'print', 'inbox', 'calls', 'upload')),
  expires_at timestamptz(3) not null,
  revoked_at timestamptz(3),
  last_used_at timestamptz(3),
  last_used_from text,
  created_at timestamptz(3) not null default clock_timestamp()
);
create unique index on api_keys (tenant_id, mark);

create table audit_events (
  id text primary key,
  seq bigint generated always as identity,
  tenant_id text not null references tenants,
  kind text not null,
  actor text not null,
  detail jsonb not null,
  created_at timestamptz(3) not null default clock_timestamp()
);
create index on audit_events (tenant_id, created_at, seq);

-- `total` is the meter's running sum, so any sliding window is the difference of two rows.
create table meter_entries (
  tenant_id text not null references tenants,
  meter text not null,
  at timestamptz not null,
  amount bigint not null,
  total bigint not null,
  primary key (tenant_id, meter, at, total)
);
create index on meter_entries (at);

-- Workflows to start or wake, written in the transaction that makes it necessary.
create table outbox (
  seq bigint generated always as identity primary key,
  tenant_id text not null,
  workflow_id text not null,
  action text not null check (action in ('start', 'wake'))
);

create function announce_outbox() returns trigger language plpgsql as $$
begin
  perform pg_notify('notices', 'outbox');
  return null;
end $$;
create trigger announce after insert on outbox for each row execute function announce_outbox();

-- Stored files whose row no longer wants them.
create table trash (
  owner_id text primary key,
  tenant_id text not null
);
