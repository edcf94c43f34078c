// The `name` and `code` of a thrown value are exported even with content capture off. A thrown data
// record, or an error that one was assigned to, can hold personal data in the same properties.
import { isObject } from '@spanglass/protocols';
import { runInterceptors } from './call-interceptors.ts';

const IDENTIFIER = /^[\w$.:-]{1,100}$/;
const ERROR_TERM =
  /Err(or)?(?![a-z])|Exception|Fail|Fault|Time(d)?[oO]ut|Abort|Cancel|Interrupt|Drained|Den(ied|y)|Declined|Reject|Refus|Invalid|Illegal|Malformed|Validation|Violation|Conflict|Forbidden|Exceeded|Exhausted|Expired|Limit|Throttl|Overload|Blocked|Missing|Mismatch|Insufficient|Closed|Disconnect|Exit|Lost|Locked|Busy|Stale|Duplicate|Required|Cannot|Unable|Un(auth|avail|expect|known|support|reach|process|handled)|(Not|No|Bad|Too|OutOf)[A-Z]|(^|[_.-])(error|exception|fail\w*|timeout)$/;
/** `ECONNRESET`, `42P01`, `rate_limit_exceeded`, `permission-denied`, or a number such as -32602. */
const CONVENTIONAL_CODE = /^(?!\d+$)[A-Z\d][A-Z\d_.:]*$|^[a-z][a-z\d_.:-]*$|^-?\d{1,5}$/;
const MAX_CODE_LENGTH = 64;

type ThrownObject = Record<PropertyKey, unknown>;

/** Whether the identifier `text` names a kind of error, as `RateLimited` and `tool_error` do. */
export const isErrorIdentifier = (text: string): boolean =>
  IDENTIFIER.test(text) && ERROR_TERM.test(text);

/** Returns `error.name` if it identifies an error type, else the class name, else ''. */
export function getErrorName(error: unknown): string {
  if (!isObject(error)) return '';
  const { name, code } = error;
  // Many SDKs leave `name` as "Error" and differ only by class.
  if (typeof name === 'string' && name !== 'Error') {
    // The AWS SDK takes the name from the response, and MCP's conventions take the numeric code.
    const isFromProtocol = '$metadata' in error || (name === String(code) && /^-?\d+$/.test(name));
    // An interceptor with its own providers exports nothing, and rebuilds errors from their names.
    const isTrusted =
      isFromProtocol ||
      ('stack' in error && runInterceptors(({ providers }) => providers) !== undefined);
    if (isErrorIdentifier(name) || (isTrusted && IDENTIFIER.test(name))) return name;
  }
  const className: unknown = error.constructor?.name;
  return typeof className === 'string' && className !== 'Object' && !/\s/.test(className)
    ? className
    : '';
}

/** The code of `error` itself, or of the response body in its `error` property. */
export function getErrorCode(error: ThrownObject): string | undefined {
  const body = isObject(error.error) ? error.error : undefined;
  const detail = isObject(body?.error) ? body.error : body;
  const hasStatus = typeof (error.status ?? error.statusCode) === 'number';
  const isErrorLike = hasStatus || body !== undefined || 'message' in error || 'stack' in error;
  // The numeric `code` of a DOMException duplicates its `name`.
  const ownCode = error instanceof DOMException ? undefined : error.code;
  for (const candidate of [ownCode, detail?.code, error.type, detail?.type]) {
    const code = typeof candidate === 'number' ? String(candidate) : candidate;
    if (typeof code !== 'string' || code.length > MAX_CODE_LENGTH || !IDENTIFIER.test(code))
      continue;
    const isSystemCode = /^E[A-Z_]{4,}$/.test(code);
    if (hasStatus || isSystemCode || isErrorIdentifier(code)) return code;
    if (isErrorLike && CONVENTIONAL_CODE.test(code)) return code;
  }
  return undefined;
}
