export { computeCacheSavings, createPriceTable, priceCall } from './price-call.ts';
export { type ModelPrice, roundCost } from './rates.ts';
