create table inboxes (
  tenant_id text not null references tenants,
  name text not null,
  accept_api boolean not null default false,
  device_ids text[] not null default '{}',
  ocr_mode text not null default 'off',
  ocr_lang text not null default 'ja+en',
  ocr_deliver text not null default 'immediate',
  ocr_capture text not null default 'auto',
  stop text check (stop in ('manual', 'limit', 'limit_bytes', 'storage_full')),
  primary key (tenant_id, name)
);

-- The automatic stops of deleted inboxes, so that making one again does not lift its stop.
create table outstanding_stops (
  tenant_id text not null references tenants,
  inbox text not null,
  stop text not null,
  primary key (tenant_id, inbox)
);

-- An item names its inbox and copies its OCR settings, so it outlives any change to the inbox.
create table items (
  id text primary key,
  seq bigint generated always as identity,
  tenant_id text not null references tenants,
  inbox text not null,
  state text not null default 'received' check (state in ('received', 'acked', 'archived', 'deleted')),
  device_id text not null,
  source text not null,
  uploaded_by text not null,
  filename text not null,
  mime text not null,
  kind text not null check (kind in ('scan', 'fax', 'file', 'photo')),
  caller text not null,
  size bigint not null,
  sha256 text not null,
  sent_sha256 text not null,
  -- Null until counted, and for a file that cannot be opened.
  pages integer,
  prepared boolean not null default false,
  ack_by text not null default '',
  ack_result text not null default '',
  ocr_id text,
  ocr_mode text not null,
  ocr_lang text not null,
  ocr_deliver text not null,
  ocr_capture text not null,
  ocr_status text not null,
  ocr_code text,
  ocr_pages_total integer not null default 0,
  ocr_pages_done integer not null default 0,
  ocr_tables integer not null default 0,
  ocr_unavailable_since timestamptz(3),
  -- When a received or acked item is archived or deleted.
  due_at timestamptz(3) not null,
  archived_at timestamptz(3),
  created_at timestamptz(3) not null default clock_timestamp(),
  updated_at timestamptz(3) not null default clock_timestamp()
);
create index items_by_inbox on items (tenant_id, inbox, created_at, seq);
create index items_waiting on items (tenant_id, inbox, created_at, seq) where state = 'received';
create index items_by_content on items (tenant_id, sent_sha256, created_at) where state <> 'deleted';
create index items_due on items (due_at) where state in ('received', 'acked');
create index items_in_progress on items (id) where not prepared or ocr_status in ('queued', 'running');
create index items_deleted on items (updated_at) where state = 'deleted';
create index history_by_time on items (tenant_id, created_at, seq) where state = 'archived';
create index history_by_kind on items (tenant_id, kind, created_at, seq) where state = 'archived';
create index history_by_both on items (tenant_id, inbox, kind, created_at, seq) where state = 'archived';
create index history_by_age on items (tenant_id, archived_at) where state = 'archived';

create function count_item_usage() returns trigger language plpgsql as $$
declare
  waiting integer := (new.state = 'received')::int - (old.state is not distinct from 'received')::int;
  history integer := (new.state = 'archived')::int - (old.state is not distinct from 'archived')::int;
begin
  update tenants set
    waiting_bytes = waiting_bytes + waiting * new.size,
    history_bytes = history_bytes + history * new.size,
    history_items = history_items + history
  where id = new.tenant_id;
  return null;
end $$;
create trigger count_usage after insert or update of state on items
  for each row execute function count_item_usage();

-- json, not jsonb: text read from a document may hold NUL, which jsonb refuses.
create table ocr_pages (
  item_id text not null references items on delete cascade,
  page integer not null,
  result json not null,
  primary key (item_id, page)
);

create table ocr_usage (
  tenant_id text not null references tenants,
  month date not null,
  pages bigint not null,
  primary key (tenant_id, month)
);

create table idempotent_uploads (
  tenant_id text not null references tenants,
  sender text not null,
  key text not null,
  fingerprint text not null,
  outcomes jsonb not null,
  created_at timestamptz(3) not null default now(),
  primary key (tenant_id, sender, key)
);
create index on idempotent_uploads (created_at);
