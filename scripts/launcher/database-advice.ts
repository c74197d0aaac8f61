// What an administrator must do where the role in DATABASE_URL may not. The launcher and the doctor both say it.
import pg from "pg";

export const mayNotCreateDatabases = (role: string): string =>
  `The role ${role} may not create databases, and each site needs its own. As a superuser, run:\n` +
  `    ALTER ROLE ${pg.escapeIdentifier(role)} CREATEDB;`;

export const doesNotOwn = (role: string, database: string): string =>
  `The role ${role} does not own the database ${database}. Name its owner in DATABASE_URL, or as a superuser run:\n` +
  `    ALTER DATABASE ${database} OWNER TO ${pg.escapeIdentifier(role)};`;

/** A new database starts as a copy of template1, extensions included. */
export const mayNotCreateExtension = (role: string, extension: string): string =>
  `The role ${role} may not create the extension ${extension}. As a superuser, connect to the database template1 and run:\n` +
  `    CREATE EXTENSION ${extension};`;

export const lacksExtension = (extension: string): string =>
  `The server does not offer the extension ${extension}. Install PostgreSQL's contrib package on it ` +
  "(postgresql-contrib on Fedora and Red Hat), or allow the extension in your provider's settings.";
