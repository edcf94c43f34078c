export interface Endpoint {
  provider: string;
  address?: string;
  port?: number;
  /**
   * The billing provider's id in the price catalog, derived from the host or the `hosts` setting.
   */
  billingProvider?: string;
  /** Set if the host does not bill at the catalog's global rates. */
  pricing?: 'regional' | 'unknown';
}
