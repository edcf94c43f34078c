/** A date, time, number or id. An answer must match its value in the sources, in any format. */
export interface Literal {
  kind: 'date' | 'time' | 'number' | 'id';
  /** The matched text. */
  text: string;
  /** The lookup keys that it adds to the index when it occurs in a source. */
  indexKeys: string[];
  /** In an answer, it is supported if the source index contains any of these keys. */
  lookupKeys: string[];
}

export type MatchGroups = Record<string, string | undefined>;

export interface LiteralParser {
  /** Must have the `g` flag. */
  pattern: RegExp;
  /** Returns `undefined` if the match is not a valid value, such as month 13. */
  parse(groups: MatchGroups, text: string): Omit<Literal, 'text'> | undefined;
}
