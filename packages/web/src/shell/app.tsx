import { type ReactNode, useEffect } from 'react';
import { usePathname } from 'wouter/use-browser-location';
import { useApiQuery } from '../api.ts';
import { CausesPage } from '../causes/causes.tsx';
import { ReportPage } from '../report/report.tsx';
import { ReviewPage } from '../review/review.tsx';
import { RunPage } from '../run/run-page.tsx';
import { RunList } from '../runs/run-list.tsx';
import { TopBar } from './top-bar.tsx';
import { Welcome } from './welcome.tsx';

function decodeSegment(segment: string): string {
  return new URLSearchParams(`id=${segment}`).get('id') ?? '';
}

function renderView(section: string, id: string): ReactNode {
  if (section === 'runs') return id ? <RunPage key={id} id={decodeSegment(id)} /> : <RunList />;
  if (section === 'review') return <ReviewPage />;
  if (section === 'report') return <ReportPage />;
  return <CausesPage />;
}

export function App(): ReactNode {
  const pathname = usePathname();
  const [, section = '', id = ''] = pathname.split('/');
  const status = useApiQuery('status');
  useEffect(() => {
    scrollTo(0, 0);
  }, [pathname]);
  return (
    <>
      <TopBar section={section} />
      <main className={id ? 'wide' : undefined}>
        {status.data?.isEmpty ? <Welcome /> : renderView(section, id)}
      </main>
    </>
  );
}
