import type * as PriceCatalog from '@pydantic/genai-prices';

export function loadPriceCatalog(): typeof PriceCatalog;
