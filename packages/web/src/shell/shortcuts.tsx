import { Fragment, type ReactNode, useRef } from 'react';
import { useHotkeys } from 'react-hotkeys-hook';

const SHORTCUTS: [keys: string[], action: string][] = [
  [['1', '2', '3', '4'], 'Causes, runs, report, review'],
  [['j', 'k'], 'Next and previous cause, run, step or item'],
  [['Enter'], 'Open it'],
  [['f'], 'Go to the first bad step of a run'],
  [['c'], 'Show or hide a good run beside it'],
  [['g', 'b'], 'Mark an item in review good or bad'],
  [['/'], 'Open a run by its id'],
  [['p'], 'Pause or resume live updates'],
  [['t'], 'Change the theme'],
];

export function Shortcuts(): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const showDialog = (): void => dialog.current?.showModal();
  useHotkeys('?', showDialog, { useKey: true, ignoreModifiers: true });
  return (
    <>
      <button
        className="borderless icon"
        aria-label="Keyboard shortcuts"
        title="Keyboard shortcuts"
        onClick={showDialog}
      >
        ?
      </button>
      <dialog ref={dialog} aria-label="Keyboard shortcuts">
        <div className="space-between">
          <h2>Keyboard shortcuts</h2>
          <button onClick={() => dialog.current?.close()}>Close</button>
        </div>
        <dl className="detail-list">
          {SHORTCUTS.map(([keys, action]) => (
            <Fragment key={action}>
              <dt>
                {keys.map((key) => (
                  <kbd key={key}>{key}</kbd>
                ))}
              </dt>
              <dd>{action}</dd>
            </Fragment>
          ))}
        </dl>
      </dialog>
    </>
  );
}
