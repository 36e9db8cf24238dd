alter table instance
  -- The database's time when a process last checked it. A gap means downtime or a clock jump.
  add clock_checked_at timestamptz not null default now(),
  add cleaned_up_at timestamptz not null default now(),
  -- The ids of our Temporal schedules that are paused.
  add paused_schedules text[] not null default '{}';

alter table tenants
  -- Retention periods count back from this time instead of now(). It stops while expiry is held.
  add retention_time timestamptz not null default now(),
  add expiry_held boolean not null default false,
  -- A deleted tenant keeps an anonymous row, so that its workflows end and its files are removed.
  add deleted_at timestamptz(3);

-- ANALYZE copies sample values into pg_statistic, where they would outlive their rows.
alter table items
  alter filename set statistics 0,
  alter caller set statistics 0,
  alter source set statistics 0,
  alter ack_by set statistics 0;
alter table catalogue
  alter counterparties set statistics 0,
  alter text set statistics 0;
alter table calls
  alter number set statistics 0,
  alter name set statistics 0;
alter table jobs alter fax_to set statistics 0;
