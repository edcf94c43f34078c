/** The message types of the GenAI semantic conventions. Each provider adapter converts to these. */

export type Modality = 'image' | 'video' | 'audio' | 'document';

export type Part =
  | { type: 'text' | 'reasoning' | 'refusal'; content: string }
  | { type: 'tool_call'; id?: string; name: string; arguments?: unknown }
  | { type: 'tool_call_response'; id?: string; response: unknown }
  | { type: 'server_tool_call'; id?: string; name: string; server_tool_call: { type: string } }
  | { type: 'server_tool_call_response'; id?: string; server_tool_call_response: { type: string } }
  /** Inline media: `content` is always empty, and `size` is in bytes. */
  | { type: 'blob'; modality: Modality; mime_type?: string; content: ''; size: number }
  | { type: 'uri'; modality: Modality; mime_type?: string; uri: string }
  | { type: 'file'; modality: Modality; mime_type?: string; file_id: string }
  | { type: 'compaction'; id?: string; content?: string }
  /** A part type that the conventions do not define. Only the provider's type name is recorded. */
  | { type: string & {} };

export interface Message {
  role: string;
  parts: Part[];
  name?: string;
  finish_reason?: string;
}

export interface ToolDefinition {
  type: string;
  name: string;
  description?: string;
  parameters?: unknown;
}

/**
 * Returns `tool` if all `parts` are tool results, which several providers send with the `user`
 * role.
 */
export const resolveMessageRole = (role: string | undefined, parts: Part[]): string =>
  parts.length > 0 && parts.every(({ type }) => type === 'tool_call_response')
    ? 'tool'
    : (role ?? 'user');
