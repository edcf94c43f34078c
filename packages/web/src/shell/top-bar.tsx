import { type ReactNode, useRef, useState } from 'react';
import { useHotkeys } from 'react-hotkeys-hook';
import { Link } from 'wouter';
import { navigate } from 'wouter/use-browser-location';
import { buildUrl, getRunPath, useScope } from '../location.ts';
import { toggleTheme, useTheme } from '../theme.ts';
import { useLiveUpdates } from './use-live-updates.ts';
import { Shortcuts } from './shortcuts.tsx';

const SECTIONS = [
  ['', 'Causes'],
  ['runs', 'Runs'],
  ['report', 'Report'],
  ['review', 'Review'],
];

function RunSearchInput(): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  useHotkeys('/', () => input.current?.focus(), {
    useKey: true,
    ignoreModifiers: true,
    preventDefault: true,
  });
  return (
    <input
      ref={input}
      className="run-search"
      aria-label="Open a run or trace by its id"
      placeholder="Run or trace id"
      onKeyDown={({ key, currentTarget }) => {
        const id = currentTarget.value.trim();
        if (key === 'Enter' && id) navigate(getRunPath(id));
        if (key !== 'Enter' && key !== 'Escape') return;
        currentTarget.value = '';
        currentTarget.blur();
      }}
    />
  );
}

function LiveSwitch(): ReactNode {
  const [isEnabled, setEnabled] = useState(true);
  const isConnected = useLiveUpdates(isEnabled);
  const state = isEnabled ? (isConnected ? 'Live' : 'Offline') : 'Paused';
  useHotkeys('p', () => setEnabled((wasEnabled) => !wasEnabled), { useKey: true });
  return (
    <button
      className={`borderless live ${state.toLowerCase()}`}
      title={isEnabled ? 'Pause live updates' : 'Resume live updates'}
      onClick={() => setEnabled(!isEnabled)}
    >
      {state}
    </button>
  );
}

export function TopBar({ section }: { section: string }): ReactNode {
  const scope = useScope();
  const otherTheme = useTheme() === 'dark' ? 'light' : 'dark';
  useHotkeys(
    ['1', '2', '3', '4'],
    (_event, { keys }) => navigate(buildUrl(`/${SECTIONS[Number(keys?.[0]) - 1]?.[0]}`, scope)),
    [scope],
  );
  useHotkeys('t', toggleTheme, { useKey: true });
  return (
    <header className="top-bar">
      <Link href="/" className="brand">
        <img src="/icon.svg" alt="" width={22} height={22} />
        Spanglass
      </Link>
      <nav aria-label="Views">
        {SECTIONS.map(([path, name]) => (
          <Link
            key={path}
            href={buildUrl(`/${path}`, scope)}
            aria-current={path === section ? 'page' : undefined}
          >
            {name}
          </Link>
        ))}
      </nav>
      <RunSearchInput />
      <LiveSwitch />
      <button
        className="borderless icon"
        aria-label={`Use the ${otherTheme} theme`}
        title={`Use the ${otherTheme} theme`}
        onClick={toggleTheme}
      >
        <span className="theme-icon" />
      </button>
      <Shortcuts />
    </header>
  );
}
