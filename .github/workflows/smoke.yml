# Runs tests/cypress: on this commit's demo, or by hand on a deployed site and a mix of versions.
name: Smoke

on:
  pull_request:
  workflow_dispatch:
    inputs:
      url:
        description: The site, such as https://staging.homes.example
        required: true
      mix:
        description: Versions to try, such as catalogue@1.2.0,chat@0.9.1

permissions:
  contents: read

jobs:
  cypress:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    env:
      TERRACE_URL: ${{ inputs.url }}
      TERRACE_MIX: ${{ inputs.mix }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24

      - name: Start the demo
        if: ${{ !inputs.url }}
        run: |
          npm start > site.log 2>&1 &
          curl --fail --silent --retry 120 --retry-delay 3 --retry-all-errors http://localhost:3000/readyz

      - run: npm ci --ignore-scripts && npx cypress install && npm test
        working-directory: tests/cypress

      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: smoke
          path: |
            site.log
            tests/cypress/screenshots
