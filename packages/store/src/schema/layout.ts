import { DATABASE, quoteString } from './sql-text.ts';

/** The deployment type: embedded, a single server, or a named cluster. */
export interface Layout {
  cluster?: string | undefined;
  /**
   * If true, retention starts at insert time, so that an imported old file does not expire at once.
   */
  embedded?: boolean | undefined;
}

interface TableDefinition {
  name: string;
  columns: string;
  /** The version column of ReplacingMergeTree: the row with the highest value is retained. */
  version?: string;
  keys: string;
  shardBy: string;
}

export function buildOnClusterSql({ cluster }: Layout): string {
  return cluster ? ` ON CLUSTER ${quoteString(cluster)}` : '';
}

/** Returns the ALTER target for table `name`: on a cluster, its local table with ON CLUSTER. */
export function getLocalTable(name: string, layout: Layout): string {
  return `${DATABASE}.${name}${layout.cluster ? '_local' : ''}${buildOnClusterSql(layout)}`;
}

/** Uses ReplacingMergeTree, so that rows which are delivered twice are deduplicated by key. */
export function buildCreateTableSql(table: TableDefinition, layout: Layout): string[] {
  const { name, columns, version = '', keys, shardBy } = table;
  const createClause = `CREATE TABLE IF NOT EXISTS ${getLocalTable(name, layout)} (${columns}\n)`;
  if (!layout.cluster) return [`${createClause} ENGINE = ReplacingMergeTree(${version})\n${keys}`];
  const replication = [`'/clickhouse/tables/{shard}/${DATABASE}/${name}'`, `'{replica}'`, version];
  return [
    `${createClause} ENGINE = ReplicatedReplacingMergeTree(${replication.filter(Boolean).join(', ')})\n${keys}`,
    `CREATE TABLE IF NOT EXISTS ${DATABASE}.${name}${buildOnClusterSql(layout)} AS ${DATABASE}.${name}_local
ENGINE = Distributed(${quoteString(layout.cluster)}, ${DATABASE}, ${name}_local, ${shardBy})
SETTINGS fsync_after_insert = 1, fsync_directories = 1`,
  ];
}
