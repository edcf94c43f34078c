import { SCOPE_PARAMETERS } from '@spanglass/server/routes';
import { formatTime } from '@spanglass/views/format-values';
import { type ReactNode, useState } from 'react';
import { useApiQuery } from '../api.ts';
import { setParameters, useScope } from '../location.ts';

const TIME_RANGES = new Map([
  ['', 'All time'],
  ['1h', 'Last hour'],
  ['12h', 'Last 12 hours'],
  ['24h', 'Last 24 hours'],
  ['7d', 'Last 7 days'],
  ['30d', 'Last 30 days'],
]);
const CUSTOM_RANGE = 'custom';
const FIELD_TITLES = { agent: 'Agent', feature: 'Feature', model: 'Model', user: 'User' };

type FilterField = keyof typeof FIELD_TITLES;

interface InputProps {
  name: string;
  title: string;
  value: string;
  choices?: string[] | undefined;
  type?: string;
  toParameter?: (text: string) => string;
}

/** Applies the filter on blur, on Enter, and when a suggestion is selected. */
function FilterInput({
  name,
  title,
  value,
  choices,
  type,
  toParameter = String,
}: InputProps): ReactNode {
  const applyFilter = (text: string): void => {
    if (text !== value) setParameters({ [name]: text && toParameter(text) });
  };
  return (
    <label className={value ? 'field has-value' : 'field'}>
      {title}
      <input
        key={value}
        type={type}
        step={type && 1}
        placeholder="any"
        defaultValue={value}
        list={choices && `${name}-choices`}
        onBlur={({ currentTarget }) => applyFilter(currentTarget.value.trim())}
        onKeyDown={({ key, currentTarget }) => key === 'Enter' && currentTarget.blur()}
        onInput={({ nativeEvent, currentTarget }) => {
          if (
            choices &&
            !nativeEvent.inputType?.match(/^(insertText|delete)/) &&
            choices.includes(currentTarget.value)
          )
            currentTarget.blur();
        }}
      />
      <datalist id={`${name}-choices`}>
        {choices?.map((choice) => (
          <option key={choice} value={choice} />
        ))}
      </datalist>
    </label>
  );
}

function TimeRange(): ReactNode {
  const scope = useScope();
  const [since, until] = [scope.since ?? '', scope.until ?? ''];
  const [isCustomSelected, setCustomSelected] = useState(false);
  const isAbsoluteTime = (time: string): boolean => /^\d{4}-/.test(time) && Date.parse(time) > 0;
  const isCustom = isCustomSelected || isAbsoluteTime(since) || Boolean(until);
  const ranges =
    since && !isCustom && !TIME_RANGES.has(since)
      ? new Map(TIME_RANGES).set(since, `Last ${since}`)
      : TIME_RANGES;
  const renderBoundInput = (name: string, title: string, time: string): ReactNode => (
    <FilterInput
      name={name}
      title={title}
      type="datetime-local"
      value={isAbsoluteTime(time) ? formatTime(time).replace(' ', 'T') : ''}
      toParameter={(text) => new Date(text).toISOString()}
    />
  );
  return (
    <>
      <select
        aria-label="Time range"
        value={isCustom ? CUSTOM_RANGE : since}
        onChange={({ target: { value } }) => {
          setCustomSelected(value === CUSTOM_RANGE);
          if (value !== CUSTOM_RANGE) setParameters({ since: value, until: null });
        }}
      >
        {[...ranges].map(([value, name]) => (
          <option key={value} value={value}>
            {name}
          </option>
        ))}
        <option value={CUSTOM_RANGE}>Between…</option>
      </select>
      {isCustom && renderBoundInput('since', 'From', since)}
      {isCustom && renderBoundInput('until', 'To', until)}
    </>
  );
}

export function FilterBar({
  fields,
  children,
}: {
  fields?: FilterField[];
  children?: ReactNode;
}): ReactNode {
  const scope = useScope();
  const choices: Partial<Record<FilterField, string[]>> = useApiQuery('choices').data ?? {};
  return (
    <search className="filter-bar">
      <TimeRange />
      {children}
      {(fields ?? (Object.keys(FIELD_TITLES) as FilterField[])).map((name) => (
        <FilterInput
          key={name}
          name={name}
          title={FIELD_TITLES[name]}
          value={scope[name] ?? ''}
          choices={choices[name]}
        />
      ))}
      {Object.keys(scope).length > 0 && (
        <button
          className="borderless"
          onClick={() =>
            setParameters(Object.fromEntries(SCOPE_PARAMETERS.map((name) => [name, null])))
          }
        >
          Clear
        </button>
      )}
    </search>
  );
}
