import type { BudgetUsageView, ReportView } from '@spanglass/server/api-types';
import { SCOPE_PARAMETERS } from '@spanglass/server/routes';
import { formatQuantity, formatCount } from '@spanglass/views/format-values';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { buildUrl, setParameters, useParameters, useScope } from '../location.ts';

const OmittedRowsNote = ({ count }: { count: number }): ReactNode =>
  count > 0 && <p className="muted small">And {formatCount(count)} more.</p>;

export function Breakdown({ tables }: Pick<ReportView, 'tables'>): ReactNode {
  const parameters = useParameters();
  const scope = useScope();
  const table = tables.find(({ dimension }) => dimension === parameters.by) ?? tables[0];
  if (!table) return null;
  const { dimension, headings, mainColumnCount, rows, omittedRowCount } = table;
  const columnRange = parameters.split ? [mainColumnCount] : [0, mainColumnCount];
  const canFilter = (SCOPE_PARAMETERS as readonly string[]).includes(dimension);
  return (
    <>
      <div className="space-between flex-wrap">
        <nav className="tabs" aria-label="Breakdown">
          {tables.map(({ dimension: tableDimension }) => (
            <Link
              key={tableDimension}
              replace
              href={buildUrl('/report', { ...parameters, by: tableDimension })}
              aria-current={tableDimension === dimension ? 'page' : undefined}
            >
              By {tableDimension}
            </Link>
          ))}
        </nav>
        <button
          aria-pressed={Boolean(parameters.split)}
          onClick={() => setParameters({ split: parameters.split ? null : '1' }, { replace: true })}
        >
          Split the time
        </button>
      </div>
      <div className="card scrollable">
        <table aria-label={`By ${dimension}`}>
          <thead>
            <tr>
              <th>Name</th>
              {headings.slice(...columnRange).map((heading) => (
                <th key={heading} className="numeric">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ name, title, omissions, cells }) => (
              <tr key={name}>
                <td>
                  {canFilter && name ? (
                    <Link data-list-item href={buildUrl('/runs', { ...scope, [dimension]: name })}>
                      {title}
                    </Link>
                  ) : (
                    title
                  )}
                  {omissions && <span className="muted small"> {omissions}</span>}
                </td>
                {cells.slice(...columnRange).map((cell, index) => (
                  <td key={index} className="numeric">
                    {cell}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <OmittedRowsNote count={omittedRowCount} />
    </>
  );
}

function BudgetCells({
  usage: { cells, usedRatio, isOverBudget },
  hasBudgets,
}: {
  usage: BudgetUsageView;
  hasBudgets: boolean;
}): ReactNode {
  return (
    <>
      <td className="numeric">{cells[0]}</td>
      <td className="numeric">{cells[1]}</td>
      {hasBudgets && (
        <td className={isOverBudget ? 'budget bad bad-text' : 'budget'}>
          {usedRatio !== null && (
            <span className="meter">
              <span style={{ width: `${100 * Math.min(usedRatio, 1)}%` }} />
            </span>
          )}
          {cells[2]}
        </td>
      )}
    </>
  );
}

export function Budgets({
  budgets: { day, month, users, distinct, overBudget },
}: Pick<ReportView, 'budgets'>): ReactNode {
  if (users.length === 0) return null;
  const hasBudgets = users.some(({ daily, monthly }) => daily.cells[2] || monthly.cells[2]);
  const renderHeadings = (period: string): ReactNode => (
    <>
      <th className="numeric">Tokens, {period}</th>
      <th className="numeric">Cost</th>
      {hasBudgets && <th>Budget used</th>}
    </>
  );
  return (
    <>
      <div className="space-between flex-wrap">
        <h2>Use by each user</h2>
        <span className="muted small">
          {hasBudgets
            ? `${formatCount(overBudget)} of ${formatQuantity(distinct, 'user')} over budget`
            : 'No budget is set'}{' '}
          · days and months in UTC
        </span>
      </div>
      <div className="card scrollable">
        <table aria-label="Use by each user">
          <thead>
            <tr>
              <th>User</th>
              {renderHeadings(day)}
              {renderHeadings(month)}
            </tr>
          </thead>
          <tbody>
            {users.map(({ userId, daily, monthly }) => (
              <tr key={userId}>
                <td className="truncate">{userId}</td>
                <BudgetCells usage={daily} hasBudgets={hasBudgets} />
                <BudgetCells usage={monthly} hasBudgets={hasBudgets} />
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <OmittedRowsNote count={distinct - users.length} />
    </>
  );
}
