import { once } from 'node:events';
import { createServer } from 'node:http';
import { demoAccount, expect, open, photo, test } from '../../harness/test.ts';

test("a map shows the operator's tiles, and outlines when they fail", async ({
  page,
  site,
  consoleWatch,
}) => {
  consoleWatch.allow(/503/);
  const { buffer } = await photo('tile.jpg', 256, 256);
  let status = 200;
  const tiles = createServer((_request, response) =>
    response.writeHead(status, { connection: 'close' }).end(status === 200 ? buffer : ''),
  ).listen(0, '127.0.0.1');
  await once(tiles, 'listening');
  const admin = await demoAccount(site, 'admin');
  const setTiles = (map_tile_url, map_attribution) =>
    admin.send('PATCH', 'admin/settings', { map_tile_url, map_attribution });

  try {
    await setTiles(`http://127.0.0.1:${tiles.address().port}/{z}/{x}/{y}.jpg`, '<b>Tiles</b>');
    await open(page, '/properties-on-map?city=minneapolis');
    await expect(page.locator('.leaflet-tile-loaded').first()).toBeVisible();
    await expect(page.locator('.leaflet-control-attribution')).toHaveText('<b>Tiles</b>');

    status = 503;
    await page.getByRole('button', { name: 'Zoom out' }).click();
    await expect(page.locator('.leaflet-control-attribution')).toContainText('Natural Earth');
  } finally {
    await setTiles('', '');
    tiles.close();
  }
});
