// The report that the probe in the node package sends to `spanglass doctor`.
import type { ContentMode } from './settings-types.ts';

/** One installed copy of a package that an instrumentor hooks. */
export interface SdkFinding {
  package: string;
  version?: string | undefined;
  /** The semver range that the instrumentation declares for this package. */
  supportedVersions?: string | undefined;
  /** Whether `version` satisfies `supportedVersions`. Absent if `version` is missing or invalid. */
  supported?: boolean | undefined;
  /** Relative to the working directory. */
  folder: string;
  status: 'patched' | 'disabled' | 'seam missing' | 'cannot load';
  cause?: string | undefined;
}

export interface EndpointFinding {
  signal: string;
  /** The host and the protocol. The rest of a URL can hold credentials. */
  endpoint?: string;
  status: 'answers' | 'fails' | 'console only' | 'off';
  cause?: string;
}

export interface Diagnosis {
  node: string;
  configFile?: string | undefined;
  /** `OTEL_SDK_DISABLED` is set. */
  disabled: boolean;
  sdks: SdkFinding[];
  endpoints: EndpointFinding[];
  content: {
    mode: ContentMode;
    raw: boolean;
    errorMessages: boolean;
    hashPrompts: boolean;
    hashKey: boolean;
    /** The names of the custom redaction patterns. */
    patterns: string[];
  };
  prices: {
    /** The models that have custom rates. */
    own: string[];
    hosts: Record<string, string>;
    /** The version of the price catalog. */
    catalog?: string | undefined;
  };
}
