import { useSyncExternalStore } from 'react';

export type Theme = 'light' | 'dark';

const STORAGE_KEY = 'spanglass.theme';
const darkModeQuery = matchMedia('(prefers-color-scheme: dark)');
const listeners = new Set<() => void>();

const getSystemTheme = (): Theme => (darkModeQuery.matches ? 'dark' : 'light');
const getCurrentTheme = (): Theme =>
  (localStorage.getItem(STORAGE_KEY) as Theme | null) ?? getSystemTheme();

function applyTheme(): void {
  document.documentElement.dataset.theme = getCurrentTheme();
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function initializeTheme(): void {
  darkModeQuery.addEventListener('change', applyTheme);
  applyTheme();
}

/** Switching to the system's theme removes the override, so later system changes apply again. */
export function toggleTheme(): void {
  const nextTheme = getCurrentTheme() === 'dark' ? 'light' : 'dark';
  if (nextTheme === getSystemTheme()) localStorage.removeItem(STORAGE_KEY);
  else localStorage.setItem(STORAGE_KEY, nextTheme);
  applyTheme();
}

export const useTheme = (): Theme => useSyncExternalStore(subscribe, getCurrentTheme);
