const MARKUP_PATTERN =
  /```[^]*?(?:```|$)|^ {0,8}(?:#{1,6} .*|[-*•>] |\d{1,2}[.)] )|\[\^?\d{1,2}\]|[*`]+/gm;
const SENTENCE_END_PATTERN =
  /\n|(?<=[。！？；])|(?<=[.!?])(?<!\b(?:[A-Za-z]|Mrs?|Ms|Dr|St|No|vs|Jan|Feb|Mar|Apr|Aug|Sept?|Oct|Nov|Dec)\.) /;

/** Matches sentences that make no claim: offers, requests, courtesies and "I could not find it". */
const NON_CLAIM_PATTERN = new RegExp(
  [
    '(?:please |just )?(?:let me know|feel free|(?:do not|don.t) hesitate)',
    '(?:is there )?anything else',
    'if (?:you (?:have|need) any|there.{1,3} anything)',
    '(?:would you like|do you (?:want|need)|shall i|should i|how (?:else )?(?:can|may) i|(?:can|may) i help)',
    '(?:could|can|would) you (?:please )?(?:confirm|provide|share|send|give|clarify)',
    '(?:which|what|when|where) .{0,80}\\b(?:would you|for you|you prefer|is your|should i)\\b.{0,80}\\?',
    '(?:(?:i.m )?sorry,? (?:but )?|unfortunately,? )?(?:i|we) (?:could ?n.t|could not|can.?t|cannot|do ?n.t|do not|(?:was|am) unable to) (?:find|have (?:any|enough|that)?.?(?:information|details)|know\\W*$)',
    '(?:抱歉.?)?我?(?:找不到|不知道|[没沒]有找到)',
    '(?:i )?hope (?:this|that) helps',
    '(?:i.m |i am )?(?:happy|glad) (?:to|i could) help',
    '(?:thanks|thank you) for|you.re welcome|no problem|of course\\W*$|all set|(?:great|good) (?:question|news)\\W*$',
    'have a (?:great|good|nice)|(?:i.m |i am )?sorry (?:for|about|to hear)|(?:i|we) apologi[sz]e for',
    '[请請][问問]|[还還]有(?:什[么麼]|其他)|如(?:果您?)?[还還]?有|[谢謝感][谢謝]|不客[气氣]|祝您|希望[这這能]|[您你]好\\W?$',
  ]
    .map((prefix) => `^(?:${prefix})`)
    .join('|'),
  'i',
);

const OPINION_PATTERN =
  /\bI(?: ?'(?:ve|m|d)| have| had| am| was| do| did)?(?: ?n't| not| never| always| also| really| just){0,2} (?:think|thought|believe|guess|bet|agree|feel|wish|love|like|enjoy|prefer|hate|hear|remember|know|used to|sure|no idea)d?\b(?! to (?:help|confirm|check))|\b(?:my|your) favou?rite\b|\b(?:do|did|have) you (?:like|love|enjoy|ever)\b|我(?:觉得|覺得|认为|認為|猜|喜欢|喜歡|听说|聽說|记得|記得)/i;

/** Returns the phrase that marks `statement` as a preference, recollection or belief. */
export const findOpinion = (statement: string): string | undefined =>
  OPINION_PATTERN.exec(statement)?.[0];

/**
 * Returns the sentences and list items of `answer` that make a claim. Code and headings are
 * skipped.
 */
export function extractStatements(answer: string): string[] {
  return answer
    .replace(MARKUP_PATTERN, '')
    .split(SENTENCE_END_PATTERN)
    .map((sentence) => sentence.trim())
    .filter((sentence) => sentence && (/\d/.test(sentence) || !NON_CLAIM_PATTERN.test(sentence)));
}
