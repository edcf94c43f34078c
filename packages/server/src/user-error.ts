/** An error that the user can fix. The CLI prints its message without a stack trace. */
export class UserError extends Error {
  override name = 'UserError';
}
