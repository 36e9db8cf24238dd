create table connections (
  id text primary key,
  tenant_id text not null references tenants,
  name text not null,
  url text not null,
  events text[] not null,
  -- '*' stands for every inbox.
  inboxes text[] not null,
  enabled boolean not null default true,
  sealed_secret bytea not null,
  created_at timestamptz(3) not null default clock_timestamp(),
  unique (tenant_id, name)
);

create sequence delivery_turns;

-- queued: waits its turn. sending: holds the connection's one turn for a first attempt.
create table deliveries (
  id text primary key,
  seq bigint generated always as identity,
  tenant_id text not null references tenants,
  connection_id text not null references connections on delete cascade,
  turn bigint not null default nextval('delivery_turns'),
  event text not null,
  -- The item, job or call that the event is about. The body is erased with it.
  subject_id text,
  body json,
  state text not null default 'queued'
    check (state in ('queued', 'sending', 'retrying', 'delivered', 'failed', 'cancelled')),
  -- Since it was last queued. Earlier rounds stay in delivery_attempts.
  attempts integer not null default 0,
  resends integer not null default 0,
  error text,
  due_at timestamptz(3) not null default now(),
  created_at timestamptz(3) not null default clock_timestamp(),
  updated_at timestamptz(3) not null default clock_timestamp()
);
create index deliveries_queued on deliveries (connection_id, turn) where state = 'queued';
create unique index deliveries_sending on deliveries (connection_id) where state = 'sending';
create index deliveries_due on deliveries (due_at) where state in ('sending', 'retrying');
create index deliveries_failed on deliveries (tenant_id, created_at, seq) where state = 'failed';
create index deliveries_by_tenant on deliveries (tenant_id, created_at, seq);
create index deliveries_by_connection on deliveries (connection_id, created_at, seq);
create index deliveries_by_subject on deliveries (subject_id);
create index deliveries_settled on deliveries (updated_at) where state in ('delivered', 'failed', 'cancelled');

create table delivery_attempts (
  seq bigint generated always as identity,
  delivery_id text not null references deliveries on delete cascade,
  status integer,
  error text,
  duration_ms integer not null,
  at timestamptz(3) not null,
  primary key (delivery_id, seq)
);

-- A row for each connection to which an item's item.received was queued.
create table item_acks (
  item_id text not null references items on delete cascade,
  connection_id text not null references connections on delete cascade,
  acked boolean not null default false,
  primary key (item_id, connection_id)
);
create index on item_acks (connection_id);
