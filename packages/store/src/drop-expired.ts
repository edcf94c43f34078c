import type { Statements } from './connection/connection.ts';
import { recordDroppedSpans } from './run-expiry.ts';
import { type Layout, getLocalTable } from './schema/layout.ts';
import { DATABASE, quoteString } from './schema/sql-text.ts';

/**
 * Drops the partitions whose TTL has passed. A server does this in the background, but an embedded
 * engine may exit before that task runs.
 */
export async function dropExpiredPartitions(statements: Statements, layout: Layout): Promise<void> {
  const partitions = await statements.query<{ table: string; partition_id: string }>(
    `SELECT table, partition_id FROM system.parts
     WHERE database = ${quoteString(DATABASE)} AND active
     GROUP BY table, partition_id HAVING min(delete_ttl_info_max) > 0 AND max(delete_ttl_info_max) < now()`,
  );
  for (const { table, partition_id } of partitions) {
    await statements.execute(
      `ALTER TABLE ${getLocalTable(table.replace(/_local$/, ''), layout)} DROP PARTITION ID ${quoteString(partition_id)}`,
    );
  }
  // The store must open on a full disk too. A failed write only loses the expiry notice.
  if (partitions.some(({ table }) => table.startsWith('spans')))
    await recordDroppedSpans(statements).catch(() => {});
}
