require('./one-call.cjs')(require('openai'));
