// `require()` in a function is the only lazy, synchronous import that both Node and bundlers
// support.
exports.loadPriceCatalog = () => require('@pydantic/genai-prices');
