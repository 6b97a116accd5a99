import { deflateRawSync, inflateRawSync } from 'node:zlib';
import Sqlite, { type Database } from 'better-sqlite3';

// A dump shows packed JSON as deflate('…'), so that it can be read and compared. The store's own
// packing is not used here: were it to change, old dumps must still give the bytes of old saves.

const quote = (text: string): string => `'${text.replaceAll("'", "''")}'`;

function literal(value: unknown): string {
  if (Buffer.isBuffer(value)) return `deflate(${quote(inflateRawSync(value).toString())})`;
  return typeof value === 'string' ? quote(value) : String(value);
}

export function dump(database: Database): string {
  const query = 'SELECT type, name, sql FROM sqlite_schema WHERE sql IS NOT NULL ORDER BY rowid';
  const objects = database.prepare<[], { type: string; name: string; sql: string }>(query).all();
  const rowsOf = (table: string): string[] =>
    database
      .prepare<[], unknown[]>(`SELECT * FROM ${table}`)
      .raw()
      .all()
      .map((row) => `INSERT INTO ${table} VALUES (${row.map(literal).join(', ')})`);
  const statements = [
    `PRAGMA user_version = ${database.pragma('user_version', { simple: true })}`,
    ...objects.flatMap(({ type, name, sql }) => [sql, ...(type === 'table' ? rowsOf(name) : [])]),
  ];
  return statements.map((statement) => `${statement};\n`).join('');
}

export function restore(sql: string, path: string): void {
  const database = new Sqlite(path);
  database.function('deflate', (text) => deflateRawSync(String(text)));
  database.transaction(() => database.exec(sql))();
  database.close();
}
