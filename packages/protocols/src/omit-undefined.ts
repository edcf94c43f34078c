export function omitUndefined<Values extends object>(values: Values): Values {
  const definedValues = {} as Values;
  for (const key in values) if (values[key] !== undefined) definedValues[key] = values[key];
  return definedValues;
}
