// The identity attributes and id formats that the process, the receiver and the Collector share.
import { Attr, USER_ID_ALIASES } from '@spanglass/semconv';

export const USER_ID_ATTRIBUTES: readonly string[] = [Attr.userId, ...USER_ID_ALIASES];

/** Never stored. If no other user id is present, its keyed hash becomes `user.id`. */
export const USER_EMAIL_ATTRIBUTE = 'user.email';

/** These describe an action, not an actor, so a numeric value may be a phone or account number. */
export const AUDIT_VALUE_ATTRIBUTES: readonly string[] = [Attr.auditAction, Attr.auditResource];

/** An id of this form is not personal data, unless it is a valid card number. */
export const NUMERIC_ID: RegExp = /^-?\d+$/;

/** The prefixes and lengths of Visa, Mastercard and American Express. */
export const CARD_NUMBER_FORMAT: RegExp = /^(?:4\d{15}|5[1-5]\d{14}|3[47]\d{13})$/;
