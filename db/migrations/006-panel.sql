create table users (
  id text primary key,
  tenant_id text not null references tenants,
  email text not null,
  name text not null,
  role text not null check (role in ('owner', 'admin', 'reviewer', 'viewer')),
  language text not null check (language in ('ja', 'en')),
  -- Null until the invitation is taken up.
  password_hash text,
  sealed_totp bytea,
  -- The time step of the last code that was accepted, so that none is accepted twice.
  totp_step bigint not null default 0,
  mail_alerts boolean not null default true,
  signed_in_at timestamptz(3),
  created_at timestamptz(3) not null default clock_timestamp(),
  unique (tenant_id, email)
);

create table sessions (
  hash bytea primary key,
  user_id text not null references users on delete cascade,
  expires_at timestamptz(3) not null
);
create index on sessions (user_id);

-- A link sets its user's password, once. With no user, it makes a new owner.
create table setup_links (
  hash bytea primary key,
  tenant_id text not null references tenants,
  user_id text references users on delete cascade,
  -- Null for the operator.
  issued_by text references users on delete cascade,
  expires_at timestamptz(3) not null
);

-- The standing alerts that each user has been told of.
create table mailed_alerts (
  user_id text not null references users on delete cascade,
  key text not null,
  mailed_at timestamptz(3) not null,
  primary key (user_id, key)
);
