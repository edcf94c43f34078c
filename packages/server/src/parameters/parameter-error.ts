/** A parser rejected its input. The caller adds the name of the CLI option or URL parameter. */
export class ParameterError extends Error {
  override name = 'ParameterError';
}
