import { QueryClientProvider } from '@tanstack/react-query';
import { createRoot } from 'react-dom/client';
import { queryClient } from './api.ts';
import { App } from './shell/app.tsx';
import { initializeTheme } from './theme.ts';

initializeTheme();
createRoot(document.getElementById('page') as HTMLElement).render(
  <QueryClientProvider client={queryClient}>
    <App />
  </QueryClientProvider>,
);
