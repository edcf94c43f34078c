const NO_SPACE = /NOT_ENOUGH_SPACE|ENOSPC|No space left on device/;

/** An error that the user can fix. The CLI prints its message without a stack trace. */
export class StoreError extends Error {
  override name = 'StoreError';

  constructor(message: string, options?: ErrorOptions) {
    super(NO_SPACE.test(message) ? `The store's disk is full. ${message}` : message, options);
  }
}
