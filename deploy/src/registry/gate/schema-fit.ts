/** The parts of JSON Schema that decide whether a value has the shape that its reader expects. */
interface Schema {
  type?: string | string[];
  const?: unknown;
  enum?: unknown[];
  anyOf?: Schema[];
  oneOf?: Schema[];
  properties?: Record<string, Schema>;
  required?: string[];
  additionalProperties?: Schema | boolean;
  items?: Schema | boolean;
  prefixItems?: Schema[];
}

export interface Misfit {
  /** Such as `owner.id` or `photos[].url`. */
  field: string;
  given: string;
  expected: string;
}

function alternativesOf(schema: Schema): Schema[] {
  const alternatives = schema.anyOf ?? schema.oneOf;
  if (alternatives) return alternatives.flatMap(alternativesOf);
  if (schema.enum) return schema.enum.map((value) => ({ const: value }));
  return Array.isArray(schema.type) ? schema.type.map((type) => ({ ...schema, type })) : [schema];
}

function typeOf(schema: Schema): string | undefined {
  if (!('const' in schema)) return schema.type?.toString();
  if (schema.const === null) return 'null';
  return Number.isInteger(schema.const) ? 'integer' : typeof schema.const;
}

const describe = (schema: Schema): string =>
  alternativesOf(schema)
    .map((option) =>
      'const' in option ? JSON.stringify(option.const) : (typeOf(option) ?? 'anything'),
    )
    .join(' or ');

function isSameKind(given: Schema, expected: Schema): boolean {
  if ('const' in expected) return 'const' in given && given.const === expected.const;
  const [givenType, expectedType] = [typeOf(given), typeOf(expected)];
  return (
    !expectedType ||
    givenType === expectedType ||
    (givenType === 'integer' && expectedType === 'number')
  );
}

const asSchema = (schema: Schema | boolean | undefined) =>
  typeof schema === 'object' ? schema : undefined;

/** Fields that the reader does not know are no fault: that is what makes a change additive. */
function objectMisfits(given: Schema, expected: Schema, path: string): Misfit[] {
  const pathTo = (name: string) => (path ? `${path}.${name}` : name);
  const named = Object.entries(expected.properties ?? {}).flatMap(([name, wanted]) => {
    const offered = given.properties?.[name] ?? asSchema(given.additionalProperties);
    if (expected.required?.includes(name) && !given.required?.includes(name)) {
      const absence = offered ? `${describe(offered)} or nothing` : 'nothing';
      return [{ field: pathTo(name), given: absence, expected: describe(wanted) }];
    }
    return offered ? misfits(offered, wanted, pathTo(name)) : [];
  });

  const wantedValues = asSchema(expected.additionalProperties);
  const values = { ...given.properties, '*': asSchema(given.additionalProperties) };
  const others = Object.entries(values).flatMap(([name, offered]) =>
    offered && wantedValues && !expected.properties?.[name]
      ? misfits(offered, wantedValues, pathTo(name))
      : [],
  );
  return [...named, ...others];
}

function arrayMisfits(given: Schema, expected: Schema, path: string): Misfit[] {
  const positions = (expected.prefixItems ?? []).flatMap((wanted, index) =>
    misfits(given.prefixItems?.[index] ?? {}, wanted, `${path}[${index}]`),
  );
  const wanted = asSchema(expected.items);
  const offered = [
    ...(given.prefixItems?.slice(expected.prefixItems?.length) ?? []),
    asSchema(given.items),
  ];
  return [
    ...positions,
    ...offered.flatMap((item) => (item && wanted ? misfits(item, wanted, `${path}[]`) : [])),
  ];
}

function contentMisfits(given: Schema, expected: Schema, path: string): Misfit[] {
  if (expected.type === 'object') return objectMisfits(given, expected, path);
  return expected.type === 'array' ? arrayMisfits(given, expected, path) : [];
}

/**
 * The ways in which a value that fits `given` may fail to fit `expected`: by type, by a missing
 * field, or by a choice that the reader does not know. Lengths, ranges and patterns are not compared.
 */
export function misfits(given: Schema, expected: Schema, path = ''): Misfit[] {
  return alternativesOf(given).flatMap((option) => {
    const [closest] = alternativesOf(expected)
      .filter((wanted) => isSameKind(option, wanted))
      .map((wanted) => contentMisfits(option, wanted, path))
      .sort((a, b) => a.length - b.length);
    return closest ?? [{ field: path, given: describe(option), expected: describe(expected) }];
  });
}
