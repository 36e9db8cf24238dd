-- Runs once, on a new volume. Neither program is a superuser, or can enter the other's databases.
\getenv cloudpaper_password DATABASE_PASSWORD
\getenv temporal_password TEMPORAL_DATABASE_PASSWORD

create role cloudpaper login password :'cloudpaper_password';
create role temporal login password :'temporal_password';

create database cloudpaper owner cloudpaper;
create database temporal owner temporal;
create database temporal_visibility owner temporal;
revoke connect on database cloudpaper, temporal, temporal_visibility from public;
