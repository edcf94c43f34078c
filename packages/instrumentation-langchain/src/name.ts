export const INSTRUMENTATION_NAME = 'langchain';
