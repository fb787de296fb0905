/// <reference types="cypress" />
// It only looks, as a visitor, so it is safe to point at any site that has a listing.

interface Release {
  remotes: Record<string, { version: string; entry: string } | undefined>;
}

const mix = String(Cypress.expose('mix'));

/** A refused mix answers with a 4xx status, which fails the visit. */
const visit = (path: string) => cy.visit(path, { qs: mix ? { mix } : {} });

const release = () => cy.request<Release>('/_terrace/release.json').its('body.remotes');

/** The version that the release names, and not an earlier one that the shell fell back to. */
function expectMounted(name: string) {
  release().then((remotes: Release['remotes']) => {
    cy.get(`main [data-remote="${name}"][data-version="${remotes[name]?.version}"] h1`).should(
      'exist',
    );
  });
}

describe('the site', () => {
  it('serves the versions that were asked for, each with its code', () => {
    visit('/');
    expectMounted('catalogue');
    release().then((remotes: Release['remotes']) => {
      for (const [name = '', version] of mix.split(',').map((item) => item.split('@'))) {
        if (version) assert.strictEqual(remotes[name]?.version, version, name);
      }
      for (const remote of Object.values(remotes)) if (remote) cy.request(remote.entry);
    });
  });

  it('leads from a search to a listing, and back', () => {
    visit('/search');
    cy.get('main a[href*="/properties-details/"]').first().click();
    cy.location('pathname').should('include', '/properties-details/');
    expectMounted('catalogue');
    cy.go('back');
    cy.location('pathname').should('equal', '/search');
  });

  it('asks a visitor to sign in for a private page', () => {
    visit('/user/profile');
    expectMounted('account');
    cy.get('main input[type="password"]').should('be.visible');
  });
});
