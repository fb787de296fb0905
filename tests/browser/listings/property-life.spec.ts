import { demoAccount, openAs, test } from '../../harness/test.ts';
import { postProperty } from './post-property.ts';

test('a property is posted', async ({ page, site }) => {
  await openAs(page, await demoAccount(site, 'agent'), '/user/add-property');
  await postProperty(page, { title: 'Lake house', city: 'Kirkland', price: 450000 });
});
