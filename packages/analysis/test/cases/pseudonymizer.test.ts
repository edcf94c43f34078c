import { expect, test } from '@jest/globals';
import { createPrivacyFilter } from '@spanglass/redaction';
import * as fc from 'fast-check';
import { findIdentities } from '../../src/cases/find-identities.ts';
import { createPseudonym } from '../../src/cases/create-pseudonym.ts';
import { Pseudonymizer } from '../../src/cases/pseudonymizer.ts';

function pseudonymize(value, ...texts) {
  const pseudonymizer = new Pseudonymizer();
  for (const text of texts) pseudonymizer.addIdentity('NAME', text, true);
  findIdentities(value, (kind, identity) => pseudonymizer.addIdentity(kind, identity));
  return pseudonymizer.pseudonymize(JSON.parse(createPrivacyFilter().captureJson(value).text));
}

test('equal values get the same pseudonym, and different values get different ones', () => {
  expect(
    pseudonymize({
      ask: 'Mail Buyer@shop.example, not other@shop.example, about acme-eu. Maria says so.',
      call: '{"to": "buyer@shop.example", "tenant_id": "acme-eu"}',
      url: 'https://api.shop.example/ACME-EU/orders',
      customer: { id: 'cus_8812', name: 'Maria Silva', street: '4 Harbour Lane' },
      byTenant: { 'acme-eu': 3 },
      password: 'hunter2!x',
    }),
  ).toEqual({
    ask: 'Mail person1@example.com, not person2@example.com, about tenant-example1. Person1 says so.',
    call: '{"to":"person1@example.com","tenant_id":"tenant-example1"}',
    url: 'https://api.shop.example/tenant-example1/orders',
    customer: { id: 'cus_example1', name: 'Person1 Person2', street: '1 Example Street' },
    byTenant: { 'tenant-example1': 3 },
    password: 'secret-example1',
  });
});

test('ids keep their type and format, and a short one is replaced only under its key', () => {
  expect(
    pseudonymize({
      userId: 7,
      orgId: 48213,
      workspaceId: '3f2b8c1e-1111-4222-8333-abcdefabcdef',
      quantity: 7,
      note: '7 of 48213, 482139',
    }),
  ).toEqual({
    userId: 900001,
    orgId: 900002,
    workspaceId: '00000000-0000-4000-8000-000000000002',
    quantity: 7,
    note: '7 of 900002, 482139',
  });
});

test('labeled ids and --replace names are replaced in English and Chinese text', () => {
  expect(
    pseudonymize(
      'For tenant acme-42 and user id: u_991, tell 王小明和 Ada. The tenant moved.',
      '王小明',
      'ada',
    ),
  ).toBe(
    'For tenant tenant-example1 and user id: u_example1, tell Person1和 Person2. The tenant moved.',
  );
});

test('product names, file names and generic values are not replaced', () => {
  const value = {
    name: 'Blue kettle',
    orderId: 'A-1001',
    fileName: 'a.txt',
    ipAddress: 'none',
    userId: 'anonymous',
    user: 'Where is my kettle?',
  };
  expect(pseudonymize(value)).toEqual(value);
});

test.each(['EMAIL', 'PHONE', 'CARD', 'IBAN', 'IP', 'SSN'])(
  '%s pseudonyms are valid and unique',
  (kind) => {
    const values = Array.from({ length: 300 }, (_, index) => createPseudonym(kind, index + 1));
    expect(new Set(values).size).toBe(values.length);
    const { redact } = createPrivacyFilter();
    for (const value of values) expect(redact(value)).toMatch(new RegExp(`^\\[${kind}_[a-z]+\\]$`));
  },
);

test('every tenant id is replaced, and equal ids get equal pseudonyms', async () => {
  const ids = fc.array(fc.stringMatching(/^zq[a-z]{1,3}([-_.][a-z\d]{1,3})?$/), { minLength: 1 });
  await fc.assert(
    fc.property(ids, fc.constantFrom(' ', '/', '"', '\n', '，'), (tenantIds, separator) => {
      const { rows, prose } = pseudonymize({
        rows: tenantIds.map((tenantId) => ({ tenantId })),
        prose: `see${separator}${tenantIds.join(separator)}`,
      });
      const pseudonyms = rows.map(({ tenantId }) => tenantId);
      expect(prose).toBe(`see${separator}${pseudonyms.join(separator)}`);
      expect(prose).not.toContain('zq');
      expect(pseudonyms.map((id) => pseudonyms.indexOf(id))).toEqual(
        tenantIds.map((id) => tenantIds.indexOf(id)),
      );
    }),
    { seed: 7 },
  );
});
