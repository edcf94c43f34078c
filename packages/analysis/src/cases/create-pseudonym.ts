// Pseudonyms use ranges reserved for examples, in formats that pass validation.
import { computeLuhnDigit } from '@spanglass/redaction';

const padNumber = (sequenceNumber: number, length: number): string =>
  String(sequenceNumber).padStart(length, '0');

function createCardNumber(sequenceNumber: number): string {
  const digits = `400000${padNumber(sequenceNumber, 9)}`;
  return `${digits}${computeLuhnDigit(digits)}`;
}

function createIban(sequenceNumber: number): string {
  const account = padNumber(sequenceNumber, 18);
  // 1314 is the country code DE in the IBAN checksum encoding.
  return `DE${padNumber(98 - Number(BigInt(`${account}131400`) % 97n), 2)}${account}`;
}

const UUID_PATTERN = /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/i;
const ID_PREFIX_PATTERN = /^(acct|conv|cus|org|task|team|tenant|ticket|user|usr|ws|[tu])[_-]/i;

const GENERATORS_BY_KIND = new Map<string, (sequenceNumber: number) => string>([
  ['EMAIL', (sequenceNumber) => `person${sequenceNumber}@example.com`],
  [
    'PHONE',
    (sequenceNumber) =>
      `+1${202 + Math.floor(sequenceNumber / 100)}55501${padNumber(sequenceNumber % 100, 2)}`,
  ],
  ['CARD', createCardNumber],
  ['IBAN', createIban],
  [
    'IP',
    (sequenceNumber) =>
      sequenceNumber < 255
        ? `192.0.2.${sequenceNumber}`
        : `2001:db8::${sequenceNumber.toString(16)}`,
  ],
  ['SSN', (sequenceNumber) => `900-00-${padNumber(sequenceNumber, 4)}`],
  ['ADDRESS', (sequenceNumber) => `${sequenceNumber} Example Street`],
  ['NAME', (sequenceNumber) => `Person${sequenceNumber}`],
  [
    'BIRTH_DATE',
    (sequenceNumber) => new Date(Date.UTC(1970, 0, sequenceNumber)).toISOString().slice(0, 10),
  ],
]);

/** Returns the pseudonym for the 1-based `sequenceNumber`. An id keeps the format of `original`. */
export function createPseudonym(kind: string, sequenceNumber: number, original = ''): string {
  const generateValue = GENERATORS_BY_KIND.get(kind);
  if (generateValue) return generateValue(sequenceNumber);
  if (UUID_PATTERN.test(original))
    return `00000000-0000-4000-8000-${padNumber(sequenceNumber, 12)}`;
  if (/^\d+$/.test(original)) return String(900_000 + sequenceNumber);
  if (/^[\da-f]{16,}$/i.test(original)) return padNumber(sequenceNumber, original.length);
  const prefix = ID_PREFIX_PATTERN.exec(original)?.[0];
  return `${prefix ?? `${kind.toLowerCase().replaceAll('_', '-')}-`}example${sequenceNumber}`;
}
