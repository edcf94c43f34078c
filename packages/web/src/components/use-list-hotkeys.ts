import { useHotkeys } from 'react-hotkeys-hook';

function moveFocus(step: 1 | -1): void {
  const listItems = [...document.querySelectorAll<HTMLElement>('[data-list-item]')];
  const index = listItems.indexOf(document.activeElement as HTMLElement);
  listItems[index < 0 ? 0 : index + step]?.focus();
}

/** Binds j and k to move the focus between the links that have `data-list-item`. */
export function useListHotkeys(): void {
  useHotkeys('j', () => moveFocus(1), { useKey: true });
  useHotkeys('k', () => moveFocus(-1), { useKey: true });
}
