import { formatTime, UNKNOWN_PLACEHOLDER } from '@spanglass/views/format-values';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import UPlot from 'uplot';
import { setParameters } from '../location.ts';
import { useTheme } from '../theme.ts';

export interface Series {
  name: string;
  /** The name of a CSS custom property, without the `--` prefix. */
  color: string;
  values: (number | null)[];
}

export interface ChartData {
  title: string;
  /** Bars overlap instead of stacking, so each series must be a subset of the previous one. */
  shape: 'bars' | 'lines';
  format: (value: number) => string;
  isInteger?: boolean;
  series: Series[];
}

export interface TimeAxis {
  /** The start of each interval, in milliseconds. */
  startTimesMs: number[];
  intervalMs: number;
}

const HEIGHT_PX = 170;
const FONT = '11px Inter, system-ui, sans-serif';
const DAY_MS = 86_400_000;
const INTEGER_INCREMENTS = Array.from({ length: 15 }, (_, power) =>
  [1, 2, 5].map((step) => step * 10 ** power),
).flat();

/**
 * Resolves `color` to a computed value, because a canvas does not support CSS custom properties.
 */
function resolveColor(color: string, element: HTMLElement): string {
  element.style.color = `var(--${color})`;
  return getComputedStyle(element).color;
}

function formatTickLabel(time: number, stepMs: number, rangeMs: number): string {
  const text = formatTime(new Date(time).toISOString());
  if (stepMs >= DAY_MS) return text.slice(5, 10);
  return text.slice(rangeMs > DAY_MS ? 5 : 11, stepMs < 60_000 ? 19 : 16);
}

function createPlot(
  container: HTMLElement,
  chart: ChartData,
  { startTimesMs, intervalMs }: TimeAxis,
  onHover: (index: number | null) => void,
): UPlot {
  const gridStyle = { stroke: resolveColor('border', container), width: 1 };
  const axis = { stroke: resolveColor('muted', container), font: FONT, ticks: { show: false } };
  const [startMs, endMs] = [startTimesMs[0] ?? 0, (startTimesMs.at(-1) ?? 0) + intervalMs];
  const series = chart.series.map(({ color }): UPlot.Series => {
    const stroke = resolveColor(color, container);
    return chart.shape === 'lines'
      ? { stroke, width: 1.5, points: { show: true, size: 3, fill: stroke } }
      : {
          fill: stroke,
          width: 0,
          points: { show: false },
          paths: UPlot.paths.bars?.({ size: [0.8, 40] }),
        };
  });
  function zoomToSelection({ select, posToVal }: UPlot): void {
    if (select.width === 0) return;
    const [since, until] = [select.left, select.left + select.width].map((position) =>
      new Date(posToVal(position, 'x')).toISOString(),
    );
    setParameters({ since, until });
  }
  return new UPlot(
    {
      width: container.clientWidth,
      height: HEIGHT_PX,
      ms: 1,
      legend: { show: false },
      cursor: { y: false, points: { show: false }, drag: { setScale: false, dist: 4 } },
      scales: {
        x: { range: [startMs, endMs] },
        y: { range: (_plot, _min, max) => [0, (max || 1) * 1.08] },
      },
      axes: [
        {
          ...axis,
          size: 28,
          space: 90,
          grid: { show: false },
          values: (_plot, times, _axis, _space, step) =>
            times.map((time) => formatTickLabel(time, step, endMs - startMs)),
        },
        {
          ...axis,
          size: 62,
          grid: gridStyle,
          ...(chart.isInteger && { incrs: INTEGER_INCREMENTS }),
          values: (_plot, values) => values.map(chart.format),
        },
      ],
      series: [{}, ...series],
      hooks: {
        setSelect: [zoomToSelection],
        setCursor: [({ cursor }) => onHover(cursor.idx ?? null)],
      },
    },
    [
      startTimesMs.map((start) => start + intervalMs / 2),
      ...chart.series.map(({ values }) => values),
    ],
    container,
  );
}

/** Dragging across the chart narrows the time range filter. */
export function Chart({ chart, axis }: { chart: ChartData; axis: TimeAxis }): ReactNode {
  const container = useRef<HTMLDivElement>(null);
  const [hoveredIndex, setHoveredIndex] = useState<number | null>(null);
  const theme = useTheme();
  useEffect(() => {
    const element = container.current;
    if (!element) return undefined;
    const plot = createPlot(element, chart, axis, setHoveredIndex);
    const observer = new ResizeObserver(() =>
      plot.setSize({ width: element.clientWidth, height: HEIGHT_PX }),
    );
    observer.observe(element);
    return () => {
      observer.disconnect();
      plot.destroy();
    };
  }, [chart, axis, theme]);

  const start = axis.startTimesMs[hoveredIndex ?? -1];
  const formatHoveredValue = ({ values }: Series): string => {
    const value = values[hoveredIndex ?? -1];
    return value == null ? UNKNOWN_PLACEHOLDER : chart.format(value);
  };
  return (
    <figure className="card chart">
      <figcaption>
        <div className="space-between">
          <h2>{chart.title}</h2>
          <span className="muted small">
            {start !== undefined && formatTime(new Date(start).toISOString())}
          </span>
        </div>
        <div className="row muted small">
          {chart.series.map((series) => (
            <span key={series.name}>
              <span className="swatch" style={{ background: `var(--${series.color})` }} />
              {series.name} {start !== undefined && <b>{formatHoveredValue(series)}</b>}
            </span>
          ))}
        </div>
      </figcaption>
      <div ref={container} style={{ height: HEIGHT_PX }} />
    </figure>
  );
}
