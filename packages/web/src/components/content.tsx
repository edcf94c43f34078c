// Captured text is rendered only as text nodes, never as markup, a link or an image URL.
import type { ContentBlock, ContentSection } from '@spanglass/server/api-types';
import { formatCount } from '@spanglass/views/format-values';
import { type ReactNode, useState } from 'react';

/** Longer text is collapsed, because rendering a megabyte of text would freeze the page. */
const PREVIEW_LENGTH = 4000;
const PREVIEW_MESSAGE_COUNT = 20;

function ExpandableText({ text, isCode }: { text: string; isCode: boolean }): ReactNode {
  const [isExpanded, setExpanded] = useState(false);
  const isTruncated = !isExpanded && text.length > PREVIEW_LENGTH;
  return (
    <>
      <div className={isCode ? 'captured-text code' : 'captured-text'}>
        {isTruncated ? `${text.slice(0, PREVIEW_LENGTH)}…` : text}
      </div>
      {isTruncated && (
        <button onClick={() => setExpanded(true)}>
          Show all {formatCount(text.length)} characters
        </button>
      )}
    </>
  );
}

function MessageBlock({ block: { role, parts } }: { block: ContentBlock }): ReactNode {
  return (
    <div className="message" data-role={role}>
      {role && <span className="role">{role}</span>}
      <div>
        {parts.map(({ kind, text, isJson }, index) => (
          <div key={index}>
            {kind && <span className="part-kind">{kind}</span>}
            <ExpandableText text={text} isCode={isJson} />
          </div>
        ))}
      </div>
    </div>
  );
}

function Section({ section: { title, blocks } }: { section: ContentSection }): ReactNode {
  const [isExpanded, setExpanded] = useState(false);
  const hiddenCount = isExpanded ? 0 : Math.max(blocks.length - PREVIEW_MESSAGE_COUNT, 0);
  return (
    <details open={title !== 'tools'}>
      <summary>{title}</summary>
      {hiddenCount > 0 && (
        <button onClick={() => setExpanded(true)}>Show {formatCount(hiddenCount)} earlier</button>
      )}
      {blocks.slice(hiddenCount).map((block, index) => (
        <MessageBlock key={hiddenCount + index} block={block} />
      ))}
    </details>
  );
}

interface ContentProps {
  sections: ContentSection[];
  contentExpired: boolean;
}

export function Content({ sections, contentExpired }: ContentProps): ReactNode {
  if (sections.length === 0) {
    return contentExpired ? (
      <p className="muted">
        The content has expired: this step is older than the store's content retention.
      </p>
    ) : (
      <p className="muted">
        No content is stored for this step: it was not captured or sampled.{' '}
        <code>spanglass run</code> captures it.
      </p>
    );
  }
  return (
    <div className="content">
      {sections.map((section, index) => (
        <Section key={index} section={section} />
      ))}
    </div>
  );
}
