import type { Modality, Part } from '@spanglass/semconv';
import { hasLongToken } from './long-token.ts';
import { isOpaque, type Opaque, toJsonView } from './json-view.ts';

const DATA_URL_HEADER = /^data:([\w.+-]{1,64}\/[\w.+-]{1,128})?((?:;[\w.+=-]{1,64}){0,4}),/i;
const MIN_BASE64_CHARS = 256;
const SAMPLE_CHARS = 1_024;
const BASE64_LINES = /^(?:[\w+/-]{60,}\r?\n)*[\w+/-]*={0,2}\s*$/;

interface Media {
  mimeType?: string | undefined;
  size: number;
}

/** Creates a `blob` part from base64, a data: URL or bytes, without scanning the payload. */
export function createBlobPart(data: unknown, mimeType?: string, modality?: Modality): Part {
  const view = toJsonView(data);
  const media: Partial<Media> =
    typeof view === 'string'
      ? (readDataUrl(view) ?? { size: computeDecodedSize(view, 0) })
      : { size: isOpaque(view) ? view.bytes?.length : undefined };
  const type = typeof mimeType === 'string' && mimeType ? mimeType : media.mimeType;
  const part = {
    type: 'blob',
    modality: modality ?? getMimeTypeModality(type),
    ...(type && { mime_type: type }),
    content: '',
    ...(media.size !== undefined && { size: media.size }),
  };
  return part;
}

/** Creates a `blob` part if `url` is a data: URL, and a `uri` part otherwise. */
export function createMediaUrlPart(url: string, modality: Modality): Part {
  const view = toJsonView(url);
  const uri = typeof view === 'string' ? view : '';
  return /^data:/i.test(uri)
    ? createBlobPart(uri, undefined, modality)
    : { type: 'uri', modality, uri };
}

export function getMimeTypeModality(mimeType = ''): Modality {
  const topLevelType = /^(?:image|video|audio)(?=\/)/i.exec(mimeType)?.[0].toLowerCase();
  return (topLevelType as Modality | undefined) ?? 'document';
}

function readDataUrl(text: string): Media | undefined {
  const headerMatch = DATA_URL_HEADER.exec(text);
  if (!headerMatch) return undefined;
  const start = headerMatch[0].length;
  const isBase64 = /;base64$/i.test(headerMatch[2] ?? '');
  return {
    mimeType: headerMatch[1],
    size: isBase64 ? computeDecodedSize(text, start) : text.length - start,
  };
}

function computeDecodedSize(text: string, start: number): number {
  const padding = text.endsWith('==') ? 2 : text.endsWith('=') ? 1 : 0;
  return Math.floor(((text.length - start - padding) * 3) / 4);
}

function formatMediaLabel({ mimeType, size }: Media): string {
  // Thousands separators prevent the phone number rule from matching the size.
  return `[${mimeType ?? 'binary'}, ${String(size).replace(/\B(?=(?:\d{3})+$)/g, ',')} bytes]`;
}

export function formatOpaqueLabel({ kind, bytes }: Opaque): string {
  return bytes ? formatMediaLabel({ size: bytes.length }) : `[${kind}]`;
}

/** Distinguishes base64 from single-case text, such as hexadecimal or a DNA sequence. */
function hasMixedCase(sample: string): boolean {
  return /[A-Z]/.test(sample) && /[a-z]/.test(sample);
}

/** Returns a label with the MIME type and size if all of `text` is a data: URL or long base64. */
export function toMediaLabel(text: string): string | undefined {
  const media = readDataUrl(text);
  if (!media && text.length < MIN_BASE64_CHARS) return undefined;
  const tail = text.slice(-SAMPLE_CHARS);
  if (media)
    return /;base64,/i.test(text.slice(0, 500)) && tail.includes(' ')
      ? undefined
      : formatMediaLabel(media);
  const headerMatch = text.slice(0, SAMPLE_CHARS);
  if (!BASE64_LINES.test(headerMatch) || !hasMixedCase(headerMatch) || /[^\w+/=\r\n-]/.test(tail))
    return undefined;
  return formatMediaLabel({ size: computeDecodedSize(text, 0) });
}

const EMBEDDED_MEDIA = new RegExp(
  String.raw`data:[\w.+/;=-]{0,200};base64,[A-Za-z\d+/]*={0,2}|(?<![A-Za-z\d+/\\])(?:\\[nrt])?[A-Za-z\d+/]{${MIN_BASE64_CHARS}}[A-Za-z\d+/]*={0,2}`,
  'g',
);

/**
 * Replaces media in `text` with labels. If `isTruncated`, the size of trailing media is unknown.
 */
export function replaceEmbeddedMedia(text: string, isTruncated: boolean): string {
  if (!text.includes(';base64,') && !hasLongToken(text, MIN_BASE64_CHARS)) return text;
  return text.replace(EMBEDDED_MEDIA, (match: string, offset: number) => {
    const media = readDataUrl(match);
    // Base64 next to `.`, `-` or `_` is a segment of a token, which the rules mask completely.
    const isInToken =
      /[._-]/.test(text.charAt(offset - 1)) ||
      /^[_-]|^\.\w/.test(text.substr(offset + match.length, 2));
    if (!media && (isInToken || !hasMixedCase(match))) return match;
    if (isTruncated && offset + match.length === text.length)
      return `[${media?.mimeType ?? 'binary'}]`;
    return formatMediaLabel(media ?? { size: computeDecodedSize(match, 0) });
  });
}
